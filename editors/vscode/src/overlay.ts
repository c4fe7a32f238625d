import * as vscode from "vscode";
import { coalesce } from "./coalesce";
import { isServed } from "./documents";
import { toRange } from "./editors";
import type { Server } from "./server";

/** Lines painted above and below the visible ones, so that scrolling shows no bare edge. */
const MARGIN = 10;

/** Paints the path and the dead ends behind the text, which stays as it is. */
export class Overlay {
  private shown = false;
  private readonly path = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("maze.pathBackground"),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
  });
  private readonly deadEnds = vscode.window.createTextEditorDecorationType({
    backgroundColor: new vscode.ThemeColor("maze.deadEndBackground"),
    rangeBehavior: vscode.DecorationRangeBehavior.ClosedClosed,
    // Tells dead ends from the path without colour.
    textDecoration: "line-through dotted #c07f2a",
  });

  private readonly refresh = coalesce(async () => {
    await Promise.all(vscode.window.visibleTextEditors.map((editor) => this.paint(editor)));
  });

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    const follow = () => {
      if (this.shown) this.refresh();
    };
    context.subscriptions.push(
      this.path,
      this.deadEnds,
      server.onDidChange(follow),
      vscode.window.onDidChangeVisibleTextEditors(follow),
      vscode.window.onDidChangeTextEditorVisibleRanges(follow),
      vscode.window.onDidChangeTextEditorSelection(follow),
      vscode.workspace.onDidCloseTextDocument(follow),
    );
  }

  toggle(): void {
    this.shown = !this.shown;
    this.refresh();
  }

  private async paint(editor: vscode.TextEditor): Promise<void> {
    const { document, visibleRanges, selection } = editor;
    let marks;
    try {
      if (this.shown && isServed(document)) {
        marks = await this.server.ask(
          "maze/overlay",
          { uri: document.uri, maze: 0 },
          {
            firstLine: Math.max(0, (visibleRanges[0]?.start.line ?? 0) - MARGIN),
            lastLine: (visibleRanges.at(-1)?.end.line ?? 0) + MARGIN,
            cursor: { line: selection.active.line, character: selection.active.character },
          },
        );
        if (marks.version !== document.version) return;
      }
    } catch {
      // The server is down, which has been reported. Old paint must still go.
    }
    editor.setDecorations(this.path, marks?.path.map(toRange) ?? []);
    editor.setDecorations(this.deadEnds, marks?.deadEnds.map(toRange) ?? []);
  }
}
