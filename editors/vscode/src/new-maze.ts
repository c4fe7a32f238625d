import * as vscode from "vscode";
import { columnFor } from "./editors";
import { messageOf } from "./errors";
import type { Server } from "./server";

const ALGORITHMS = [
  { label: "backtracker", description: vscode.l10n.t("long, winding corridors") },
  { label: "prim", description: vscode.l10n.t("many short dead ends") },
  { label: "kruskal", description: vscode.l10n.t("an even texture") },
  { label: "wilson", description: vscode.l10n.t("every maze equally likely") },
];

const SIZE = /^\s*(\d{1,9})(?:\s*[x×, ]\s*(\d{1,9}))?\s*$/i;

const TITLE = vscode.l10n.t("New Maze");

/**
 * Asks for an algorithm and a size, and opens the maze as an untitled document. The box stays open
 * throughout: each time that it closed, the preview would take the focus from the next question.
 */
export function newMaze(server: Server): void {
  const list = vscode.window.createQuickPick();
  Object.assign(list, { title: TITLE, placeholder: vscode.l10n.t("Algorithm"), items: ALGORITHMS });
  list.onDidHide(list.dispose.bind(list));
  list.onDidChangeSelection(([algorithm]) => {
    if (algorithm) askSize(server, algorithm.label);
  });
  list.show();
}

function askSize(server: Server, algorithm: string): void {
  const box = vscode.window.createInputBox();
  Object.assign(box, { title: TITLE, prompt: vscode.l10n.t("Rows and columns."), value: "21x41" });
  box.onDidHide(box.dispose.bind(box));
  box.onDidChangeValue(() => (box.validationMessage = undefined));
  box.onDidAccept(async () => {
    if (box.busy) return;
    box.busy = true;
    try {
      const [, rows, cols = rows] = SIZE.exec(box.value) ?? [];
      if (!rows) throw new Error(vscode.l10n.t("Give rows and columns, such as 21x41."));
      const { text } = await server.generate({ rows: Number(rows), cols: Number(cols), algorithm });
      const document = await vscode.workspace.openTextDocument({ language: "maze", content: text });
      // The editor takes the focus, which closes the box.
      await vscode.window.showTextDocument(document, columnFor(document.uri));
      box.hide();
    } catch (error) {
      Object.assign(box, { validationMessage: messageOf(error), busy: false });
    }
  });
  box.show();
}
