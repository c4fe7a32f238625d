import { execFileSync } from "node:child_process";
import { mkdirSync } from "node:fs";
import * as path from "node:path";
import { install, RESULTS } from "./code-server";

/** The tests use what users get: the packed extension, with the server inside it. */
export default function packageAndInstall(): void {
  const vsix = path.join(RESULTS, "maze-lsp.vsix");
  const binary = process.env.MAZE_LSP_BINARY;
  const args = [path.join(__dirname, "../scripts/package.mjs"), "--out", vsix, ...(binary ? ["--binary", binary] : [])];
  mkdirSync(RESULTS, { recursive: true });
  execFileSync(process.execPath, args, { stdio: "inherit" });
  install(vsix);
}
