// Finds a document's place in the workbench, and edits it there.

import * as vscode from "vscode";
import type { Range } from "./protocol";

export const PREVIEW_TYPE = "maze.preview";

export const STALE = vscode.l10n.t("the text has changed since; try again");
const READ_ONLY = vscode.l10n.t("the editor is read-only");

export function sameUri(a: vscode.Uri | undefined, b: vscode.Uri | undefined): boolean {
  return a !== undefined && a.toString() === b?.toString();
}

export function toRange({ start, end }: Range): vscode.Range {
  return new vscode.Range(start.line, start.character, end.line, end.character);
}

/** The text that a tab edits. */
export function uriOf(tab: vscode.Tab | undefined): vscode.Uri | undefined {
  if (tab?.input instanceof vscode.TabInputTextDiff) return tab.input.modified;
  return tab?.input instanceof vscode.TabInputText ? tab.input.uri : undefined;
}

export function visibleEditor(uri: vscode.Uri | undefined): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors } = vscode.window;
  return [activeTextEditor, ...visibleTextEditors].find((editor) => sameUri(uri, editor?.document.uri));
}

function holds(group: vscode.TabGroup, uri: vscode.Uri | undefined): boolean {
  return group.tabs.some((tab) => sameUri(uri, uriOf(tab)));
}

export function moveCursor(editor: vscode.TextEditor, range: vscode.Range): void {
  editor.selection = new vscode.Selection(range.start, range.start);
  editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
}

/** Whether the user has it open. VS Code keeps a document for a while after its tab has closed. */
export function isOpen(uri: vscode.Uri | undefined): boolean {
  return vscode.window.tabGroups.all.some((group) => holds(group, uri)) || visibleEditor(uri) !== undefined;
}

/** Where to show a text so that it doesn't cover the preview. */
export function columnFor(uri: vscode.Uri): vscode.ViewColumn {
  const { activeTabGroup, all } = vscode.window.tabGroups;
  const free = [activeTabGroup, ...all].filter(
    ({ activeTab }) =>
      !(activeTab?.input instanceof vscode.TabInputWebview && activeTab.input.viewType.endsWith(PREVIEW_TYPE)),
  );
  return (free.find((group) => holds(group, uri)) ?? free[0])?.viewColumn ?? vscode.ViewColumn.Beside;
}

/**
 * Changes one version of a text, as one undo, or else gives the reason why not. It goes through an
 * editor, because a workspace edit would also change a file that is closed or read-only.
 */
export async function editText(
  document: vscode.TextDocument,
  version: number,
  edits: { range: vscode.Range; newText: string }[],
): Promise<string | undefined> {
  const { uri } = document;
  const editor =
    visibleEditor(uri) ??
    (await vscode.window.showTextDocument(document, { viewColumn: columnFor(uri), preserveFocus: true }));
  const isAccepted =
    document.version === version &&
    (await editor.edit((builder) => {
      for (const { range, newText } of edits) builder.replace(range, newText);
    }));
  if (!isAccepted) return STALE;
  // A read-only editor accepts an edit and ignores it.
  return document.version === version ? READ_ONLY : undefined;
}
