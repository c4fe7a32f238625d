// The language client. Its library is most of the extension, and is loaded only to start the server.

import { findProgram, newClient } from "#host";
import * as vscode from "vscode";
import {
  type ApplyWorkspaceEditParams,
  type ApplyWorkspaceEditResult,
  type BaseLanguageClient,
  type DynamicFeature,
  State,
  type StaticFeature,
  TextDocumentEdit,
  TextDocumentSyncKind,
  TextEdit,
} from "vscode-languageclient";
import { guestSelector, isMaze, mazeSelector } from "./documents";
import { editText, sameUri, STALE, toRange } from "./editors";
import { SettingsFiles } from "./settings-files";
import { connectToWasm } from "./wasm";

/** VS Code makes an element of each semantic token, which slows typing. The grammar's colours stay. */
const MOST_COLOURED = 50_000;

/** A longer file of another language is a log or a dump, and searching it would hold up the open mazes. */
const MOST_SEARCHED = 2_000_000;

const SEND_FILE = "maze/file";

export interface Listener {
  /** The server has been sent a document. */
  opened(document: vscode.TextDocument): void;
  /** Its answers may differ: about one document, or about all. */
  changed(document?: vscode.TextDocument): void;
  /** Whether this client is still the one in use. */
  isCurrent(): Promise<boolean>;
}

export async function createClient(
  extension: vscode.Uri,
  log: vscode.LogOutputChannel,
  listener: Listener,
): Promise<BaseLanguageClient> {
  const program = await findProgram(extension, log);
  log.info(`Starting ${program ?? "the WebAssembly server"}`);
  const files = new SettingsFiles((file) => client.sendNotification(SEND_FILE, file));
  const client: BaseLanguageClient = newClient(program ?? (() => connectToWasm(extension, log)), {
    documentSelector: mazeSelector(),
    outputChannel: log,
    // Whoever starts it reports the failure.
    initializationFailedHandler: () => false,
    // The hover sets its words beside its picture.
    markdown: { supportHtml: true },
    middleware: {
      // Nothing is said about a document until the server has its settings.
      sendRequest: async (type, params, token, next) => {
        await files.ready;
        return next(type, params, token);
      },
      sendNotification: async (type, next, params) => {
        if (type !== SEND_FILE) await files.ready;
        await next(type, params);
      },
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
        if (!document.isUntitled && !(program && document.uri.scheme === "file")) files.follow(document.uri);
        await next(document);
        listener.opened(document);
      },
      didChange: async (event, next) => {
        await next(event);
        listener.changed(event.document);
      },
    },
  });
  client.registerFeature(ownFeature(client, files));
  client.onRequest("maze/append", ({ uri, text }: { uri: string; text: string }) =>
    files.append(vscode.Uri.parse(uri), text),
  );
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
function ownFeature(client: BaseLanguageClient, files: SettingsFiles): StaticFeature {
  return {
    fillClientCapabilities: (capabilities) =>
      (capabilities.experimental = { mazeRefresh: true, mazeHoverImage: true, mazeFiles: true }),
    getState: () => ({ kind: "static" }),
    clear: files.clear.bind(files),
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
