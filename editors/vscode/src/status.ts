import * as vscode from "vscode";
import type { Cursor } from "./cursor";

/** Shows the cursor's cell and its maze's verdict in the status bar. */
export function showStatus(context: vscode.ExtensionContext, cursor: Cursor): void {
  const cell = vscode.window.createStatusBarItem("maze.cell", vscode.StatusBarAlignment.Right, 102);
  const verdict = vscode.window.createStatusBarItem("maze.verdict", vscode.StatusBarAlignment.Right, 103);
  cell.name = vscode.l10n.t("Maze Cell");
  cell.tooltip = vscode.l10n.t("The cell under the cursor, as (row,column)");
  verdict.name = vscode.l10n.t("Maze Verdict");
  verdict.tooltip = vscode.l10n.t("Open the preview");
  verdict.command = "maze.openPreview";

  const listener = cursor.onDidSight(({ status }) => {
    if (status) {
      const words =
        status.mazes > 1
          ? vscode.l10n.t("Maze {0} of {1}: {2}", status.maze + 1, status.mazes, status.verdict)
          : status.verdict;
      verdict.text = `$(${status.solvable ? "pass" : "circle-slash"}) ${words}`;
      verdict.show();
    } else {
      verdict.hide();
    }
    cell.text = `$(location) ${status?.label ?? ""}`;
    if (status?.label) cell.show();
    else cell.hide();
  });
  context.subscriptions.push(cell, verdict, listener);
}
