import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { isMaze, isServed, type Place } from "./documents";
import type { Status } from "./protocol";
import type { Server } from "./server";

/** The editor that the user is working in, or the one beside the preview that they are. */
export type EditorSource = () => vscode.TextEditor | undefined;

/** Without a status, the document has no maze. */
export interface Sighting {
  document: vscode.TextDocument | undefined;
  status: Status | undefined;
}

/** Keeps asking the server what is at the text's cursor. */
export class Cursor {
  private readonly sighted = new vscode.EventEmitter<Sighting>();
  private readonly entered = new vscode.EventEmitter<Place>();
  private last: { document: vscode.TextDocument; maze: number } | undefined;

  readonly onDidSight = this.sighted.event;
  /** Fires when the cursor comes to another maze, before `onDidSight`. */
  readonly onDidEnter = this.entered.event;

  readonly refresh = coalesce(async () => {
    const editor = this.editor();
    const position = editor?.selection.active;
    const status = editor && (await this.statusIn(editor));
    const now = this.editor();
    // A late answer would take the preview back to a maze that the user has left.
    if (now !== editor || (status?.maze !== this.last?.maze && position && !now?.selection.active.isEqual(position))) {
      this.refresh();
      return;
    }
    const { last } = this;
    const document = editor?.document;
    this.last = document && status && { document, maze: status.maze };
    if (document && status && (document !== last?.document || status.maze !== last.maze)) {
      this.entered.fire({ uri: document.uri, maze: status.maze });
    }
    this.sighted.fire({ document, status });
  });

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly editor: EditorSource,
  ) {
    context.subscriptions.push(
      this.sighted,
      this.entered,
      server.onDidChange(this.refresh),
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.window.onDidChangeTextEditorSelection(this.refresh),
      // Choosing another language closes the document.
      vscode.workspace.onDidCloseTextDocument(this.refresh),
    );
  }

  private async statusIn({ document, selection }: vscode.TextEditor): Promise<Status | undefined> {
    if (!this.server.isStarted || !isServed(document)) return undefined;
    // If the server is down, that has been reported.
    const status = await this.server.status(document.uri, selection.active).catch(() => undefined);
    return isMaze(document) || status?.mazes ? status : undefined;
  }
}
