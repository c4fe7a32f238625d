// The questions of Check an Answer: which maze, and whose output.

import * as vscode from "vscode";
import { fileName, folderOf, type Place, schemes } from "./documents";
import { sameUri } from "./editors";

/** A program's output: a text that stays as it is, or a file that may be written again. */
export type Source = { name: string; text: string } | { name: string; file: vscode.Uri };

type Reader = () => Source | Promise<Source | undefined>;

type Choice<T> = vscode.QuickPickItem & { value: T };

const TITLE = vscode.l10n.t("Check an Answer");

/**
 * The maze last worked in, unless that is in plain text: an output often repeats its maze, and to
 * judge it against its own copy would hide a wrong one. `recent` has the latest first.
 */
export async function chooseMaze(recent: readonly Place[]): Promise<Place | undefined> {
  const [latest] = recent;
  if (!latest) throw new Error(vscode.l10n.t("Open the maze first, and then check the answer."));
  const { languageId } = await vscode.workspace.openTextDocument(latest.uri);
  if (recent.length === 1 || languageId !== "plaintext") return latest;
  const choices = [...recent.slice(1), latest].map((value) => ({
    label: fileName(value.uri),
    description: vscode.workspace.asRelativePath(vscode.Uri.joinPath(value.uri, "..")),
    value,
  }));
  return (await ask(choices, vscode.l10n.t("Which maze was it written for?")))?.value;
}

export async function chooseSource(maze: Place): Promise<Source | undefined> {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  const editors = activeTextEditor ? [activeTextEditor] : visibleTextEditors;
  const others = editors.filter(({ document }) => !sameUri(document.uri, maze.uri));
  const choices: Choice<Reader>[] = [
    ...editors.filter(({ selection }) => !selection.isEmpty).map(selectionOf),
    ...others.map(wholeOf),
    // It is read only if it is chosen, as a browser asks for permission.
    {
      label: vscode.l10n.t("Clipboard"),
      value: async () => ({ name: vscode.l10n.t("the clipboard"), text: await vscode.env.clipboard.readText() }),
    },
    { label: vscode.l10n.t("File…"), value: () => browse(maze) },
  ];
  return (await ask(choices, vscode.l10n.t("What did the program print for {0}?", fileName(maze.uri))))?.value();
}

/** An open preview would take the focus between two questions, and so close the second. */
function ask<T>(choices: Choice<T>[], placeHolder: string): Thenable<Choice<T> | undefined> {
  return vscode.window.showQuickPick(choices, { title: TITLE, placeHolder, ignoreFocusOut: true });
}

function selectionOf({ document, selection }: vscode.TextEditor): Choice<Reader> {
  const name = fileName(document.uri);
  // The empty lines give each line the number that it has in its file.
  const text = "\n".repeat(selection.start.line) + document.getText(selection);
  return {
    label: vscode.l10n.t("Selection"),
    description: vscode.l10n.t("in {0}", name),
    value: () => ({ name: vscode.l10n.t("the selection in {0}", name), text }),
  };
}

function wholeOf({ document }: vscode.TextEditor): Choice<Reader> {
  const name = fileName(document.uri);
  const isOnDisk = schemes().includes(document.uri.scheme) && !document.isUntitled && !document.isDirty;
  return {
    label: vscode.l10n.t("All of {0}", name),
    value: () => (isOnDisk ? { name, file: document.uri } : { name, text: document.getText() }),
  };
}

async function browse({ uri }: Place): Promise<Source | undefined> {
  const defaultUri = folderOf(uri);
  const [file] =
    (await vscode.window.showOpenDialog({ title: TITLE, openLabel: vscode.l10n.t("Check"), defaultUri })) ?? [];
  return file && { name: fileName(file), file };
}
