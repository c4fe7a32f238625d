// Builds the page in dist/.
//
//   --notices FILE  the notices of the server's libraries, from .ci/notices, for a page that others get

import * as fs from "node:fs";
import * as path from "node:path";
import { parseArgs } from "node:util";
import { build } from "esbuild";
import { noticesOf } from "../../vscode/scripts/notices.mts";
import { buildWasm, placeWasm } from "../../vscode/scripts/wasm.mts";

const web = path.dirname(import.meta.dirname);
const dist = path.join(web, "dist");
const { values: options } = parseArgs({ options: { notices: { type: "string" } } });

const read = (file: string) => fs.readFileSync(path.resolve(web, file), "utf8");

const wasm = buildWasm();
fs.rmSync(dist, { recursive: true, force: true });
await build(placeWasm(wasm, path.join(dist, "wasm"), ["browser"]));
const { metafile } = await build({
  absWorkingDir: web,
  entryPoints: {
    main: "src/main.ts",
    style: "src/style.css",
    "preview/main": "src/frame/main.ts",
    "preview/style": "src/frame/style.css",
  },
  outdir: "dist",
  loader: { ".maze": "text" },
  bundle: true,
  minify: true,
  target: "es2022",
  metafile: true,
});

const preview = read("../vscode/page/index.html").replaceAll("{{source}}", "'self'").replaceAll("{{root}}", ".");
const licences = ["LICENSE-MIT", "LICENSE-APACHE", "LICENSE-FONT"].map((file) => read(`../../${file}`));
licences.push(noticesOf(web, Object.keys(metafile.inputs)));
if (options.notices) licences.push(read(path.resolve(process.env.INIT_CWD ?? ".", options.notices)));
for (const [name, text] of Object.entries({
  "index.html": read("src/index.html"),
  "icon.svg": read("../vscode/media/file.svg"),
  "preview/index.html": preview,
  "licences.txt": licences.join("\n\n"),
})) {
  fs.writeFileSync(path.join(dist, name), text);
}
