import * as vscode from "vscode";
import { columnFor } from "./editors";
import { messageOf, type Server } from "./server";

const ALGORITHMS = [
  { label: "backtracker", description: "long, winding corridors" },
  { label: "prim", description: "many short dead ends" },
  { label: "kruskal", description: "an even texture" },
  { label: "wilson", description: "every maze equally likely" },
];

const SIZE = /^\s*(\d{1,9})(?:\s*[x×, ]\s*(\d{1,9}))?\s*$/i;

/** Asks for an algorithm and a size, and opens the maze as an untitled document. */
export async function newMaze(server: Server): Promise<void> {
  const title = "New Maze";
  const algorithm = await vscode.window.showQuickPick(ALGORITHMS, { title, placeHolder: "Algorithm" });
  if (!algorithm) return;

  let question = { prompt: "Rows and columns, both odd.", value: "21x41" };
  let content: string | undefined;
  while (content === undefined) {
    const validateInput = (text: string) => (SIZE.test(text) ? undefined : "Give rows and columns, such as 21x41.");
    const [value, rows, cols = rows] =
      SIZE.exec((await vscode.window.showInputBox({ title, ...question, validateInput })) ?? "") ?? [];
    if (!value) return;
    try {
      content = (await server.generate({ rows: Number(rows), cols: Number(cols), algorithm: algorithm.label })).text;
    } catch (error) {
      question = { prompt: messageOf(error), value };
    }
  }
  const document = await vscode.workspace.openTextDocument({ language: "maze", content });
  await vscode.window.showTextDocument(document, columnFor(document.uri));
}
