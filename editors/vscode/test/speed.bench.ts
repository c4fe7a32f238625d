// Prints how long the editor and the preview take on large mazes. Run it with `npm run bench`.

import { expect } from "@playwright/test";
import type { Cell } from "../src/protocol";
import { report, watch } from "./timing";
import { mazeLsp, test } from "./workbench";

const ROUNDS = 20;

for (const side of [11, 1001, 4001]) {
  test(`${side}x${side}`, async ({ open, page }) => {
    test.setTimeout(600_000);
    // The exit goes in the top left corner, where its squiggle can be seen.
    const maze = mazeLsp(["generate", `--rows=${side}`, `--cols=${side}`, "--seed=1"]);
    const text = maze.replace(/[SE]/g, (glyph) => (glyph === "S" ? "E" : "S"));
    const solution = JSON.parse(mazeLsp(["solve", "-", "--format=json"], text)) as { path: Cell[] };
    const [row, col] = solution.path.at(-2) ?? [0, 0];

    const code = await open({ files: { "a.maze": text } });
    await expect(code.verdict).toContainText("Path");
    const opening = Date.now();
    const preview = await code.openPreview();
    await expect(preview.frame.locator("#legend-path")).toBeVisible();
    report("open the preview", [Date.now() - opening]);
    const body = preview.frame.locator("body");

    const [toSquiggle, toPreview]: [number[], number[]] = [[], []];
    await code.goTo(row, col + 1);
    for (let round = 0; round < ROUNDS; round++) {
      await page.keyboard.press("Shift+ArrowLeft");
      const [squiggle, picture] = [await watch(code.editor, ".squiggly-error"), await watch(body, "#verdict")];
      const typed = Date.now();
      await page.keyboard.type(round % 2 === 0 ? "#" : " ");
      toSquiggle.push((await squiggle()) - typed);
      toPreview.push((await picture()) - typed);
    }
    report("keystroke to squiggle", toSquiggle);
    report("keystroke to preview", toPreview);

    for (const [name, zooms] of [
      ["whole maze", 0],
      ["zoomed in", 12],
    ] as const) {
      for (let zoom = 0; zoom < zooms; zoom++) await preview.press("Zoom in");
      const times = [];
      for (let round = 1; round <= ROUNDS; round++) {
        const shown = await watch(body, "#counter");
        const moved = await preview.frame.getByRole("slider").evaluate(
          (slider: HTMLInputElement, share) => {
            slider.valueAsNumber = Number(slider.max) * share;
            slider.dispatchEvent(new Event("input"));
            return Date.now();
          },
          (round * 0.618) % 1,
        );
        times.push((await shown()) - moved);
      }
      report(`scrub, ${name}`, times);
      await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    }
  });
}
