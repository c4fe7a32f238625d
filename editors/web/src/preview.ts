import { redo, undo } from "@codemirror/commands";
import type { EditorView } from "@codemirror/view";
import { element } from "../../vscode/page/dom";
import { t } from "../../vscode/page/words";
import { coalesce } from "../../vscode/src/coalesce";
import { Gestures } from "../../vscode/src/gestures";
import type { Command, FromPage, ToPage } from "../../vscode/src/messages";
import type { Cell, FrameQuery, Target } from "../../vscode/src/protocol";
import { messageOf, showError } from "./notice";
import { offsetsOf, type Server } from "./server";

/** Relays between the extension's preview, which is in a frame, and the server. */
export class Preview {
  /** The place in the text of the maze on show: the one at or nearest to the cursor. */
  maze = 0;
  private readonly frame = element("preview", HTMLIFrameElement);
  private readonly gestures = new Gestures();
  /** The frame's commands run in order, each on the text that the last one left. */
  private commands = Promise.resolve();
  /** The answer that the frame was last turned to. */
  private judged = "";

  readonly followCursor = coalesce(async () => {
    const { doc, selection } = this.view.state;
    const line = doc.lineAt(selection.main.head);
    const position = { line: line.number - 1, character: selection.main.head - line.from };
    const status = await this.server.ask("maze/status", { maze: 0 }, { position }).catch(() => undefined);
    if (!status) return;
    if (status.maze !== this.maze) this.showAnew(status.maze);
    this.post({ type: "cursor", cell: status.cell });
  });

  readonly judge = coalesce(async () => {
    const text = this.answer.read();
    if (!text.trim()) {
      if (this.judged) this.showAnew(this.maze);
      return;
    }
    const outcome = await this.server.ask("maze/answer", { maze: this.maze }, { answer: { text } }).then(
      (judgement) => ({ judgement }),
      (error: unknown) => ({ problem: messageOf(error) }),
    );
    this.post({
      type: "answer",
      checked: { name: t("your program's output"), ...outcome },
      isNew: text !== this.judged,
    });
    this.judged = text;
  });

  constructor(
    private readonly view: EditorView,
    private readonly server: Server,
    private readonly answer: { read(): string; dismiss(): void },
  ) {
    addEventListener("message", ({ source, data }: MessageEvent<FromPage>) => {
      if (source === this.frame.contentWindow) this.receive(data);
    });
    this.frame.src = "preview/index.html";
  }

  /** Call when the server has read a new text. */
  refresh(): void {
    this.post({ type: "changed" });
    this.followCursor();
    this.judge();
  }

  /** Shows a maze whole, at the end of its search. */
  showAnew(maze: number): void {
    [this.maze, this.judged] = [maze, ""];
    this.post({ type: "subject", uri: this.server.file.uri, maze });
    this.judge();
  }

  private post(message: ToPage): void {
    this.frame.contentWindow?.postMessage(message, location.origin);
  }

  private receive(message: FromPage): void {
    switch (message.type) {
      case "ready":
        this.showAnew(this.maze);
        break;
      case "dismiss":
        this.judged = "";
        this.answer.dismiss();
        break;
      case "query":
        void this.sendFrame(message.query);
        break;
      case "select":
      case "turn":
      case "edit":
      case "undo":
      case "redo":
      case "save":
        this.commands = this.commands.then(async () => {
          await this.run(message, message.target).catch(showError);
          if (message.type === "edit") this.post({ type: "edited" });
        });
    }
  }

  private async sendFrame(query: FrameQuery): Promise<void> {
    try {
      const { uri } = this.server.file;
      const frame = await this.server.ask("maze/frame", { maze: this.maze }, query);
      this.post({ type: "frame", frame, target: { uri, version: frame.version, maze: frame.maze } });
    } catch (error) {
      this.post({ type: "problem", problem: messageOf(error) });
    }
  }

  private async run(command: Command, madeOn: Target): Promise<void> {
    switch (command.type) {
      case "select":
        return this.select(madeOn.maze, command.cell);
      case "turn":
        return this.select(madeOn.maze + command.by, [0, 0]);
      case "edit":
        return this.gestures.apply(madeOn, async (target) => {
          await this.server.ask("maze/edit", target, { gesture: command.gesture });
          return this.server.file.version;
        });
      case "undo":
      case "redo":
        ({ undo, redo })[command.type](this.view);
        return;
      case "save":
      // The text is stored as it changes.
    }
  }

  private async select(maze: number, cell: Cell): Promise<void> {
    const range = await this.server.ask("maze/locate", { maze }, { cell });
    if (range) this.view.dispatch({ selection: { anchor: offsetsOf(range, this.view.state.doc).from } });
  }
}
