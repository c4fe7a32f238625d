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

function selectorOf(languages: string[]): Selector {
  return languages.flatMap((language) => ["file", "untitled"].map((scheme) => ({ language, scheme })));
}

export const MAZES = selectorOf(["maze"]);
const GUESTS = selectorOf(GUEST_LANGUAGES);

export function guestSelector(): Selector {
  return vscode.workspace.getConfiguration().get(GUEST_SETTING) ? GUESTS : [];
}

export function isMaze(document: vscode.TextDocument): boolean {
  return vscode.languages.match(MAZES, document) > 0;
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
