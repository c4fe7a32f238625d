import * as vscode from "vscode";
import { uriOf } from "./editors";
import { exportPicture } from "./export-picture";
import { newMaze } from "./new-maze";
import { Overlay } from "./overlay";
import { Preview } from "./preview";
import { isMaze, Server, showError } from "./server";
import { StatusBar } from "./status";
import { Subject } from "./subject";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  locateSchema(context.extension);
  const server = (running = new Server(context));
  const overlay = new Overlay(context, server);
  const subject = new Subject(context);
  const preview = new Preview(context, server, subject);
  const status = new StatusBar(context, server, () =>
    preview.isActive ? preview.editor : vscode.window.activeTextEditor,
  );

  /** The maze that a command is about. A button in a title bar names its own. */
  async function maze(uri: unknown): Promise<vscode.TextDocument> {
    const named = uri instanceof vscode.Uri && uri.scheme === "file" ? uri : undefined;
    if (!named && preview.isActive) return subject.document();
    // The tab knows best: in a comparison, the cursor may be in the old version.
    const found = named ?? uriOf(vscode.window.tabGroups.activeTabGroup.activeTab);
    const document = found && (await vscode.workspace.openTextDocument(found));
    if (document && isMaze(document)) return document;
    throw new Error("Open a maze first.");
  }

  function register(name: string, run: (uri: unknown) => unknown): vscode.Disposable {
    return vscode.commands.registerCommand(`maze.${name}`, async (uri: unknown) => {
      try {
        await run(uri);
      } catch (error) {
        showError(error);
      }
    });
  }

  context.subscriptions.push(
    ...["solve", "path", "shortest", "clear"].map((action) =>
      register(action, async (uri) => server.act(await maze(uri), action)),
    ),
    register("openPreview", async (uri) => {
      preview.open(await maze(uri));
    }),
    register("toggleOverlay", () => {
      overlay.toggle();
    }),
    register("exportPicture", async (uri) => exportPicture(server, await maze(uri))),
    register("new", () => {
      newMaze(server);
    }),
    register("restartServer", () => server.restart()),
    subject.onDidChange(status.refresh),
    status.onDidLocate((cell) => {
      preview.showCursor(cell);
    }),
    // Granting trust also fires this, if it brings the workspace's setting into force.
    vscode.workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration("maze.server.path")) void server.restart();
    }),
  );
  void server.restart();
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

/** TOML extensions read our manifest as it is in memory, and can't follow a relative path in it. */
function locateSchema({ packageJSON, extensionUri }: vscode.Extension<unknown>): void {
  const [rule] = (packageJSON as { contributes: { tomlValidation: [{ url: string }] } }).contributes.tomlValidation;
  rule.url = vscode.Uri.joinPath(extensionUri, rule.url).toString();
}
