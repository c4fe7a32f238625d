import * as vscode from "vscode";
import type { Server } from "./server";

const ALGORITHMS = [
  { label: "backtracker", description: "long, winding corridors" },
  { label: "prim", description: "many short dead ends" },
  { label: "kruskal", description: "an even texture" },
  { label: "wilson", description: "every maze equally likely" },
];

const SIZE = /^\s*(\d{1,9})(?:\s*[x×, ]\s*(\d{1,9}))?\s*$/i;

/** Asks for a size and an algorithm, and opens the maze as an untitled document. */
export async function newMaze(server: Server): Promise<void> {
  const size = await vscode.window.showInputBox({
    title: "New Maze",
    prompt: "Rows and columns, both odd.",
    value: "21x41",
    validateInput: (text) => (SIZE.test(text) ? undefined : "Give rows and columns, such as 21x41."),
  });
  const [, rows, cols = rows] = SIZE.exec(size ?? "") ?? [];
  if (!rows) return;
  const algorithm = await vscode.window.showQuickPick(ALGORITHMS, { title: "New Maze", placeHolder: "Algorithm" });
  if (!algorithm) return;

  const { text } = await server.generate({ rows: Number(rows), cols: Number(cols), algorithm: algorithm.label });
  const document = await vscode.workspace.openTextDocument({ language: "maze", content: text });
  await vscode.window.showTextDocument(document);
}
