import * as vscode from "vscode";
import { isOpen, sameUri } from "./editors";
import { isMaze } from "./server";

/** The maze that the preview is about: of those that are open, the one last worked in. */
export class Subject {
  /** The latest first. */
  private recent: vscode.Uri[] = [];
  /** What open mazes are about to be called, by their present names. */
  private readonly newNames = new Map<string, vscode.Uri>();
  private readonly changed = new vscode.EventEmitter<void>();

  readonly onDidChange = this.changed.event;

  constructor(context: vscode.ExtensionContext) {
    const followEditor = (editor: vscode.TextEditor | undefined) => {
      if (editor && isMaze(editor.document)) this.follow(editor.document.uri);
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

  get uri(): vscode.Uri | undefined {
    return this.recent[0];
  }

  follow(uri: vscode.Uri): void {
    this.set([uri, ...this.recent.filter((other) => !sameUri(uri, other))]);
  }

  /** VS Code loads a tab's document only once somebody asks for it. */
  async document(): Promise<vscode.TextDocument> {
    const { uri } = this;
    const document = uri && isOpen(uri) && (await vscode.workspace.openTextDocument(uri));
    if (!document || !isMaze(document)) throw new Error("Open a maze to see it here.");
    return document;
  }

  private expectRenaming({ files }: vscode.FileWillRenameEvent): void {
    this.newNames.clear();
    for (const uri of this.recent) {
      const move = files.find(({ oldUri }) => `${uri.path}/`.startsWith(`${oldUri.path}/`));
      if (move)
        this.newNames.set(uri.toString(), vscode.Uri.joinPath(move.newUri, uri.path.slice(move.oldUri.path.length)));
    }
  }

  private dropClosed(): void {
    const names = (uri: vscode.Uri) => [uri, this.newNames.get(uri.toString())];
    this.set(this.recent.flatMap((uri) => names(uri).find(isOpen) ?? []));
  }

  private set(recent: vscode.Uri[]): void {
    const before = this.uri?.toString();
    this.recent = recent;
    if (this.uri?.toString() !== before) this.changed.fire();
  }
}
