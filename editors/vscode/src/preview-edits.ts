import * as vscode from "vscode";
import { Gestures } from "./gestures";
import { type Direction, History } from "./history";
import type { Gesture, Target } from "./protocol";
import type { Server } from "./server";

/** Makes the preview's changes to texts. */
export class PreviewEdits {
  private readonly histories = new WeakMap<vscode.TextDocument, History>();
  private readonly gestures = new Gestures();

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

  edit(document: vscode.TextDocument, madeOn: Target, gesture: Gesture): Promise<void> {
    return this.gestures.apply(madeOn, async (target) => {
      await this.server.ask("maze/edit", target, { gesture });
      return document.version;
    });
  }

  async go(document: vscode.TextDocument, direction: Direction): Promise<void> {
    const refusal = await this.track(document).go(direction);
    if (refusal) throw new Error(vscode.l10n.t("Nothing was changed: {0}.", refusal));
  }
}
