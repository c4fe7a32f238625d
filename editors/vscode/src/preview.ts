import * as path from "node:path";
import * as vscode from "vscode";
import html from "../page/index.html";
import { PREVIEW_TYPE, sameUri, visibleEditor } from "./editors";
import type { Command, FromPage, PageState, ToPage } from "./messages";
import { PreviewEdits } from "./preview-edits";
import type { Cell, FrameQuery, Target } from "./protocol";
import { messageOf, type Server, showError, toRange } from "./server";
import type { Subject } from "./subject";

/** The preview panel. It relays between its page and the server. */
export class Preview implements vscode.WebviewPanelSerializer<PageState | undefined> {
  private panel: vscode.WebviewPanel | undefined;
  private readonly edits: PreviewEdits;
  private cursor: Cell | null = null;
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
        if (!document || sameUri(document.uri, subject.uri)) this.post({ type: "changed" });
      }),
    );
  }

  get isActive(): boolean {
    return this.panel?.active ?? false;
  }

  /** The editor of the maze on show, if it is visible. */
  get editor(): vscode.TextEditor | undefined {
    return visibleEditor(this.subject.uri);
  }

  open(document: vscode.TextDocument): void {
    if (this.panel) {
      this.panel.reveal(undefined, true);
    } else {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      this.attach(vscode.window.createWebviewPanel(PREVIEW_TYPE, "Preview", place, { retainContextWhenHidden: true }));
    }
    this.subject.follow(document.uri);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    if (this.panel || !state) {
      panel.dispose();
    } else {
      this.attach(panel);
      if (state.uri) this.subject.follow(vscode.Uri.parse(state.uri));
    }
    return Promise.resolve();
  }

  showCursor(cell: Cell | null): void {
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
    });
    webview.onDidReceiveMessage((message: FromPage) => {
      this.receive(message);
    });
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [root] };
    webview.html = html
      .replaceAll("{{source}}", webview.cspSource)
      .replaceAll("{{root}}", webview.asWebviewUri(root).toString());
    this.announce();
  }

  private announce(): void {
    const { uri } = this.subject;
    if (this.panel) this.panel.title = uri ? `Preview ${path.posix.basename(uri.path)}` : "Preview";
    this.post({ type: "document", uri: uri?.toString() });
  }

  private post(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }

  private receive(message: FromPage): void {
    switch (message.type) {
      case "ready":
        this.announce();
        this.post({ type: "cursor", cell: this.cursor });
        break;
      case "query":
        void this.answer(message.query);
        break;
      case "select":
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

  private async answer(query: FrameQuery): Promise<void> {
    try {
      const document = await this.subject.document();
      this.edits.track(document);
      const frame = await this.server.ask("maze/frame", document, query);
      this.post({ type: "frame", frame, target: { uri: document.uri.toString(), version: frame.version } });
    } catch (error) {
      this.post({ type: "problem", problem: messageOf(error) });
    }
  }

  private async run(command: Command, target: Target): Promise<void> {
    const document = await this.subject.document().catch(() => undefined);
    // The preview has moved on since.
    if (document?.uri.toString() !== target.uri) return;
    switch (command.type) {
      case "select":
        return this.select(document, command.cell);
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

  private async select(document: vscode.TextDocument, cell: Cell): Promise<void> {
    const found = await this.server.ask("maze/locate", document, { cell });
    const editor = visibleEditor(document.uri);
    if (!found || !editor) return;
    const range = toRange(found);
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.setDecorations(this.marker, this.isActive ? [range] : []);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }
}
