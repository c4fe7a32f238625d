import * as vscode from "vscode";
import {
  type ApplyWorkspaceEditParams,
  type ApplyWorkspaceEditResult,
  CancellationToken,
  ExecuteCommandRequest,
  LanguageClient,
  LSPErrorCodes,
  ResponseError,
  State,
  type StaticFeature,
  TextDocumentEdit,
  TextEdit,
} from "vscode-languageclient/node";
import { findServer } from "./binary";
import { editText, sameUri, STALE } from "./editors";
import type { DocumentRequests, Range, Recipe, Target } from "./protocol";

const SELECTOR = ["file", "untitled"].map((scheme) => ({ language: "maze", scheme }));

const OWN_CAPABILITIES: StaticFeature = {
  fillClientCapabilities: (capabilities) => (capabilities.experimental = { mazeRefresh: true, mazeHoverImage: true }),
  getState: () => ({ kind: "static" }),
  initialize: () => undefined,
  clear: () => undefined,
};

export function isMaze(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SELECTOR, document) > 0;
}

/** VS Code makes an element of each semantic token, which slows typing. The grammar's colours stay. */
function isLarge(document: vscode.TextDocument): boolean {
  return document.offsetAt(new vscode.Position(document.lineCount, 0)) > 50_000;
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** The server edits one version of one document at a time. */
async function applyEdit({ edit }: ApplyWorkspaceEditParams): Promise<ApplyWorkspaceEditResult> {
  const change = edit.documentChanges?.find((change) => TextDocumentEdit.is(change));
  const uri = change && vscode.Uri.parse(change.textDocument.uri);
  const document = vscode.workspace.textDocuments.find((document) => sameUri(uri, document.uri));
  if (!change || !document) return { applied: false, failureReason: STALE };
  const edits = change.edits
    .filter((it) => TextEdit.is(it))
    .map(({ range, newText }) => ({ range: toRange(range), newText }));
  const failureReason = await editText(document, change.textDocument.version ?? document.version, edits);
  return { applied: !failureReason, failureReason };
}

/** The server's reasons start in lower case. */
export function messageOf(error: unknown): string {
  if (error instanceof ResponseError) return error.message.replace(/^./, (first) => first.toUpperCase());
  return error instanceof Error ? error.message : String(error);
}

/** Tells the user why something failed, unless they cancelled it themselves. */
export function showError(error: unknown): void {
  const isCancelled = error instanceof ResponseError && error.code === LSPErrorCodes.RequestCancelled;
  if (!isCancelled) void vscode.window.showErrorMessage(messageOf(error));
}

/** The language server, across restarts. */
export class Server {
  private readonly log = vscode.window.createOutputChannel("Maze", { log: true });
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument | undefined>();
  /** Starts and stops queue here, since a client that is starting cannot be stopped. */
  private client = Promise.resolve<LanguageClient | undefined>(undefined);

  /** Fires once the server's answers may differ: about one document, or about all. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(this.log, this.changed);
  }

  async restart(): Promise<void> {
    this.client = this.stop().then(() => this.start());
    await this.client;
  }

  async stop(): Promise<void> {
    const client = await this.client;
    // A server that does not stop in time is killed by the client, which logs that itself.
    await client?.dispose().catch(() => undefined);
  }

  /** A document stands for its newest text. */
  async ask<M extends keyof DocumentRequests>(
    method: M,
    about: vscode.TextDocument | Target,
    params: DocumentRequests[M][0],
    // Given `undefined`, the client would send it as a second parameter.
    token: vscode.CancellationToken = CancellationToken.None,
  ): Promise<DocumentRequests[M][1]> {
    const client = await this.running();
    const textDocument = "getText" in about ? { uri: about.uri.toString() } : about;
    return client.sendRequest(method, { textDocument, ...params }, token);
  }

  async generate(recipe: Recipe): Promise<{ text: string }> {
    return (await this.running()).sendRequest("maze/generate", recipe);
  }

  /** Runs a code action by name. The server sends the edit, or says why it will not. */
  async act(document: vscode.TextDocument, action: string): Promise<void> {
    const client = await this.running();
    const target = client.code2ProtocolConverter.asVersionedTextDocumentIdentifier(document);
    await client.sendRequest(ExecuteCommandRequest.type, {
      command: "maze-lsp.action",
      arguments: [{ ...target, action }],
    });
  }

  private async running(): Promise<LanguageClient> {
    const client = await this.client;
    if (!client?.needsStop()) throw new Error('The maze server is not running. Try "Maze: Restart Server".');
    return client;
  }

  private async start(): Promise<LanguageClient | undefined> {
    try {
      const command = await findServer(this.context.extensionPath);
      this.log.info(`Starting ${command}`);
      const client = this.createClient(command);
      await client.start();
      return client;
    } catch (error) {
      this.changed.fire(undefined);
      void this.offerHelp(messageOf(error));
      return undefined;
    }
  }

  private createClient(command: string): LanguageClient {
    const client: LanguageClient = new LanguageClient(
      "maze",
      "Maze",
      { command, args: ["serve"] },
      {
        documentSelector: SELECTOR,
        outputChannel: this.log,
        // `start` reports the failure.
        initializationFailedHandler: () => false,
        // The hover sets its words beside its picture.
        markdown: { supportHtml: true },
        middleware: {
          workspace: {
            handleApplyEdit: applyEdit,
            // A new path stops this client, which would then log a stack trace for the notification.
            didChangeConfiguration: async (sections, next) => {
              if ((await this.client) === client) await next(sections);
            },
          },
          provideDocumentSemanticTokens: (document, token, next) => (isLarge(document) ? null : next(document, token)),
          provideDocumentRangeSemanticTokens: (document, range, token, next) =>
            isLarge(document) ? null : next(document, range, token),
          // A listener on the workspace could ask about a text that the server has not yet been sent.
          didOpen: async (document, next) => {
            await next(document);
            this.changed.fire(document);
          },
          didChange: async (event, next) => {
            await next(event);
            this.changed.fire(event.document);
          },
        },
      },
    );
    client.registerFeature(OWN_CAPABILITIES);
    client.onNotification("maze/refresh", () => {
      this.changed.fire(undefined);
    });
    client.onDidChangeState(({ newState }) => {
      if (newState === State.Stopped) this.changed.fire(undefined);
    });
    return client;
  }

  private async offerHelp(problem: string): Promise<void> {
    this.log.error(problem);
    const choice = await vscode.window.showErrorMessage(problem, "Open Setting", "Try Again");
    if (choice === "Try Again") await this.restart();
    if (choice === "Open Setting") {
      await vscode.commands.executeCommand("workbench.action.openSettings", "maze.server.path");
    }
  }
}
