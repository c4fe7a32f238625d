import * as vscode from "vscode";
import html from "../page/index.html";
import { Answer } from "./answer";
import type { Source } from "./choose-answer";
import { fileName, type Place } from "./documents";
import { moveCursor, PREVIEW_TYPE, sameUri, toRange, visibleEditor } from "./editors";
import { messageOf, showError } from "./errors";
import type { Command, FromPage, PageState, ToPage } from "./messages";
import { PreviewEdits } from "./preview-edits";
import type { Cell, FrameQuery, Target } from "./protocol";
import type { Server } from "./server";
import { samePlace, type Subject } from "./subject";

/** The preview panel. It relays between its page and the server. */
export class Preview implements vscode.WebviewPanelSerializer<PageState | undefined> {
  private panel: vscode.WebviewPanel | undefined;
  private readonly edits: PreviewEdits;
  private cursor: Cell | null = null;
  private answer: Answer | undefined;
  /** The page has yet to turn to the answer. */
  private isAnswerNew = false;
  private isPageReady = false;
  /** The page's commands run in order, each on the text that the last one left. */
  private commands = Promise.resolve();
  /** Marks the cursor's cell, since an editor without focus shows no cursor. */
  private readonly marker = vscode.window.createTextEditorDecorationType({
    outline: "1px solid",
    outlineColor: new vscode.ThemeColor("editorCursor.foreground"),
  });

  constructor(
    private readonly context: vscode.ExtensionContext,
    private readonly server: Server,
    private readonly subject: Subject,
  ) {
    this.edits = new PreviewEdits(context, server);
    context.subscriptions.push(
      this.marker,
      vscode.window.registerWebviewPanelSerializer(PREVIEW_TYPE, this),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        editor?.setDecorations(this.marker, []);
      }),
      subject.onDidChange(this.announce.bind(this)),
      server.onDidChange((document) => {
        if (!document || sameUri(document.uri, subject.place?.uri)) this.post({ type: "changed" });
      }),
    );
  }

  get isActive(): boolean {
    return this.panel?.active ?? false;
  }

  /** The editor of the maze on show, if it is visible. */
  get editor(): vscode.TextEditor | undefined {
    return visibleEditor(this.subject.place?.uri);
  }

  open(place: Place, preserveFocus = true): void {
    if (this.panel) {
      this.panel.reveal(undefined, preserveFocus);
    } else {
      const where = { viewColumn: vscode.ViewColumn.Beside, preserveFocus };
      this.attach(
        vscode.window.createWebviewPanel(PREVIEW_TYPE, vscode.l10n.t("Preview"), where, {
          retainContextWhenHidden: true,
        }),
      );
    }
    this.subject.follow(place);
  }

  /** Shows an answer, in place of any other. The focus leaves its text, which the preview might follow. */
  check(place: Place, source: Source): void {
    this.dismissAnswer();
    this.open(place, false);
    this.isAnswerNew = true;
    this.answer = new Answer(this.server, this.subject, place, source, (checked) => {
      if (!this.isPageReady) return;
      this.post({ type: "answer", checked, isNew: this.isAnswerNew });
      this.isAnswerNew = false;
    });
  }

  /** Brings the text's cursor into a maze, so that commands and the status bar mean that one too. */
  async moveCursorTo(place: Place): Promise<void> {
    const editor = visibleEditor(place.uri);
    if (!editor) return;
    const { maze, cell } = await this.server.status(place.uri, editor.selection.active);
    if (maze !== place.maze || !cell) await this.select(place, [0, 0]);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    if (this.panel || !state) {
      panel.dispose();
    } else {
      this.attach(panel);
      this.server.start("need");
      if (state.uri) this.subject.follow({ uri: vscode.Uri.parse(state.uri), maze: state.maze ?? 0 });
    }
    return Promise.resolve();
  }

  showCursor(place: Place, cell: Cell | null): void {
    if (!samePlace(place, this.subject.place)) return;
    this.cursor = cell;
    this.post({ type: "cursor", cell });
  }

  private attach(panel: vscode.WebviewPanel): void {
    const { webview } = panel;
    const root = vscode.Uri.joinPath(this.context.extensionUri, "page");
    this.panel = panel;
    panel.iconPath = vscode.Uri.joinPath(this.context.extensionUri, "media", "file.svg");
    panel.onDidDispose(() => {
      this.editor?.setDecorations(this.marker, []);
      this.panel = undefined;
      this.isPageReady = false;
      this.dismissAnswer();
    });
    webview.onDidReceiveMessage((message: FromPage) => {
      this.receive(message);
    });
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [root] };
    webview.html = html
      .replace("{{words}}", encodeURIComponent(JSON.stringify(vscode.l10n.bundle ?? {})))
      .replaceAll("{{source}}", webview.cspSource)
      .replaceAll("{{root}}", webview.asWebviewUri(root).toString());
    this.announce();
  }

  private announce(): void {
    const { uri, maze } = this.subject.place ?? {};
    if (this.panel) this.panel.title = uri ? vscode.l10n.t("Preview {0}", fileName(uri)) : vscode.l10n.t("Preview");
    this.post({ type: "subject", uri: uri?.toString(), maze });
  }

  private dismissAnswer(): void {
    this.answer?.dispose();
    this.answer = undefined;
  }

  private post(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }

  private receive(message: FromPage): void {
    switch (message.type) {
      case "ready":
        this.announce();
        this.post({ type: "cursor", cell: this.cursor });
        this.isPageReady = true;
        this.answer?.judge();
        break;
      case "dismiss":
        this.dismissAnswer();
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
      const { place, document } = await this.subject.load();
      this.edits.track(document);
      const frame = await this.server.ask("maze/frame", place, query);
      const target = { uri: document.uri.toString(), version: frame.version, maze: frame.maze };
      this.post({ type: "frame", frame, target });
    } catch (error) {
      this.post({ type: "problem", problem: messageOf(error) });
    }
  }

  private async run(command: Command, target: Target): Promise<void> {
    const { document } = (await this.subject.load().catch(() => undefined)) ?? {};
    // The preview has moved on since.
    if (document?.uri.toString() !== target.uri) return;
    switch (command.type) {
      case "select":
        return this.select({ uri: document.uri, maze: target.maze }, command.cell);
      case "turn": {
        const place = { uri: document.uri, maze: target.maze + command.by };
        await this.moveCursorTo(place);
        this.subject.follow(place);
        return;
      }
      case "edit":
        return this.edits.edit(document, target, command.gesture);
      case "save":
        await vscode.workspace.save(document.uri);
        return;
      case "undo":
      case "redo":
        return this.edits.go(document, command.type);
    }
  }

  private async select(place: Place, cell: Cell): Promise<void> {
    const found = await this.server.ask("maze/locate", place, { cell });
    const editor = visibleEditor(place.uri);
    if (!found || !editor) return;
    const range = toRange(found);
    moveCursor(editor, range);
    editor.setDecorations(this.marker, this.isActive ? [range] : []);
  }
}
