import { expect } from "@playwright/test";
import { classic, test } from "./workbench";

const MAZE = classic("four-way.maze");
const SOLVED = classic("four-way.solved.maze");

test("typing walls off the exit and frees it, the hover solves, and solving is one undo", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": MAZE } });
  await expect(code.verdict).toContainText("16 steps");
  await expect(code.errors).toHaveCount(0);

  await code.overtype(7, 8, "#");
  await code.overtype(8, 7, "#");
  await expect(code.errors).toHaveCount(1);
  await expect(code.verdict).toContainText(/no path/i);
  await code.overtype(8, 7, " ");
  await expect(code.errors).toHaveCount(0);
  await code.overtype(7, 8, " ");
  await code.expectText(MAZE);

  await code.goTo(3, 2);
  await expect(code.cell).toHaveText(/\(3,2\)/);
  expect(await code.hover("##### ## #", "#**#@@@# #")).toContain("16 steps");
  await page.screenshot({ path: test.info().outputPath("hover.png") });
  await page.keyboard.press("Escape");

  await code.act(/^Solve/);
  await code.expectText(SOLVED);
  await page.keyboard.press("Control+z");
  await code.expectText(MAZE);

  await code.run("Maze: Solve");
  await code.expectText(SOLVED);
  await code.run("Maze: Clear Marks");
  await code.expectText(MAZE);
});

test("the fix opens a wall, the overlay follows, and the lens solves", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": "######\n#S   #\n# ####\n# ####\n# #E##\n######\n" } });
  const lens = code.editor.locator(".codelens-decoration");
  await expect(code.errors).toHaveCount(1);
  await expect(lens).toContainText("No path");

  await code.run("Maze: Toggle Solution Overlay");
  await expect.poll(() => code.overlay()).toEqual({ path: 0, deadEnd: 7 });

  await code.goTo(4, 3);
  await code.act(/^Open/);
  await code.expectText("######\n#S   #\n# ####\n# ####\n#  E##\n######\n");
  await expect(code.errors).toHaveCount(0);
  await expect.poll(() => code.overlay()).toEqual({ path: 6, deadEnd: 3 });
  await page.screenshot({ path: test.info().outputPath("overlay.png") });

  await code.run("Maze: Toggle Solution Overlay");
  await expect.poll(() => code.overlay()).toEqual({ path: 0, deadEnd: 0 });

  await expect(lens).toContainText("5 steps");
  await lens.getByText("Solve", { exact: true }).click();
  await code.expectText("######\n#S@@@#\n#*####\n#*####\n#**E##\n######\n");
});

test("settings and maze.toml reach a file that is only associated with the language", async ({ open }) => {
  const code = await open({
    files: {
      "a.txt": "####\n#S##\n##E#\n####\n",
      ".vscode/settings.json": JSON.stringify({ "maze.settings": { moves: 8 } }),
    },
    settings: { "files.associations": { "*.txt": "maze" } },
  });
  await expect(code.verdict).toContainText("1 step");

  await code.change(".vscode/settings.json", "{}", /No path/);
  await expect(code.errors).toHaveCount(1);
  await code.change("maze.toml", "moves = 8\n", /1 step/);
  await expect(code.errors).toHaveCount(0);
});

test("New Maze opens a solvable maze of the size asked for", async ({ open, page }) => {
  const code = await open({ files: { "notes.txt": "No maze is open." } });
  await code.run("Maze: New Maze");
  await code.pick("prim");
  await expect(page.locator(".quick-input-box input")).toHaveValue("21x41");
  await page.locator(".quick-input-box input").fill("8x11");
  await page.keyboard.press("Enter");
  await expect(page.locator(".quick-input-message")).toContainText("the nearest that can");
  await page.locator(".quick-input-box input").fill("7x11");
  await page.keyboard.press("Enter");
  await expect(code.verdict).toContainText(/\d+ steps/);
  await expect.poll(() => code.text()).toMatch(/^#{11}\n#S.{8}#\n(#.{9}#\n){3}#.{8}E#\n#{11}\n$/);
});
