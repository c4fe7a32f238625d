import * as vscode from "vscode";
import type { Cursor } from "./cursor";

/** Shows the cursor's cell and its maze's verdict in the status bar. */
export function showStatus(context: vscode.ExtensionContext, cursor: Cursor): void {
  const cell = vscode.window.createStatusBarItem("maze.cell", vscode.StatusBarAlignment.Right, 102);
  const verdict = vscode.window.createStatusBarItem("maze.verdict", vscode.StatusBarAlignment.Right, 103);
  cell.name = "Maze Cell";
  cell.tooltip = "The cell under the cursor, as (row,column)";
  verdict.name = "Maze Verdict";
  verdict.tooltip = "Open the preview";
  verdict.command = "maze.openPreview";

  const listener = cursor.onDidSight(({ status }) => {
    if (status) {
      const which = status.mazes > 1 ? `Maze ${status.maze + 1} of ${status.mazes}: ` : "";
      verdict.text = `$(${status.solvable ? "pass" : "circle-slash"}) ${which}${status.verdict}`;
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
