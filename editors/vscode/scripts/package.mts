// Builds the extension and its server, and packs them as a .vsix. A package for one platform has a native
// server, and the WebAssembly one to fall back on if Rust can build that. The universal one has only the latter.
//
//   --binary FILE   bundle this server instead of building one
//   --target NAME   the platform that it runs on, as vsce names it, or `universal` (default: this one)
//   --notices FILE  the notices of the server's libraries, from .ci/notices, for a package that others get
//   --out FILE      where to write the package (default: maze-lsp-TARGET.vsix)
//   --install       then install it with `code`, or with the program that $CODE names

import { execFileSync, execSync } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { parseArgs } from "node:util";
import { createVSIX } from "@vscode/vsce";
import { build } from "esbuild";
import schema from "../../maze.schema.json" with { type: "json" };
import manifest from "../package.json" with { type: "json" };
import { noticesOf } from "./notices.mts";
import { buildWasm, canBuildWasm, placeWasm } from "./wasm.mts";

const extension = path.dirname(import.meta.dirname);
const repository = path.resolve(extension, "../..");
const dist = path.join(extension, "dist");

const { values: options } = parseArgs({
  options: {
    binary: { type: "string" },
    target: { type: "string" },
    notices: { type: "string" },
    out: { type: "string" },
    install: { type: "boolean" },
  },
});
const host = `${process.platform}-${process.arch}`;
const target = options.target ?? host;
const isUniversal = target === "universal";
if (isUniversal && options.binary) throw new Error("--target universal takes no --binary");
if (!isUniversal && target !== host && !options.binary)
  throw new Error(`--target ${target} needs a --binary built for it`);

/** `npm run` changes folder, but paths on its command line are the caller's. */
const fromCaller = (file: string) => path.resolve(process.env.INIT_CWD ?? ".", file);
const binary = isUniversal ? undefined : options.binary ? fromCaller(options.binary) : buildServer();
const wasm = isUniversal || process.env.MAZE_LSP_WASM || canBuildWasm() ? buildWasm() : undefined;
const vsix = options.out ? fromCaller(options.out) : path.join(extension, `maze-lsp-${target}.vsix`);

fs.rmSync(dist, { recursive: true, force: true });
await bundle();
copyFiles();
writeManifest();
await createVSIX({
  cwd: dist,
  packagePath: vsix,
  target: isUniversal ? undefined : target,
  dependencies: false,
  allowMissingRepository: true,
});
if (options.install) install();

function buildServer(): string {
  const args = ["build", "--release", "--locked", "--bin=maze-lsp", "--message-format=json-render-diagnostics"];
  const messages = execFileSync("cargo", args, {
    cwd: repository,
    stdio: ["ignore", "pipe", "inherit"],
    encoding: "utf8",
    maxBuffer: Infinity,
  });
  // Only cargo knows where its target folder is.
  return String(JSON.parse(/"executable":(".+?")/.exec(messages)?.[1] ?? ""));
}

async function bundle(): Promise<void> {
  const common = {
    absWorkingDir: extension,
    bundle: true,
    minifyWhitespace: true,
    minifyIdentifiers: true,
    target: "es2022",
  };
  await build({ ...common, entryPoints: ["page/main.ts", "page/style.css"], outdir: "dist/page" });
  const bundleFor = (platform: "node" | "browser", outfile: string) =>
    build({
      ...common,
      entryPoints: ["src/extension.ts"],
      outfile,
      platform,
      format: "cjs",
      external: ["vscode"],
      loader: { ".html": "text" },
      metafile: true,
    });
  // It has every library that the other has.
  const { metafile } = await bundleFor("node", "dist/extension.js");
  fs.writeFileSync(path.join(dist, "THIRD-PARTY.txt"), noticesOf(extension, Object.keys(metafile.inputs)));
  if (!wasm) return;
  await bundleFor("browser", "dist/browser.js");
  await build(placeWasm(wasm, path.join(dist, "wasm"), ["node", "browser"]));
}

function copyFiles(): void {
  for (const file of [
    "README.md",
    "l10n",
    "media",
    "syntaxes",
    "../maze.schema.json",
    ...fs.readdirSync(extension).filter((file) => file.startsWith("package.nls.")),
  ]) {
    fs.cpSync(path.join(extension, file), path.join(dist, path.basename(file)), { recursive: true });
  }
  const licences = ["LICENSE-MIT", "LICENSE-APACHE"].map((file) =>
    fs.readFileSync(path.join(repository, file), "utf8"),
  );
  fs.writeFileSync(path.join(dist, "LICENSE.txt"), licences.join("\n\n"));
  fs.cpSync(path.join(repository, "LICENSE-FONT"), path.join(dist, "LICENSE-FONT.txt"));
  if (options.notices) fs.cpSync(fromCaller(options.notices), path.join(dist, "THIRD-PARTY.yml"));
  if (!binary) return;
  const server = path.join(dist, "server", target.startsWith("win32") ? "maze-lsp.exe" : "maze-lsp");
  fs.cpSync(binary, server, { dereference: true });
  fs.chmodSync(server, 0o755);
}

/** `maze.settings` gets its completions from the schema of maze.toml, so the keys are written once. */
function writeManifest(): void {
  const properties = schema.definitions;
  Object.assign(manifest.contributes.configuration.properties["maze.settings"], { properties });
  const packed = {
    ...manifest,
    browser: wasm && manifest.browser,
    imports: {},
    scripts: {},
    dependencies: {},
    devDependencies: {},
  };
  fs.writeFileSync(path.join(dist, "package.json"), JSON.stringify(packed, null, 2));
  fs.writeFileSync(path.join(dist, ".vscodeignore"), "");
}

function install(): void {
  const args = ["--install-extension", vsix, "--force"];
  const code = process.env.CODE ?? "code";
  try {
    // On Windows `code` is a batch file, which only a shell can run.
    if (process.platform === "win32") execSync(`"${code}" "${args.join('" "')}"`, { stdio: "inherit" });
    else execFileSync(code, args, { stdio: "inherit" });
  } catch {
    console.error(`Could not run ${code}. In VS Code, choose "Extensions: Install from VSIX..." and pick ${vsix}`);
    process.exitCode = 1;
  }
}
