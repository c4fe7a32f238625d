import { execFile } from "node:child_process";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import which from "which";

/** The server to run: the setting's, else the bundled one, else the one on PATH. */
export async function findServer(extensionPath: string): Promise<string> {
  const setting = vscode.workspace.getConfiguration("maze").get("server.path", "").trim();
  const candidates = setting ? [expand(setting)] : [path.join(extensionPath, "server", "maze-lsp"), "maze-lsp"];
  let problem = setting
    ? `maze.server.path names "${setting}", and no such program exists.`
    : "The maze-lsp server was not found.";
  for (const candidate of candidates) {
    const found = await which(candidate, { nothrow: true });
    if (found && (await isServer(found))) return path.resolve(found);
    if (found) problem = `${found} does not run as maze-lsp.`;
  }
  const advice = setting
    ? "Correct the setting, or clear it to use the bundled server."
    : "Install the extension's build for this platform, put maze-lsp on PATH, or set maze.server.path.";
  throw new Error(`${problem} ${advice}`);
}

/** The language client would only report a broken pipe, five times over. */
function isServer(program: string): Promise<boolean> {
  return promisify(execFile)(program, ["--version"], { timeout: 20_000 }).then(
    ({ stdout }) => stdout.startsWith("maze-lsp "),
    () => false,
  );
}

function expand(setting: string): string {
  if (/^~[/\\]/.test(setting)) return path.join(homedir(), setting.slice(1));
  if (path.isAbsolute(setting) || path.basename(setting) === setting) return setting;
  // Even the user's own setting must not run a program that an untrusted folder supplies.
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  if (!folder) {
    throw new Error("A relative maze.server.path needs a trusted folder. Give a full path, or clear the setting.");
  }
  return path.join(folder.uri.fsPath, setting);
}
