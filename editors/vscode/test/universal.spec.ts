// The package that has only the WebAssembly server, and folders that are on no disk.

import * as fs from "node:fs";
import * as path from "node:path";
import { expect } from "@playwright/test";
import { buildSync } from "esbuild";
import { homeOf } from "./code-server";
import { extensionIn, vsixOf } from "./package";
import { classic, test } from "./workbench";

const MAZE = classic("four-way.maze");
const DIAGONAL = "####\n#S##\n##E#\n####\n";

/** Each host's worker, and the settings that choose that host. */
const HOSTS = {
  node: {},
  browser: { "remote.extensionKind": { "maze-lsp.maze-lsp": ["web"] } },
};

/** Leaves a host only its own files, so that a test can't pass in the other. */
function keepOnly(host: string, home: string): void {
  fs.rmSync(path.join(extensionIn(home), "wasm", host === "node" ? "browser.js" : "node.js"));
}

test("the universal package is under 3 MB, and has no native program", () => {
  expect(fs.statSync(vsixOf("universal")).size).toBeLessThan(3_000_000);
  expect(fs.readdirSync(extensionIn(homeOf("universal")))).not.toContain("server");
});

for (const [host, settings] of Object.entries(HOSTS)) {
  test(`in the ${host} host it finds faults, solves, draws, exports and follows maze.toml`, async ({ open, page }) => {
    const code = await open({
      package: "universal",
      settings,
      files: { "a.maze": MAZE, "week/b.maze": DIAGONAL, "maze.toml": "[[overrides]]\nfiles = 'week/'\nmoves = 8\n" },
      prepare: keepOnly.bind(null, host),
    });
    await expect(code.verdict).toContainText("16 steps");
    await code.hover("#   #", "Path of 16 steps");
    await code.run("Maze: Solve");
    await code.expectText(classic("four-way.solved.maze"));
    await code.run("Maze: Clear Marks");
    await code.expectText(MAZE);

    const preview = await code.openPreview();
    await preview.press("Draw");
    await preview.click([7, 5]);
    await preview.click([7, 8]);
    await expect(code.errors).toHaveCount(1);
    await expect(preview.verdict).toContainText("No path");
    await page.keyboard.press("Control+z");
    await page.keyboard.press("Control+z");
    await code.expectText(MAZE);

    await code.exportPng("a.png");

    await code.show("b.maze");
    await expect(code.verdict).toContainText("1 step");
    await code.change("maze.toml", "moves = 4\n", /No path/);
    await code.change("week/maze.toml", "moves = 8\n", /1 step/);
    await expect(code.notifications).toHaveCount(0);
  });

  test(`in the ${host} host the server starts again after it fails`, async ({ open }) => {
    const code = await open({
      package: "universal",
      settings,
      files: { "a.maze": DIAGONAL, "maze.toml": "moves = 8\n" },
      prepare(home) {
        keepOnly(host, home);
        // A panic is thrown from within the server, as this is when it would send a picture.
        const fault = `{const send=postMessage;globalThis.postMessage=(it)=>{if(it.includes('"data":"iVBOR'))throw Error("planted");send(it)}}`;
        fs.appendFileSync(path.join(extensionIn(home), "wasm", `${host}.js`), fault);
      },
    });
    await expect(code.verdict).toContainText("1 step");
    await code.run("Maze: Export Picture");
    await code.pick("PNG");
    await expect(code.notifications).not.toHaveCount(0);
    await code.overtype(2, 2, "#");
    await code.overtype(2, 1, "E");
    await expect(code.verdict).toContainText("to (2,1)");
    await code.overtype(2, 1, "#");
    await code.overtype(2, 2, "E");
    await expect(code.verdict).toContainText("1 step from (1,1) to (2,2)");
    await expect(await code.showLog()).toContainText("planted");
  });
}

test("a bundled server that won't start gives way to WebAssembly, and the log says why", async ({ open }) => {
  const code = await open({
    files: { "a.maze": MAZE },
    prepare(home) {
      fs.writeFileSync(path.join(extensionIn(home), "server/maze-lsp"), "#!/bin/sh\necho no libc >&2\nexit 1\n");
    },
  });
  await expect(code.verdict).toContainText("16 steps");
  await expect.poll(() => code.log()).toMatch(/no libc[^]*Starting the WebAssembly server/);
  await expect(code.notifications).toHaveCount(0);
});

function installVirtualFiles(home: string): void {
  const [source, folder] = [path.join(__dirname, "virtual-files"), path.join(home, "extensions/test.virtual-files")];
  buildSync({ entryPoints: [path.join(source, "extension.ts")], outdir: folder, format: "cjs" });
  fs.cpSync(path.join(source, "package.json"), path.join(folder, "package.json"));
  // Without its list, the workbench takes all that is in the folder.
  fs.rmSync(path.join(home, "extensions/extensions.json"));
}

for (const name of ["universal", "native"] as const) {
  test(`the ${name} package works in a virtual workspace, with its maze.toml`, async ({ open, page }) => {
    const grid = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n";
    const code = await open({
      package: name,
      scheme: "virtual",
      settings: { "files.associations": { "*.txt": "maze" } },
      files: { "a.maze": DIAGONAL, "grid.txt": grid, "maze.toml": "moves = 8\n" },
      prepare: installVirtualFiles,
    });
    await page.locator(".explorer-item", { hasText: "a.maze" }).dblclick();
    await expect(code.editor).toHaveAttribute("data-uri", /^virtual:/);
    await expect((await code.openPreview()).verdict).toContainText("1 step");

    await page.locator(".explorer-item", { hasText: "grid.txt" }).dblclick();
    await code.run("Problems: Focus on Problems View");
    const doubt = page.locator(".markers-panel .monaco-list-row", { hasText: "ambiguous-reading" });
    await doubt.dblclick();
    await code.act(/^Take `0` as the wall.*maze\.toml/);
    await expect(doubt).toHaveCount(0);
    expect(code.read("maze.toml")).toBe('moves = 8\n\n[[overrides]]\nfiles = "/grid.txt"\nwall = "0"\n');
  });
}
