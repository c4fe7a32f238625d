import { execFile } from "node:child_process";
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";
import { promisify } from "node:util";
import * as vscode from "vscode";
import which from "which";
import { messageOf } from "../errors";

/**
 * The native server to run: the setting's, else the bundled one. Without either it gives nothing if the
 * package has the WebAssembly server, and else the one on PATH.
 */
export async function findProgram(extension: vscode.Uri, log: vscode.LogOutputChannel): Promise<string | undefined> {
  const setting = vscode.workspace.getConfiguration("maze").get("server.path", "").trim();
  if (setting) {
    const named = await which(expand(setting), { nothrow: true });
    if (named && (await isServer(named, log))) return path.resolve(named);
    const problem = named
      ? vscode.l10n.t("{0} does not run as maze-lsp.", named)
      : vscode.l10n.t('maze.server.path names "{0}", and no such program exists.', setting);
    throw new Error(`${problem} ${vscode.l10n.t("Correct the setting, or clear it to use the bundled server.")}`);
  }
  const bundled = path.join(extension.fsPath, "server", process.platform === "win32" ? "maze-lsp.exe" : "maze-lsp");
  if (existsSync(bundled) && (await isServer(bundled, log))) return bundled;
  if (existsSync(path.join(extension.fsPath, "wasm"))) return undefined;
  const installed = await which("maze-lsp", { nothrow: true });
  if (installed && (await isServer(installed, log))) return path.resolve(installed);
  throw new Error(
    vscode.l10n.t(
      "No maze-lsp server runs here. Install the extension's universal package, put maze-lsp on PATH, or set maze.server.path.",
    ),
  );
}

/** Logs why not. The language client would only report a broken pipe, five times over. */
async function isServer(program: string, log: vscode.LogOutputChannel): Promise<boolean> {
  try {
    const { stdout } = await promisify(execFile)(program, ["--version"], { timeout: 20_000 });
    if (stdout.startsWith("maze-lsp ")) return true;
    throw new Error("it is another program");
  } catch (error) {
    log.warn(`${program} does not run as maze-lsp: ${messageOf(error)}`);
    return false;
  }
}

function expand(setting: string): string {
  if (/^~[/\\]/.test(setting)) return path.join(homedir(), setting.slice(1));
  if (path.isAbsolute(setting) || path.basename(setting) === setting) return setting;
  // Even the user's own setting must not run a program that an untrusted folder supplies.
  const folder = vscode.workspace.isTrusted ? vscode.workspace.workspaceFolders?.[0] : undefined;
  if (!folder) {
    throw new Error(
      vscode.l10n.t("A relative maze.server.path needs a trusted folder. Give a full path, or clear the setting."),
    );
  }
  return path.join(folder.uri.fsPath, setting);
}
