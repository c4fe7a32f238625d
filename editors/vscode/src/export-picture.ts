import * as vscode from "vscode";
import { fromBase64 } from "./base64";
import { fileName, folderOf, type Place } from "./documents";
import type { Server } from "./server";

const PICTURES = [
  { label: "SVG", description: vscode.l10n.t("path and dead ends"), format: "svg", view: "stack" },
  { label: "SVG", description: vscode.l10n.t("shortest path"), format: "svg", view: "shortest" },
  { label: "SVG", description: vscode.l10n.t("unsolved"), format: "svg", view: "unsolved" },
  { label: "PNG", description: vscode.l10n.t("path and dead ends"), format: "png", view: "stack" },
  { label: "PNG", description: vscode.l10n.t("shortest path"), format: "png", view: "shortest" },
  { label: "PNG", description: vscode.l10n.t("unsolved"), format: "png", view: "unsolved" },
  { label: "GIF", description: vscode.l10n.t("the search, animated"), format: "gif", view: "stack" },
] as const;

/** Saves what `maze-lsp render` would make of the text in the editor. */
export async function exportPicture(server: Server, place: Place): Promise<void> {
  const picture = await vscode.window.showQuickPick(PICTURES, {
    title: vscode.l10n.t("Export Picture"),
    matchOnDescription: true,
  });
  if (!picture) return;
  const { label, format, view } = picture;

  // Drawn first, so that a refusal comes before the question where to save.
  const { data } = await vscode.window.withProgress(
    { location: vscode.ProgressLocation.Notification, title: vscode.l10n.t("Drawing the maze"), cancellable: true },
    (_, token) => server.ask("maze/render", place, { format, view }, token),
  );

  const folder = folderOf(place.uri);
  const stem = fileName(place.uri).replace(/(?<=.)\.[^.]*$/, "");
  const target = await vscode.window.showSaveDialog({
    title: vscode.l10n.t("Export Picture"),
    defaultUri: folder && vscode.Uri.joinPath(folder, `${stem}${place.maze > 0 ? `-${place.maze + 1}` : ""}.${format}`),
    filters: { [label]: [format] },
  });
  if (!target) return;
  await vscode.workspace.fs.writeFile(target, fromBase64(data));
  vscode.window.setStatusBarMessage(vscode.l10n.t("Exported {0}", fileName(target)), 5000);
}
