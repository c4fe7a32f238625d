import { expect } from "@playwright/test";
import { classic, mazeLsp, test } from "./workbench";

const UNSOLVABLE = classic("four-way.maze").replace("##### ## #", "######## #");

for (const [theme, wall] of [
  ["Light Modern", "#2d3748"],
  ["Dark Modern", "#5a667c"],
  ["Default High Contrast", "#ffffff"],
] as const) {
  test(`the preview draws each kind of maze in ${theme}`, async ({ open, page }) => {
    const code = await open({
      files: {
        "blocks.maze": mazeLsp(["generate", "--rows=15", "--cols=21", "--seed=3"]),
        "mouse.maze": mazeLsp(["generate", "--rows=16", "--cols=16", "--seed=3", "--loops=0.1", "--layout=thin"]),
        "unsolvable.maze": UNSOLVABLE,
      },
      settings: { "workbench.colorTheme": theme },
    });
    const preview = await code.openPreview();
    await expect.poll(() => preview.colour("wall")).toBe(wall);
    await preview.expectColour([0, 0], "wall");
    const ink = await code.editor.evaluate((editor) => getComputedStyle(editor).color);
    await expect(preview.verdict).toHaveCSS("color", ink);
    await page.screenshot({ path: test.info().outputPath("blocks.png") });

    for (const [name, shown] of [
      ["mouse", "(15,15)"],
      ["unsolvable", "No path"],
    ] as const) {
      await code.show(`${name}.maze`);
      await expect(preview.verdict).toContainText(shown);
      await page.screenshot({ path: test.info().outputPath(`${name}.png`) });
    }
    await expect(preview.frame.getByText("sealed off")).toBeVisible();
  });
}
