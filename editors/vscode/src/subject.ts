import * as vscode from "vscode";
import { isMaze, isServed, type Place } from "./documents";
import { isOpen, sameUri } from "./editors";

export function samePlace(a: Place | undefined, b: Place | undefined): boolean {
  return sameUri(a?.uri, b?.uri) && a?.maze === b?.maze;
}

/** The maze that the preview is about: of those that are open, the one last worked in. */
export class Subject {
  /** One for each document, the latest first. */
  private places: Place[] = [];
  /** What open documents are about to be called, by their present names. */
  private readonly newNames = new Map<string, vscode.Uri>();
  private readonly changed = new vscode.EventEmitter<void>();

  readonly onDidChange = this.changed.event;

  constructor(context: vscode.ExtensionContext) {
    // A maze file is followed at once. Of any other, only the server can tell whether it has a maze.
    const followEditor = (editor: vscode.TextEditor | undefined) => {
      if (!editor || !isMaze(editor.document)) return;
      const { uri } = editor.document;
      this.follow(this.places.find((place) => sameUri(uri, place.uri)) ?? { uri, maze: 0 });
    };
    followEditor(vscode.window.activeTextEditor);
    context.subscriptions.push(
      this.changed,
      vscode.window.onDidChangeActiveTextEditor(followEditor),
      // Choosing a language opens the document anew.
      vscode.workspace.onDidOpenTextDocument((document) => {
        if (document === vscode.window.activeTextEditor?.document) followEditor(vscode.window.activeTextEditor);
      }),
      vscode.window.onDidChangeVisibleTextEditors(this.dropClosed.bind(this)),
      vscode.window.tabGroups.onDidChangeTabs(this.dropClosed.bind(this)),
      vscode.workspace.onWillRenameFiles(this.expectRenaming.bind(this)),
    );
  }

  get place(): Place | undefined {
    return this.places[0];
  }

  get recent(): readonly Place[] {
    return this.places;
  }

  follow(place: Place): void {
    this.set([place, ...this.places.filter((other) => !sameUri(place.uri, other.uri))]);
  }

  /** VS Code loads a tab's document only once somebody asks for it. */
  async load(): Promise<{ place: Place; document: vscode.TextDocument }> {
    const { place } = this;
    const document = place && isOpen(place.uri) && (await vscode.workspace.openTextDocument(place.uri));
    if (!document || !isServed(document)) throw new Error(vscode.l10n.t("Open a maze to see it here."));
    return { place, document };
  }

  private expectRenaming({ files }: vscode.FileWillRenameEvent): void {
    this.newNames.clear();
    for (const { uri } of this.places) {
      const move = files.find(({ oldUri }) => `${uri.path}/`.startsWith(`${oldUri.path}/`));
      if (move)
        this.newNames.set(uri.toString(), vscode.Uri.joinPath(move.newUri, uri.path.slice(move.oldUri.path.length)));
    }
  }

  private dropClosed(): void {
    const stillOpen = ({ uri: before, maze }: Place) => {
      const uri = [before, this.newNames.get(before.toString())].find(isOpen);
      return uri ? { uri, maze } : [];
    };
    this.set(this.places.flatMap(stillOpen));
  }

  private set(places: Place[]): void {
    const before = this.place;
    this.places = places;
    if (before !== this.place && !samePlace(before, this.place)) this.changed.fire();
  }
}
