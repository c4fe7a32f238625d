// Builds the server as WebAssembly, for the extension and for the page in editors/web.

import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import type { BuildOptions } from "esbuild";

const TARGET = "wasm32-unknown-unknown";
const repository = path.resolve(import.meta.dirname, "../../..");
const folder = path.join(repository, "target/wasm");

export function canBuildWasm(): boolean {
  const args = ["--print", "target-libdir", "--target", TARGET];
  const { status, stdout } = spawnSync("rustc", args, { cwd: repository, encoding: "utf8" });
  return status === 0 && fs.existsSync(stdout.trim());
}

/** Gives a folder with the module and its loader. `$MAZE_LSP_WASM` names one that was built before. */
export function buildWasm(): string {
  if (process.env.MAZE_LSP_WASM) return path.resolve(process.env.INIT_CWD ?? ".", process.env.MAZE_LSP_WASM);
  if (!canBuildWasm()) throw new Error(`Rust has no WebAssembly target. Add it: rustup target add ${TARGET}`);
  const cargo = (command: string, args: string[]) =>
    execFileSync("cargo", [command, "--locked", "--target-dir", folder, ...args], {
      cwd: repository,
      stdio: "inherit",
    });
  const [module, bound] = [path.join(folder, TARGET, "release/maze_lsp.wasm"), path.join(folder, "bound")];
  // wasm-bindgen reads a section that stripping would remove.
  const profile = ["--release", "--config", "profile.release.strip='debuginfo'"];
  cargo("rustc", ["--lib", ...profile, "--no-default-features", "--target", TARGET, "--crate-type", "cdylib"]);
  cargo("run", ["--manifest-path", ".ci/bindgen/Cargo.toml", module, bound]);
  return bound;
}

/** Writes `server.wasm` into `out`, and gives esbuild's options for the workers that run it there. */
export function placeWasm(bound: string, out: string, hosts: ("browser" | "node")[]): BuildOptions {
  fs.cpSync(path.join(bound, "maze_lsp_bg.wasm"), path.join(out, "server.wasm"));
  return {
    entryPoints: hosts.map((host) => path.join(import.meta.dirname, `../worker/${host}.ts`)),
    outdir: out,
    alias: { "maze-lsp-wasm": path.join(bound, "maze_lsp.js") },
    external: ["node:worker_threads"],
    bundle: true,
    minify: true,
    target: "es2022",
  };
}
