// Starts the server once it is of use. The extension wakes in nearly every window, and most have no maze.

import * as vscode from "vscode";
import { GUEST_SETTING, isGuest, isMaze, schemes } from "./documents";
import type { Server } from "./server";
import { mayHoldMaze, ROWS } from "./sieve";

/** How much of a file or a change is looked at, so that a huge log costs no more than a program. */
const MOST_CHARACTERS = 500_000;

export function startWhenOfUse(context: vscode.ExtensionContext, server: Server): void {
  /** Guests that have been looked at. From then on, only their changes are. */
  let sifted = new WeakSet<vscode.TextDocument>();

  let served = schemes();

  function sift(document: vscode.TextDocument, from: number, to: number): void {
    const range = new vscode.Range(
      document.positionAt(from),
      document.positionAt(Math.min(to, from + MOST_CHARACTERS)),
    );
    if (mayHoldMaze(document.getText(range))) server.start("guess");
  }

  function look(): void {
    if (vscode.workspace.textDocuments.some(isMaze)) server.start("need");
    for (const { document } of vscode.window.visibleTextEditors) {
      if (server.isStarted || sifted.has(document) || !isGuest(document)) continue;
      sifted.add(document);
      sift(document, 0, Infinity);
    }
  }

  function lookAtChange({ document, contentChanges }: vscode.TextDocumentChangeEvent): void {
    if (server.isStarted || !sifted.has(document) || !isGuest(document)) return;
    // Changes come from the last to the first, and only the first keeps its place.
    const change = contentChanges.at(-1);
    if (!change) return;
    const lastLine = document.positionAt(change.rangeOffset + change.text.length).line;
    const offset = (line: number) => document.offsetAt(new vscode.Position(Math.max(0, line), 0));
    sift(document, offset(change.range.start.line - ROWS), offset(lastLine + ROWS + 1));
  }

  function showButtons(): void {
    void vscode.commands.executeCommand("setContext", "maze.schemes", served);
  }

  function lookAnew(): void {
    void server.reconfigure();
    [sifted, served] = [new WeakSet(), schemes()];
    showButtons();
    look();
  }

  context.subscriptions.push(
    // Choosing a language opens the document anew.
    vscode.workspace.onDidOpenTextDocument(look),
    vscode.window.onDidChangeVisibleTextEditors(look),
    vscode.workspace.onDidChangeTextDocument(lookAtChange),
    // Granting trust also fires this, if it brings the workspace's setting into force.
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (["maze.server.path", GUEST_SETTING].some((key) => event.affectsConfiguration(key))) lookAnew();
    }),
    vscode.workspace.onDidChangeWorkspaceFolders(() => {
      if (schemes().some((scheme) => !served.includes(scheme))) lookAnew();
    }),
  );
  showButtons();
  look();
}
