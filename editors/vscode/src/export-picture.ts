import { homedir } from "node:os";
import * as path from "node:path";
import * as vscode from "vscode";
import type { Place } from "./documents";
import type { Server } from "./server";

const PICTURES = [
  { label: "SVG", description: "path and dead ends", format: "svg", view: "stack" },
  { label: "SVG", description: "shortest path", format: "svg", view: "shortest" },
  { label: "SVG", description: "unsolved", format: "svg", view: "unsolved" },
  { label: "PNG", description: "path and dead ends", format: "png", view: "stack" },
  { label: "PNG", description: "shortest path", format: "png", view: "shortest" },
  { label: "PNG", description: "unsolved", format: "png", view: "unsolved" },
  { label: "GIF", description: "the search, animated", format: "gif", view: "stack" },
] as const;

/** Saves what `maze-lsp render` would make of the text in the editor. */
export async function exportPicture(server: Server, place: Place): Promise<void> {
  const picture = await vscode.window.showQuickPick(PICTURES, { title: "Export Picture", matchOnDescription: true });
  if (!picture) return;
  const { label, format, view } = picture;

  // Drawn first, so that a refusal comes before the question where to save.
  const { data } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: "Drawing the maze", cancellable: true },
    (_, token) => server.ask("maze/render", place, { format, view }, token),
  );

  const { dir, name } = path.parse(place.uri.fsPath);
  const folder = dir || (vscode.workspace.workspaceFolders?.[0]?.uri.fsPath ?? homedir());
  const target = await vscode.window.showSaveDialog({
    title: "Export Picture",
    defaultUri: vscode.Uri.file(path.join(folder, `${name}${place.maze > 0 ? `-${place.maze + 1}` : ""}.${format}`)),
    filters: { [label]: [format] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, Buffer.from(data, "base64"));
  vscode.window.setStatusBarMessage(`Exported ${path.basename(target.fsPath)}`, 5000);
}
