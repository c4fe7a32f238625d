// Runs code-server, which is the VS Code workbench in a browser, on scratch folders.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import * as path from "node:path";
import { createInterface } from "node:readline";

export const RESULTS = path.join(__dirname, "../test-results");

export type Package = "native" | "universal";

/** The home of a code-server that has only this package. */
export const homeOf = (name: Package) => path.join(RESULTS, name);

function command(home: string, args: string[]) {
  const prefix = process.env.CODE_SERVER_PREFIX;
  if (!prefix) throw new Error("Set CODE_SERVER_PREFIX to where conda-forge's code-server is installed.");
  const entry = path.join(prefix, "share/code-server/out/node/entry.js");
  const folders = ["--user-data-dir", path.join(home, "data"), "--extensions-dir", path.join(home, "extensions")];
  const env = { ...process.env, EXTENSIONS_GALLERY: "{}", XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  return { node: path.join(prefix, "bin/node"), args: [entry, ...folders, ...args], env };
}

export function install(home: string, vsix: string): void {
  const { node, args, env } = command(home, ["--install-extension", vsix]);
  execFileSync(node, args, { env, stdio: "inherit" });
}

export async function serve(home: string, flags: string[]): Promise<{ host: string; stop: () => Promise<void> }> {
  const quiet = ["--disable-telemetry", "--disable-update-check", "--disable-proxy"];
  const { node, args, env } = command(home, ["--auth", "none", "--bind-addr", "127.0.0.1:0", ...quiet, ...flags]);
  const child = spawn(node, args, { env, detached: true, stdio: ["ignore", "pipe", "ignore"] });
  const exited = once(child, "exit");
  const stop = async () => {
    // Its process group holds the extension host and the language server too.
    if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
    await exited;
  };
  for await (const line of createInterface(child.stdout)) {
    const host = /listening on http:\/\/(127\.0\.0\.1:\d+)/.exec(line)?.[1];
    if (!host) continue;
    child.stdout.resume();
    return { host, stop };
  }
  throw new Error("code-server ended before it listened.");
}
