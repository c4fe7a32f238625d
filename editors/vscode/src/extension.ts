import * as vscode from "vscode";
import { chooseMaze, chooseSource } from "./choose-answer";
import { Cursor } from "./cursor";
import { isMaze, isServed, type Place, schemes } from "./documents";
import { uriOf, visibleEditor } from "./editors";
import { showError } from "./errors";
import { exportPicture } from "./export-picture";
import { adoptClaimedText, listHosts } from "./guests";
import { newMaze } from "./new-maze";
import { Overlay } from "./overlay";
import { Preview } from "./preview";
import { Server } from "./server";
import { startWhenOfUse } from "./starter";
import { showStatus } from "./status";
import { Subject } from "./subject";

let running: Server | undefined;

export function activate(context: vscode.ExtensionContext): void {
  locateSchema(context.extension);
  const server = (running = new Server(context));
  const overlay = new Overlay(context, server);
  const subject = new Subject(context);
  const preview = new Preview(context, server, subject);
  const cursor = new Cursor(context, server, () =>
    preview.isActive ? preview.editor : vscode.window.activeTextEditor,
  );
  showStatus(context, cursor);
  listHosts(context, cursor);
  adoptClaimedText(context, server);

  /** The maze that a command is about: the one at the cursor. A button in a title bar names its own file. */
  async function maze(uri: unknown): Promise<Place> {
    const named = uri instanceof vscode.Uri && schemes().includes(uri.scheme) ? uri : undefined;
    if (!named && preview.isActive) return (await subject.load()).place;
    // The tab knows best: in a comparison, the cursor may be in the old version.
    const found = named ?? uriOf(vscode.window.tabGroups.activeTabGroup.activeTab);
    const document = found && (await vscode.workspace.openTextDocument(found));
    if (document && isServed(document)) {
      const { maze, mazes } = await server.status(document.uri, visibleEditor(document.uri)?.selection.active);
      if (mazes > 0 || isMaze(document)) return { uri: document.uri, maze };
    }
    throw new Error(vscode.l10n.t("Open a maze first."));
  }

  function register(name: string, run: (...args: unknown[]) => unknown): vscode.Disposable {
    return vscode.commands.registerCommand(`maze.${name}`, async (...args: unknown[]) => {
      try {
        server.start("need");
        await run(...args);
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
    // The server's lens.
    register("showPreviewOf", async (uri, maze) => {
      const place = { uri: vscode.Uri.parse(String(uri)), maze: Number(maze) };
      await preview.moveCursorTo(place);
      preview.open(place);
    }),
    register("checkAnswer", async () => {
      const place = await chooseMaze(subject.recent);
      const source = place && (await chooseSource(place));
      if (source) preview.check(place, source);
    }),
    register("toggleOverlay", () => {
      overlay.toggle();
    }),
    register("exportPicture", async (uri) => exportPicture(server, await maze(uri))),
    register("new", () => {
      newMaze(server);
    }),
    register("restartServer", () => server.restart()),
    subject.onDidChange(cursor.refresh),
    cursor.onDidEnter((place) => {
      subject.follow(place);
    }),
    cursor.onDidSight(({ document, status }) => {
      if (document && status) preview.showCursor({ uri: document.uri, maze: status.maze }, status.cell);
    }),
  );
  startWhenOfUse(context, server);
}

export async function deactivate(): Promise<void> {
  await running?.stop();
}

/** TOML extensions read our manifest as it is in memory, and can't follow a relative path in it. */
function locateSchema({ packageJSON, extensionUri }: vscode.Extension<unknown>): void {
  const [rule] = (packageJSON as { contributes: { tomlValidation: [{ url: string }] } }).contributes.tomlValidation;
  rule.url = vscode.Uri.joinPath(extensionUri, rule.url).toString();
}
