// The language client. Its library is most of the extension, and is loaded only to start the server.

import * as vscode from "vscode";
import {
  type ApplyWorkspaceEditParams,
  type ApplyWorkspaceEditResult,
  type DynamicFeature,
  LanguageClient,
  State,
  type StaticFeature,
  TextDocumentEdit,
  TextDocumentSyncKind,
  TextEdit,
} from "vscode-languageclient/node";
import { guestSelector, isMaze, MAZES } from "./documents";
import { editText, sameUri, STALE, toRange } from "./editors";

/** VS Code makes an element of each semantic token, which slows typing. The grammar's colours stay. */
const MOST_COLOURED = 50_000;

/** A longer file of another language is a log or a dump, and searching it would hold up the open mazes. */
const MOST_SEARCHED = 2_000_000;

export interface Listener {
  /** The server has been sent a document. */
  opened(document: vscode.TextDocument): void;
  /** Its answers may differ: about one document, or about all. */
  changed(document?: vscode.TextDocument): void;
  /** Whether this client is still the one in use. */
  isCurrent(): Promise<boolean>;
}

export function createClient(command: string, log: vscode.LogOutputChannel, listener: Listener): LanguageClient {
  const client = new LanguageClient(
    "maze",
    "Maze",
    { command, args: ["serve"] },
    {
      documentSelector: MAZES,
      outputChannel: log,
      // Whoever starts it reports the failure.
      initializationFailedHandler: () => false,
      // The hover sets its words beside its picture.
      markdown: { supportHtml: true },
      middleware: {
        workspace: {
          handleApplyEdit: applyEdit,
          // A new path stops this client, which would then log a stack trace for the notification.
          didChangeConfiguration: async (sections, next) => {
            if (await listener.isCurrent()) await next(sections);
          },
        },
        provideDocumentSemanticTokens: (document, token, next) =>
          lengthOf(document) > MOST_COLOURED ? null : next(document, token),
        provideDocumentRangeSemanticTokens: (document, range, token, next) =>
          lengthOf(document) > MOST_COLOURED ? null : next(document, range, token),
        // A listener on the workspace could ask about a text that the server has not yet been sent.
        didOpen: async (document, next) => {
          if (!isMaze(document) && lengthOf(document) > MOST_SEARCHED) return;
          await next(document);
          listener.opened(document);
        },
        didChange: async (event, next) => {
          await next(event);
          listener.changed(event.document);
        },
      },
    },
  );
  client.registerFeature(ownFeature(client));
  client.onNotification("maze/refresh", () => {
    listener.changed();
  });
  client.onDidChangeState(({ newState }) => {
    if (newState === State.Stopped) listener.changed();
  });
  return client;
}

/**
 * Announces our capabilities, and serves other languages with only those providers whose results VS Code
 * adds to the language's own. One for tokens or highlights would replace them, even if it gave nothing.
 */
function ownFeature(client: LanguageClient): StaticFeature {
  return {
    fillClientCapabilities: (capabilities) => (capabilities.experimental = { mazeRefresh: true, mazeHoverImage: true }),
    getState: () => ({ kind: "static" }),
    clear: () => undefined,
    initialize(offered) {
      const documentSelector = guestSelector();
      if (documentSelector.length === 0) return;
      const serve = (feature: DynamicFeature<unknown>, options: unknown = {}) => {
        feature.register({ id: "guests", registerOptions: Object.assign({}, options, { documentSelector }) });
      };
      serve(client.getFeature("textDocument/didOpen"));
      serve(client.getFeature("textDocument/didChange"), { syncKind: TextDocumentSyncKind.Incremental });
      serve(client.getFeature("textDocument/didClose"));
      serve(client.getFeature("textDocument/hover"));
      serve(client.getFeature("textDocument/codeLens"), offered.codeLensProvider);
      serve(client.getFeature("textDocument/codeAction"), offered.codeActionProvider);
      serve(client.getFeature("textDocument/completion"), offered.completionProvider);
      serve(client.getFeature("textDocument/diagnostic"), offered.diagnosticProvider);
    },
  };
}

function lengthOf(document: vscode.TextDocument): number {
  return document.offsetAt(new vscode.Position(document.lineCount, 0));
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
