// Builds the extension and its server, and packs them as a .vsix for one platform.
//
//   --binary FILE   bundle this server instead of building one
//   --target NAME   the platform that it runs on, as vsce names it (default: this one)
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
if (target !== host && !options.binary) throw new Error(`--target ${target} needs a --binary built for it`);

/** `npm run` changes folder, but paths on its command line are the caller's. @param {string} file */
const fromCaller = (file) => path.resolve(process.env.INIT_CWD ?? ".", file);
const binary = options.binary ? fromCaller(options.binary) : buildServer();
const vsix = options.out ? fromCaller(options.out) : path.join(extension, `maze-lsp-${target}.vsix`);

fs.rmSync(dist, { recursive: true, force: true });
await bundle();
copyFiles();
writeManifest();
await createVSIX({ cwd: dist, packagePath: vsix, target, dependencies: false, allowMissingRepository: true });
if (options.install) install();

function buildServer() {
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

async function bundle() {
  const common = {
    absWorkingDir: extension,
    bundle: true,
    minifyWhitespace: true,
    minifyIdentifiers: true,
    target: "es2022",
  };
  await build({ ...common, entryPoints: ["page/main.ts", "page/style.css"], outdir: "dist/page" });
  const { metafile } = await build({
    ...common,
    entryPoints: ["src/extension.ts"],
    outdir: "dist",
    platform: "node",
    external: ["vscode"],
    loader: { ".html": "text" },
    metafile: true,
  });
  writeNotices(Object.keys(metafile.inputs));
}

/** The bundled libraries' licences ask to travel with their code. @param {string[]} inputs */
function writeNotices(inputs) {
  const libraries = new Set(inputs.flatMap((input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? []));
  const notices = [...libraries].sort().flatMap((library) => {
    const folder = path.join(extension, library);
    const licences = fs.readdirSync(folder).filter((file) => /^licen[cs]e/i.test(file));
    return licences.map((file) => `${path.basename(library)}\n\n${fs.readFileSync(path.join(folder, file), "utf8")}`);
  });
  fs.writeFileSync(path.join(dist, "THIRD-PARTY.txt"), notices.join("\n\n"));
}

function copyFiles() {
  for (const file of ["README.md", "media", "syntaxes", "../maze.schema.json"]) {
    fs.cpSync(path.join(extension, file), path.join(dist, path.basename(file)), { recursive: true });
  }
  const licences = ["LICENSE-MIT", "LICENSE-APACHE"].map((file) =>
    fs.readFileSync(path.join(repository, file), "utf8"),
  );
  fs.writeFileSync(path.join(dist, "LICENSE.txt"), licences.join("\n\n"));

  const server = path.join(dist, "server", target.startsWith("win32") ? "maze-lsp.exe" : "maze-lsp");
  fs.cpSync(binary, server, { dereference: true });
  fs.chmodSync(server, 0o755);
  fs.cpSync(path.join(repository, "LICENSE-FONT"), path.join(dist, "server", "LICENSE-FONT.txt"));
  if (options.notices) fs.cpSync(fromCaller(options.notices), path.join(dist, "server", "THIRD-PARTY.yml"));
}

/** `maze.settings` gets its completions from the schema of maze.toml, so the keys are written once. */
function writeManifest() {
  const properties = schema.definitions;
  Object.assign(manifest.contributes.configuration.properties["maze.settings"], { properties });
  const packed = { ...manifest, scripts: {}, dependencies: {}, devDependencies: {} };
  fs.writeFileSync(path.join(dist, "package.json"), JSON.stringify(packed, null, 2));
  fs.writeFileSync(path.join(dist, ".vscodeignore"), "");
}

function install() {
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
