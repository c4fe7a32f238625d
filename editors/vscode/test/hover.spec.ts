import * as fs from "node:fs";
import * as path from "node:path";
import { expect } from "@playwright/test";
import { mazeLsp, test } from "./workbench";

const example = (name: string) => fs.readFileSync(path.join(__dirname, "../../../examples", name), "utf8");

test("the hover shows the whole solution without scrolling, even under a fault", async ({ open, page }) => {
  const generated = mazeLsp(["generate", "--rows=21", "--cols=41", "--seed=1"]);
  const mazes = [
    { name: "classic", text: example("classic.maze"), line: 8, column: 8 },
    { name: "eight-way", text: example("eight-way.maze"), line: 12, column: 30 },
    { name: "new", text: generated, line: 1, column: 1 },
    { name: "thin", text: mazeLsp(["convert", "-", "--to", "thin"], generated), line: 1, column: 2 },
  ];
  const code = await open({ files: Object.fromEntries(mazes.map(({ name, text }) => [`${name}.maze`, text])) });
  for (const { name, line, column } of mazes) {
    await code.show(`${name}.maze`);
    await expect(code.verdict).toContainText("steps");
    await code.goTo(line, column);
    await expect(async () => {
      await page.keyboard.press("Escape");
      await page.keyboard.press("Control+k");
      await page.keyboard.press("Control+i");
      await expect(code.hoverBox.getByAltText("The solved maze")).toBeInViewport({ ratio: 1, timeout: 3000 });
      await expect(code.hoverBox.getByText(/^Path of/)).toBeInViewport({ ratio: 1, timeout: 1000 });
      await expect(code.hoverBox.getByText(/Read as/)).toBeInViewport({ ratio: 1, timeout: 1000 });
    }).toPass({ timeout: 45_000 });
    await page.screenshot({ animations: "disabled", path: test.info().outputPath(`${name}.png`) });
  }

  await code.openPreview();
  await code.hover("| S", "Read as");
  await expect(code.hoverBox.getByAltText("The solved maze")).toBeInViewport({ ratio: 1 });
  await page.screenshot({ animations: "disabled", path: test.info().outputPath("narrow.png") });
});
