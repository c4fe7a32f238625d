import * as vscode from "vscode";
import { editText, moveCursor, visibleEditor } from "./editors";

export type Direction = "undo" | "redo";

/** The lines that stood between the first `above` and the last `below`. */
interface Step {
  above: number;
  below: number;
  lines: string[];
}

const MAX_STEPS = 500;

const DIRECTIONS = {
  [vscode.TextDocumentChangeReason.Undo]: "undo",
  [vscode.TextDocumentChangeReason.Redo]: "redo",
} as const;

function linesOf(document: vscode.TextDocument, from: number, to: number): string[] {
  return Array.from({ length: to - from }, (_, index) => document.lineAt(from + index).text);
}

/** Undo and redo for the preview. VS Code's own work only in an editor that has the focus. */
export class History {
  private lines: string[];
  private steps: Record<Direction, Step[]> = { undo: [], redo: [] };
  private going: Direction | undefined;

  constructor(private readonly document: vscode.TextDocument) {
    this.lines = linesOf(document, 0, document.lineCount);
  }

  /** Gives the reason if it can't. */
  async go(direction: Direction): Promise<string | undefined> {
    const { document } = this;
    const step = this.steps[direction].at(-1);
    if (!step) return undefined;
    const end = document.lineAt(document.lineCount - step.below - 1).range.end;
    const edit = { range: new vscode.Range(new vscode.Position(step.above, 0), end), newText: step.lines.join("\n") };
    this.going = direction;
    const refusal = await editText(document, document.version, [edit]).finally(() => (this.going = undefined));
    // The change may be in another maze, or in the program around it, and must not go unseen.
    const editor = visibleEditor(document.uri);
    const changed = new vscode.Range(step.above, 0, step.above + step.lines.length - 1, Number.MAX_SAFE_INTEGER);
    if (!refusal && editor && !changed.contains(editor.selection.active)) moveCursor(editor, changed);
    return refusal;
  }

  record({ contentChanges, reason }: vscode.TextDocumentChangeEvent): void {
    if (contentChanges.length === 0) return;
    const { document, lines: before } = this;
    const above = contentChanges.reduce((least, { range }) => Math.min(least, range.start.line), Infinity);
    const end = contentChanges.reduce((most, { range }) => Math.max(most, range.end.line + 1), 0);
    const back = { above, below: before.length - end, lines: before.slice(above, end) };
    this.lines = before
      .slice(0, above)
      .concat(linesOf(document, above, document.lineCount - back.below), before.slice(end));

    const direction = this.going ?? (reason && DIRECTIONS[reason]);
    if (!direction) {
      this.steps = { undo: [...this.steps.undo.slice(1 - MAX_STEPS), back], redo: [] };
    } else if (this.isRestored(this.steps[direction].pop(), back)) {
      this.steps[direction === "undo" ? "redo" : "undo"].push(back);
    } else {
      // The editor undoes typing in larger steps, which leaves ours behind.
      this.steps = { undo: [], redo: [] };
    }
  }

  /** Whether the change that `back` would undo did just what `step` holds. */
  private isRestored(step: Step | undefined, back: Step): boolean {
    if (!step || back.above < step.above || back.below < step.below) return false;
    const now = this.lines.slice(step.above, this.lines.length - step.below);
    return now.length === step.lines.length && now.every((line, index) => line === step.lines[index]);
  }
}
