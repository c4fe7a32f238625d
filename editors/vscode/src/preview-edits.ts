import * as vscode from "vscode";
import { type Direction, History } from "./history";
import type { Gesture, Target } from "./protocol";
import type { Server } from "./server";

/** Makes the preview's changes to texts. */
export class PreviewEdits {
  private readonly histories = new WeakMap<vscode.TextDocument, History>();
  /** The latest run of versions that gestures alone have made. A hand is quicker than the picture. */
  private run: { uri: string; from: number; to: number } | undefined;

  constructor(
    context: vscode.ExtensionContext,
    private readonly server: Server,
  ) {
    context.subscriptions.push(
      vscode.workspace.onDidChangeTextDocument((event) => this.histories.get(event.document)?.record(event)),
    );
  }

  /** From now on, the document's changes can be undone. */
  track(document: vscode.TextDocument): History {
    const history = this.histories.get(document) ?? new History(document);
    this.histories.set(document, history);
    return history;
  }

  /** Applies a gesture to the text that it was made on, or to what earlier gestures made of that. */
  async edit(document: vscode.TextDocument, target: Target, gesture: Gesture): Promise<void> {
    const { uri, version } = target;
    const isInRun = this.run?.uri === uri && this.run.from <= version && version <= this.run.to;
    const { from, to } = (isInRun ? this.run : undefined) ?? { from: version, to: version };
    await this.server.ask("maze/edit", { ...target, version: to }, { gesture });
    if (document.version === to + 1) this.run = { uri, from, to: to + 1 };
  }

  async go(document: vscode.TextDocument, direction: Direction): Promise<void> {
    const refusal = await this.track(document).go(direction);
    if (refusal) throw new Error(`Nothing was changed: ${refusal}.`);
  }
}
