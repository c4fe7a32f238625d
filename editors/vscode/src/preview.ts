import * as path from "node:path";
import * as vscode from "vscode";
import html from "../page/index.html";
import type { FromPage, PageState, ToPage } from "./messages";
import type { Cell, FrameQuery } from "./protocol";
import { isMaze, messageOf, type Server, showError, toRange } from "./server";

const VIEW_TYPE = "maze.preview";

/** The preview panel. It shows the maze last worked in, and relays between its page and the server. */
export class Preview implements vscode.WebviewPanelSerializer<PageState | undefined> {
  private panel: vscode.WebviewPanel | undefined;
  private uri: vscode.Uri | undefined;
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
  ) {
    context.subscriptions.push(
      this.marker,
      vscode.window.registerWebviewPanelSerializer(VIEW_TYPE, this),
      vscode.window.onDidChangeActiveTextEditor((editor) => {
        editor?.setDecorations(this.marker, []);
        if (editor && isMaze(editor.document)) this.follow(editor.document.uri);
      }),
      server.onDidChange((document) => {
        if (!document || this.shows(document)) this.post({ type: "changed" });
      }),
    );
  }

  get isActive(): boolean {
    return this.panel?.active ?? false;
  }

  /** The editor of the maze on show, if it is visible. */
  get editor(): vscode.TextEditor | undefined {
    return vscode.window.visibleTextEditors.find((editor) => this.shows(editor.document));
  }

  /** The maze on show. It is opened again if the user has closed it. */
  async document(): Promise<vscode.TextDocument> {
    const open = vscode.workspace.textDocuments.find((document) => this.shows(document));
    const document = open ?? (this.uri?.scheme === "file" && (await vscode.workspace.openTextDocument(this.uri)));
    if (!document || !isMaze(document)) throw new Error("Open a maze to see it here.");
    return document;
  }

  open(document: vscode.TextDocument): void {
    if (this.panel) {
      this.panel.reveal(undefined, true);
    } else {
      const place = { viewColumn: vscode.ViewColumn.Beside, preserveFocus: true };
      this.attach(vscode.window.createWebviewPanel(VIEW_TYPE, "Preview", place, { retainContextWhenHidden: true }));
    }
    this.follow(document.uri);
  }

  deserializeWebviewPanel(panel: vscode.WebviewPanel, state: PageState | undefined): Promise<void> {
    if (this.panel || !state) {
      panel.dispose();
    } else {
      this.attach(panel);
      this.follow(vscode.Uri.parse(state.uri));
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
      this.panel = this.uri = undefined;
    });
    webview.onDidReceiveMessage((message: FromPage) => {
      this.receive(message);
    });
    webview.options = { enableScripts: true, enableForms: false, localResourceRoots: [root] };
    webview.html = html
      .replaceAll("{{source}}", webview.cspSource)
      .replaceAll("{{root}}", webview.asWebviewUri(root).toString());
  }

  private follow(uri: vscode.Uri): void {
    if (!this.panel || uri.toString() === this.uri?.toString()) return;
    this.uri = uri;
    this.panel.title = `Preview ${path.posix.basename(uri.path)}`;
    this.post({ type: "document", uri: uri.toString() });
  }

  private shows(document: vscode.TextDocument): boolean {
    return document.uri.toString() === this.uri?.toString();
  }

  private post(message: ToPage): void {
    void this.panel?.webview.postMessage(message);
  }

  private receive(message: FromPage): void {
    switch (message.type) {
      case "ready":
        if (this.uri) this.post({ type: "document", uri: this.uri.toString() });
        this.post({ type: "cursor", cell: this.cursor });
        break;
      case "query":
        void this.answer(message.query);
        break;
      case "select":
        this.enqueue((document) => this.select(document, message.cell));
        break;
      case "edit":
        this.enqueue((document) => this.server.ask("maze/edit", document, { gesture: message.gesture }));
        void this.commands.then(() => {
          this.post({ type: "edited" });
        });
        break;
      case "history":
        this.enqueue((document) => this.runInEditor(document, message.command));
    }
  }

  private async answer(query: FrameQuery): Promise<void> {
    try {
      this.post({ type: "frame", frame: await this.server.ask("maze/frame", await this.document(), query) });
    } catch (error) {
      this.post({ type: "frame", frame: null, problem: messageOf(error) });
    }
  }

  private enqueue(command: (document: vscode.TextDocument) => Promise<unknown>): void {
    this.commands = this.commands.then(async () => {
      try {
        await command(await this.document());
      } catch (error) {
        showError(error);
      }
    });
  }

  private async select(document: vscode.TextDocument, cell: Cell): Promise<void> {
    const found = await this.server.ask("maze/locate", document, { cell });
    const { editor } = this;
    if (!found || !editor) return;
    const range = toRange(found);
    editor.selection = new vscode.Selection(range.start, range.start);
    editor.setDecorations(this.marker, this.isActive ? [range] : []);
    editor.revealRange(range, vscode.TextEditorRevealType.InCenterIfOutsideViewport);
  }

  /** Undo and redo act on whichever editor has the focus, so lend it for a moment. */
  private async runInEditor(document: vscode.TextDocument, command: "undo" | "redo"): Promise<void> {
    await vscode.window.showTextDocument(document, this.editor?.viewColumn ?? vscode.ViewColumn.One);
    await vscode.commands.executeCommand(command);
    this.panel?.reveal();
  }
}
