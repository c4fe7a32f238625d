import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import type { Cell, Status } from "./protocol";
import { isMaze, type Server } from "./server";

/** The editor that the user is working in, or the one beside the preview that they are. */
export type EditorSource = () => vscode.TextEditor | undefined;

/** Shows the cursor's cell and the verdict in the status bar. */
export class StatusBar {
  private readonly cell = vscode.window.createStatusBarItem("maze.cell", vscode.StatusBarAlignment.Right, 102);
  private readonly verdict = vscode.window.createStatusBarItem("maze.verdict", vscode.StatusBarAlignment.Right, 103);
  private readonly located = new vscode.EventEmitter<Cell | null>();

  /** Fires with the cell under the cursor. */
  readonly onDidLocate = this.located.event;

  readonly refresh = coalesce(async () => {
    const editor = this.editor();
    if (!editor || !isMaze(editor.document)) {
      this.hide();
      return;
    }
    try {
      const { line, character } = editor.selection.active;
      this.show(await this.server.ask("maze/status", editor.document, { position: { line, character } }));
    } catch {
      // The server is down, which has been reported.
      this.hide();
    }
  });

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly editor: EditorSource,
  ) {
    this.cell.name = "Maze Cell";
    this.cell.tooltip = "The cell under the cursor, as (row,column)";
    this.verdict.name = "Maze Verdict";
    this.verdict.command = "maze.openPreview";
    context.subscriptions.push(
      this.cell,
      this.verdict,
      this.located,
      server.onDidChange(this.refresh),
      vscode.window.onDidChangeActiveTextEditor(this.refresh),
      vscode.window.onDidChangeTextEditorSelection(this.refresh),
      // Choosing another language closes the document.
      vscode.workspace.onDidCloseTextDocument(this.refresh),
    );
  }

  private show({ verdict, solvable, cell, label }: Status): void {
    this.verdict.text = `$(${solvable ? "pass" : "circle-slash"}) ${verdict}`;
    this.verdict.tooltip = "Open the preview";
    this.verdict.show();
    this.cell.text = `$(location) ${label ?? ""}`;
    if (label) this.cell.show();
    else this.cell.hide();
    this.located.fire(cell);
  }

  private hide(): void {
    this.cell.hide();
    this.verdict.hide();
  }
}
