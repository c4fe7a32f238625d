// Which documents the server is told of.

import * as vscode from "vscode";

/** Turns off all that the extension does outside maze files. */
export const GUEST_SETTING = "maze.inOtherFiles";

/** The languages in which mazes are looked for. The manifest's `activationEvents` name each. */
const GUEST_LANGUAGES = [
  ...["c", "cpp", "csharp", "go", "java", "python", "rust"],
  ...["javascript", "javascriptreact", "typescript", "typescriptreact"],
  ...["json", "markdown", "plaintext"],
];

export type Selector = { language: string; scheme: string }[];

/** One of a document's mazes, by its place in the text. */
export interface Place {
  uri: vscode.Uri;
  maze: number;
}

/** Where texts are the user's own: not an old version, an output or a search. A virtual folder brings its scheme. */
export function schemes(): string[] {
  const folders = vscode.workspace.workspaceFolders?.map(({ uri }) => uri.scheme) ?? [];
  return [...new Set(["file", "untitled", "vscode-remote", ...folders])];
}

function selectorOf(languages: string[]): Selector {
  return schemes().flatMap((scheme) => languages.map((language) => ({ language, scheme })));
}

export function mazeSelector(): Selector {
  return selectorOf(["maze"]);
}

export function guestSelector(): Selector {
  return vscode.workspace.getConfiguration().get(GUEST_SETTING) ? selectorOf(GUEST_LANGUAGES) : [];
}

export function isMaze(document: vscode.TextDocument): boolean {
  return vscode.languages.match(mazeSelector(), document) > 0;
}

/** A document of another language, which may or may not hold a maze. */
export function isGuest(document: vscode.TextDocument): boolean {
  return vscode.languages.match(guestSelector(), document) > 0;
}

export function isServed(document: vscode.TextDocument): boolean {
  return isMaze(document) || isGuest(document);
}

export function fileName({ path }: vscode.Uri): string {
  return path.slice(path.lastIndexOf("/") + 1);
}

/** Where a dialogue about the document begins. */
export function folderOf(uri: vscode.Uri): vscode.Uri | undefined {
  return uri.scheme === "untitled" ? vscode.workspace.workspaceFolders?.[0]?.uri : vscode.Uri.joinPath(uri, "..");
}
