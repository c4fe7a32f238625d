// What happens to a file of another language once it turns out to hold a maze.

import * as vscode from "vscode";
import type { Cursor } from "./cursor";
import { GUEST_SETTING, isGuest } from "./documents";
import type { Server } from "./server";

/** Gives such files our buttons and commands. The manifest's `when` clauses look for them in `maze.hosts`. */
export function listHosts(context: vscode.ExtensionContext, cursor: Cursor): void {
  const hosts = new Set<vscode.TextDocument>();
  function publish(): void {
    // The workbench knows a local file by the first, and a remote one by the second.
    const paths = [...hosts].flatMap(({ uri }) => [uri.fsPath, uri.path]);
    void vscode.commands.executeCommand("setContext", "maze.hosts", paths);
  }
  function set(document: vscode.TextDocument, isHost: boolean): void {
    if (isHost === hosts.has(document)) return;
    if (isHost) hosts.add(document);
    else hosts.delete(document);
    publish();
  }
  context.subscriptions.push(
    cursor.onDidSight(({ document, status }) => {
      if (document) set(document, status !== undefined && isGuest(document));
    }),
    vscode.workspace.onDidCloseTextDocument((document) => {
      set(document, false);
    }),
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration(GUEST_SETTING)) for (const host of hosts) set(host, isGuest(host));
    }),
  );
}

/** Makes a maze of plain text that has a `maze:` comment, as it is opened. */
export function adoptClaimedText(context: vscode.ExtensionContext, server: Server): void {
  /** If one of these is plain text again, the user has chosen that. */
  const adopted = new WeakSet<vscode.TextDocument>();
  const isCandidate = (document: vscode.TextDocument) =>
    document.languageId === "plaintext" && isGuest(document) && !adopted.has(document);

  async function adopt(document: vscode.TextDocument): Promise<void> {
    if (!server.isStarted || !isCandidate(document)) return;
    const status = await server.status(document.uri).catch(() => undefined);
    if (!status?.claimed || !isCandidate(document)) return;
    adopted.add(document);
    await vscode.languages.setTextDocumentLanguage(document, "maze");
  }
  context.subscriptions.push(
    server.onDidOpen(adopt),
    // A document may outlive its tab, and is then not opened again.
    vscode.window.onDidChangeVisibleTextEditors((editors) => Promise.all(editors.map((it) => adopt(it.document)))),
  );
}
