import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import * as path from "node:path";
import { homeOf, install, type Package, RESULTS } from "./code-server";

/** Where the extension is installed in a home. */
export function extensionIn(home: string): string {
  const folder = path.join(home, "extensions");
  return path.join(folder, readdirSync(folder).find((name) => name.startsWith("maze-lsp.")) ?? "");
}

export const vsixOf = (name: Package) => path.join(RESULTS, `${name}.vsix`);

/** The tests use what users get: the packed extensions, with the servers inside them. */
export default function packageAndInstall(): void {
  const binary = process.env.MAZE_LSP_BINARY;
  mkdirSync(RESULTS, { recursive: true });
  for (const [name, options] of [
    ["universal", ["--target", "universal"]],
    ["native", binary ? ["--binary", binary] : []],
  ] as const) {
    const script = path.join(__dirname, "../scripts/package.mts");
    execFileSync(process.execPath, [script, "--out", vsixOf(name), ...options], { stdio: "inherit" });
    install(homeOf(name), vsixOf(name));
  }
}
