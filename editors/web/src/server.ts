import { isolateHistory } from "@codemirror/commands";
import { hoverTooltips, LSPClient, serverCompletion, type WorkspaceFile } from "@codemirror/lsp-client";
import type { Text } from "@codemirror/state";
import DOMPurify from "dompurify";
import type * as lsp from "vscode-languageserver-protocol";
import { t } from "../../vscode/page/words";
import type { DocumentRequests, Position, Range, Recipe } from "../../vscode/src/protocol";
import { Connection } from "./connection";
import { showNotice } from "./notice";

const CAPABILITIES: lsp.ClientCapabilities = {
  workspace: { applyEdit: true, workspaceEdit: { documentChanges: true } },
  textDocument: { codeAction: { codeActionLiteralSupport: { codeActionKind: { valueSet: ["quickfix"] } } } },
  experimental: { mazeHoverImage: true },
};

export function offsetsOf({ start, end }: Range, doc: Text): { from: number; to: number } {
  const offset = ({ line, character }: Position) =>
    line < doc.lines ? Math.min(doc.line(line + 1).from + character, doc.line(line + 1).to) : doc.length;
  return { from: offset(start), to: offset(end) };
}

/** The language server, in a worker, across restarts. */
export class Server {
  /** Called with the faults of the newest text. */
  onFaults: ((faults: lsp.Diagnostic[]) => void) | undefined;
  readonly client = new LSPClient({
    timeout: 120_000,
    sanitizeHTML: (html) => DOMPurify.sanitize(html),
    extensions: [hoverTooltips(), serverCompletion(), { clientCapabilities: CAPABILITIES }],
    notificationHandlers: {
      "textDocument/publishDiagnostics": (_, { uri, version, diagnostics }: lsp.PublishDiagnosticsParams) => {
        if (uri === this.file.uri && version === this.file.version) this.onFaults?.(diagnostics);
        return true;
      },
      "window/showMessage": (_, { message }: lsp.ShowMessageParams) => {
        showNotice(message);
        return true;
      },
    },
  });
  /** The text at the last failure. The server is not started twice for one that it can't take. */
  private failedOn: Text | undefined;
  private isRunning = false;

  constructor(private readonly module: Uint8Array) {
    this.start();
  }

  /** The page's one text, as the server has it. */
  get file(): WorkspaceFile {
    const [file] = this.client.workspace.files;
    if (!file) throw new Error("the editor has yet to open its text");
    return file;
  }

  /** Call after each change of the text. */
  sync(): void {
    this.client.sync();
    if (!this.isRunning) this.start();
  }

  /** Without a version, it is about the newest text. */
  ask<M extends keyof DocumentRequests>(
    method: M,
    about: { maze: number; uri?: string; version?: number },
    params: DocumentRequests[M][0],
  ): Promise<DocumentRequests[M][1]> {
    return this.client.request(method, { textDocument: { uri: this.file.uri, ...about }, ...params });
  }

  async generate(recipe: Recipe): Promise<string> {
    return (await this.client.request<Recipe, { text: string }>("maze/generate", recipe)).text;
  }

  /** Runs a code action by name. The server sends the edit, or says why it will not. */
  act(maze: number, action: string): Promise<void> {
    const { uri, version } = this.file;
    return this.execute({ command: "maze-lsp.action", arguments: [{ uri, version, maze, action }] });
  }

  execute(command: lsp.ExecuteCommandParams): Promise<void> {
    return this.client.request("workspace/executeCommand", command);
  }

  private start(): void {
    this.isRunning = true;
    this.client.disconnect();
    const listener = { applyEdit: this.applyEdit.bind(this), failure: this.recover.bind(this) };
    this.client.connect(new Connection(this.module, listener));
  }

  private recover(reason: string): void {
    showNotice(t("The maze server failed, perhaps for lack of memory. Your text is safe. ({0})", reason));
    this.isRunning = false;
    if (this.failedOn !== this.file.doc) this.start();
    this.failedOn = this.file.doc;
  }

  /** The server edits one version of one text at a time. */
  private applyEdit({ edit }: lsp.ApplyWorkspaceEditParams): lsp.ApplyWorkspaceEditResult {
    const [{ textDocument, edits }] = edit.documentChanges as [lsp.TextDocumentEdit];
    const { uri, version, doc } = this.file;
    const view = this.file.getView();
    if (!view || textDocument.uri !== uri || textDocument.version !== version) return { applied: false };
    const changes = (edits as lsp.TextEdit[]).map((it) => ({ ...offsetsOf(it.range, doc), insert: it.newText }));
    view.dispatch({ changes, annotations: isolateHistory.of("full") });
    return { applied: true };
  }
}
