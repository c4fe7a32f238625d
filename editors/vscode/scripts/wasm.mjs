// Builds the server as WebAssembly, for the extension and for the page in editors/web.

import { execFileSync, spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { homedir } from "node:os";
import * as path from "node:path";

const TARGET = "wasm32-unknown-unknown";
const repository = path.resolve(import.meta.dirname, "../../..");
const folder = path.join(repository, "target/wasm");

/** The environment of a Rust that has the target: the usual one, or that which .ci/run installs. */
export function wasmToolchain() {
  const cache = process.env.XDG_CACHE_HOME ?? path.join(homedir(), ".cache");
  const PATH = [path.join(cache, "maze-lsp-ci/wasm/bin"), process.env.PATH].join(path.delimiter);
  return [process.env, { ...process.env, PATH }].find((env) => {
    const args = ["--print", "target-libdir", "--target", TARGET];
    const { status, stdout } = spawnSync("rustc", args, { cwd: repository, env, encoding: "utf8" });
    return status === 0 && fs.existsSync(stdout.trim());
  });
}

/** Gives a folder with the module and its loader. `$MAZE_LSP_WASM` names one that was built before. */
export function buildWasm() {
  if (process.env.MAZE_LSP_WASM) return path.resolve(process.env.INIT_CWD ?? ".", process.env.MAZE_LSP_WASM);
  const env = wasmToolchain();
  if (!env) throw new Error(`Rust has no WebAssembly target. Add it: rustup target add ${TARGET}`);
  /** @param {string} command @param {string[]} args */
  const cargo = (command, args) =>
    execFileSync("cargo", [command, "--locked", "--target-dir", folder, ...args], {
      cwd: repository,
      env,
      stdio: "inherit",
    });
  const [module, bound] = [path.join(folder, TARGET, "release/maze_lsp.wasm"), path.join(folder, "bound")];
  // wasm-bindgen reads a section that stripping would remove.
  const profile = ["--release", "--config", "profile.release.strip='debuginfo'"];
  cargo("rustc", ["--lib", ...profile, "--no-default-features", "--target", TARGET, "--crate-type", "cdylib"]);
  cargo("run", ["--manifest-path", ".ci/bindgen/Cargo.toml", module, bound]);
  return bound;
}

/**
 * Writes `server.wasm` into `out`, and gives esbuild's options for the workers that run it there.
 * @param {string} bound @param {string} out @param {("browser" | "node")[]} hosts
 * @returns {import("esbuild").BuildOptions}
 */
export function placeWasm(bound, out, hosts) {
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
