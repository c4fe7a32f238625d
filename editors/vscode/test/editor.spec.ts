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
  expect(await code.hover("##### ## #", "Read as")).toContain("16 steps");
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
  const lens = code.lenses;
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
  await lens.locator("a", { hasText: "Solve" }).click();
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

test("a folder's own settings count, as does a maze.toml above it, which holds its own faults", async ({
  open,
  page,
}) => {
  const diagonal = "####\n#S##\n##E#\n####\n";
  const code = await open({
    workspace: "both.code-workspace",
    files: {
      "eight/a.maze": diagonal,
      "eight/.vscode/settings.json": JSON.stringify({ "maze.settings": { moves: 8 } }),
      "four/b.maze": diagonal,
      "both.code-workspace": JSON.stringify({ folders: [{ path: "four" }, { path: "eight" }] }),
    },
  });
  await expect(code.verdict).toContainText("1 step");
  await code.show("b.maze");
  await expect(code.verdict).toContainText("No path");
  code.write("maze.toml", "moves = 8\n");
  await expect(code.verdict).toContainText("1 step");

  code.write("maze.toml", "moves = 8\n[[overrides]]\nfiles = '*.txt'\nmovs = 4\n");
  await code.run("Problems: Focus on Problems View");
  await page.locator(".markers-panel").getByText("did you mean").click();
  await expect(code.tab("maze.toml")).toBeVisible();
  await expect(page.locator('[id="status.editor.selection"]')).toContainText("Ln 4");
  await expect(code.errors).toHaveCount(1);
});

test("a version from git has no maze buttons", async ({ open, page }) => {
  const script = "git init -qb work; git add .; git -c user.name=test -c user.email= commit -qm a; echo >>a.maze";
  const code = await open({ files: { "a.maze": MAZE }, script });
  const button = code.previewButton;
  await expect(button).toBeVisible();
  await expect(page.locator(".statusbar")).toContainText("work*");
  await page.keyboard.press("Control+Shift+g");
  await code.chooseInMenu(page.locator(".scm-view .resource").first(), "Open File (HEAD)");
  await expect(page.locator(".tab.active")).toContainText("HEAD");
  await expect(button).toHaveCount(0);
});

test("New Maze opens a solvable maze of the size asked for, beside the preview", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": MAZE } });
  const preview = await code.openPreview();
  await preview.click([0, 0]);
  await code.run("Maze: New Maze");
  await code.pick("prim");
  await expect(page.locator(".quick-input-box input")).toHaveValue("21x41");
  await page.locator(".quick-input-box input").fill("2x11");
  await page.keyboard.press("Enter");
  await expect(page.locator(".quick-input-message")).toContainText("the nearest that can");
  await page.locator(".quick-input-box input").fill("7x11");
  await page.keyboard.press("Enter");
  await expect(preview.verdict).toContainText("to (5,9)");
  await expect(preview.canvas).toBeVisible();
  await expect(code.editor).toHaveClass(/\bfocused\b/);
  await expect.poll(() => code.text()).toMatch(/^#{11}\n#S.{8}#\n(#.{9}#\n){3}#.{8}E#\n#{11}\n$/);
});
