// The questions of "Check an Answer": which maze, and whose output.

import * as vscode from "vscode";
import { fileName, type Place } from "./documents";
import { sameUri } from "./editors";

/** A program's output: a text that stays as it is, or a file that may be written again. */
export type Source = { name: string; text: string } | { name: string; file: vscode.Uri };

type Reader = () => Source | Promise<Source | undefined>;

type Choice<T> = vscode.QuickPickItem & { value: T };

const TITLE = "Check an Answer";

/**
 * The maze last worked in, unless that is in plain text: an output often repeats its maze, and to
 * judge it against its own copy would hide a wrong one. `recent` has the latest first.
 */
export async function chooseMaze(recent: readonly Place[]): Promise<Place | undefined> {
  const [latest] = recent;
  if (!latest) throw new Error("Open the maze first, and then check the answer.");
  const { languageId } = await vscode.workspace.openTextDocument(latest.uri);
  if (recent.length === 1 || languageId !== "plaintext") return latest;
  const choices = [...recent.slice(1), latest].map((value) => ({
    label: fileName(value.uri),
    description: vscode.workspace.asRelativePath(vscode.Uri.joinPath(value.uri, "..")),
    value,
  }));
  return (await ask(choices, "Which maze was it written for?"))?.value;
}

export async function chooseSource(maze: Place): Promise<Source | undefined> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editors = activeTextEditor ? [activeTextEditor] : visibleTextEditors;
  const others = editors.filter(({ document }) => !sameUri(document.uri, maze.uri));
  const choices: Choice<Reader>[] = [
    ...editors.filter(({ selection }) => !selection.isEmpty).map(selectionOf),
    ...others.map(wholeOf),
    // It is read only if it is chosen, as a browser asks for permission.
    { label: "Clipboard", value: async () => ({ name: "the clipboard", text: await vscode.env.clipboard.readText() }) },
    { label: "File…", value: () => browse(maze) },
  ];
  return (await ask(choices, `What did the program print for ${fileName(maze.uri)}?`))?.value();
}

/** An open preview would take the focus between two questions, and so close the second. */
function ask<T>(choices: Choice<T>[], placeHolder: string): Thenable<Choice<T> | undefined> {
  return vscode.window.showQuickPick(choices, { title: TITLE, placeHolder, ignoreFocusOut: true });
}

function selectionOf({ document, selection }: vscode.TextEditor): Choice<Reader> {
  const name = fileName(document.uri);
  // The empty lines give each line the number that it has in its file.
  const text = "\n".repeat(selection.start.line) + document.getText(selection);
  return { label: "Selection", description: `in ${name}`, value: () => ({ name: `the selection in ${name}`, text }) };
}

function wholeOf({ document }: vscode.TextEditor): Choice<Reader> {
  const name = fileName(document.uri);
  const isOnDisk = document.uri.scheme === "file" && !document.isDirty;
  return {
    label: `All of ${name}`,
    value: () => (isOnDisk ? { name, file: document.uri } : { name, text: document.getText() }),
  };
}

async function browse({ uri }: Place): Promise<Source | undefined> {
  const defaultUri = uri.scheme === "file" ? vscode.Uri.joinPath(uri, "..") : undefined;
  const [file] = (await vscode.window.showOpenDialog({ title: TITLE, openLabel: "Check", defaultUri })) ?? [];
  return file && { name: fileName(file), file };
}
