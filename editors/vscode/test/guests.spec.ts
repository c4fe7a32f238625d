// Mazes in files of other languages, and several to a file.

import { expect } from "@playwright/test";
import { classic, test } from "./workbench";

const program = (row: string) => `#include <stdio.h>

int easy_maze[5][7] = {
    {1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 0, 0, 1},
    {1, 1, 1, 0, 1, 1, 1},
    {1, 0, 0, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1},
};
int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

int hard_maze[7][7] = {
    {1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 0, 1},
    {1, 0, 0, 0, 0, 0, 1},
    {${row}},
    {1, 0, 0, 0, 0, 0, 1},
    {1, 1, 1, 1, 1, 1, 1},
};

int main(void) { return easy_maze[1][1] + hard_maze[1][1]; }
`;
const PROGRAM = program("1, 0, 1, 1, 1, 1, 1");
const BLOCKED = program("1, 1, 1, 1, 1, 1, 1");
const ORDINARY = "def greet(name):\n    print(name)\n";
const MAZE = classic("four-way.maze");

test("the second maze of a C file is previewed, drawn in and undone", async ({ open, page }) => {
  const code = await open({ files: { "main.c": PROGRAM } });
  await expect(code.lenses).toHaveText([/6 steps.*Preview/, /16 steps.*Preview/]);
  await expect(code.language).toHaveText("C");

  const preview = await code.previewByLens(1);
  await expect(preview.which).toContainText(/Maze 2 of 2\s*hard/);
  await expect(preview.verdict).toContainText("16 steps");
  await preview.press("Draw");
  await preview.click([4, 1]);
  await code.expectText(BLOCKED);
  await expect(preview.verdict).toContainText("No path");
  await page.keyboard.press("Control+z");
  await code.expectText(PROGRAM);
  await expect(preview.verdict).toContainText("16 steps");

  await code.run("Maze: Toggle Solution Overlay");
  // Both mazes are painted, with the commas inside each run of cells.
  await expect.poll(() => code.overlay()).toEqual({ path: 15 + 41, deadEnd: 4 });
  await page.screenshot({ path: test.info().outputPath("source.png") });

  await code.goTo(4, 11);
  await expect(preview.which).toContainText(/Maze 1 of 2\s*easy/);
  await preview.expectCursor([1, 2]);
  await preview.press("Next maze");
  await expect(preview.which).toContainText("Maze 2 of 2");
  await expect(code.verdict).toContainText("Maze 2 of 2");
  await code.expectText(PROGRAM);
  await expect(code.notifications).toHaveCount(0);
});

test("a program's maze has a hover, but no squiggles until a comment claims it", async ({ open, page }) => {
  const code = await open({ files: { "main.c": BLOCKED } });
  await expect(code.lenses).toHaveText([/6 steps/, /No path/]);
  expect(await code.hover("{1, 1, 1, 0, 1, 1, 1}", "Read as")).toContain("6 steps");
  await expect(code.problems).toHaveText(/0\s+0/);

  await code.goTo(10, 0);
  await page.keyboard.insertText("// maze: start=1,1 exit=5,5");
  await expect(code.errors).toHaveCount(1);
  await expect(code.language).toHaveText("C");
  for (const key of ["Shift+Home", "Delete"]) await page.keyboard.press(key);
  await expect(code.errors).toHaveCount(0);
});

test("one setting turns it all off, and on again", async ({ open }) => {
  const code = await open({ files: { "main.c": `// maze: moves=4\n${BLOCKED}`, ".vscode/settings.json": "{}" } });
  await expect(code.lenses).toHaveCount(2);
  const preview = await code.openPreview();

  await code.change(".vscode/settings.json", JSON.stringify({ "maze.inOtherFiles": false }), null);
  await expect(preview.verdict).toHaveText("Open a maze to see it here.");
  await expect(code.lenses).toHaveCount(0);
  await expect(code.problems).toHaveText(/0\s+0/);
  await expect(code.previewButton).toHaveCount(0);

  await code.change(".vscode/settings.json", "{}", /6 steps/);
  await expect(code.lenses).toHaveCount(2);
  await expect(preview.verdict).toContainText("6 steps");
  await expect(code.notifications).toHaveCount(0);
});

test("the server starts only once a maze is pasted, and other files show nothing of it", async ({ open, page }) => {
  const code = await open({ files: { "a.py": ORDINARY, "b.py": ORDINARY } });
  await code.run("Developer: Show Running Extensions");
  await expect(page.locator(".runtime-extensions-editor .extension", { hasText: "Maze" })).toContainText("ms");
  await code.show("a.py");
  expect(code.serverStarts()).toBe(0);

  await code.goTo(2, 0);
  const rows = MAZE.trimEnd().split("\n");
  await page.keyboard.insertText(`level = [${rows.map((row) => `"${row}"`).join(",\n")}]`);
  await expect(code.lenses).toHaveText([/16 steps/]);
  await expect(code.previewButton).toBeVisible();
  await expect.poll(() => code.serverStarts()).toBe(1);

  await code.show("b.py");
  await expect(code.verdict).toBeHidden();
  await expect(code.previewButton).toHaveCount(0);
});

test("a missing server is not mentioned until there is a maze", async ({ open }) => {
  const code = await open({
    files: {
      "main.c": PROGRAM,
      "a.maze": MAZE,
      ".vscode/settings.json": JSON.stringify({ "maze.server.path": "/no/such/maze-lsp" }),
    },
  });
  await expect.poll(() => code.log()).toContain("no such program");
  await expect(code.notifications).toHaveCount(0);
  await code.show("a.maze");
  await expect(code.notifications).toContainText("no such program");
});

test("a language keeps its own highlights", async ({ open }) => {
  const code = await open({ files: { "main.c": PROGRAM } });
  await expect(code.lenses).toHaveCount(2);
  await code.goTo(2, 6);
  // With any provider of highlights, VS Code would not fall back on the word's other occurrences.
  await expect(code.editor.locator(".wordHighlightText")).toHaveCount(2);
});

test("plain text gets the lens, and with a comment it is a maze unless the user says otherwise", async ({ open }) => {
  const code = await open({
    files: {
      "plain.txt": MAZE,
      "claimed.txt": `The first level\n// maze: moves=4\n${MAZE}`,
      "notes.txt": "# Maze: what to hand in\n\nA report, and the code.\n",
    },
  });
  await expect(code.lenses).toHaveText([/16 steps.*Preview/]);
  await expect(code.language).toHaveText("Plain Text");

  await code.show("notes.txt");
  await expect(code.verdict).toBeHidden();
  await expect(code.language).toHaveText("Plain Text");

  await code.show("claimed.txt");
  await expect(code.language).toHaveText("Maze");
  await expect(code.lenses).toHaveText([/Solve/]);
  await code.run("Change Language Mode");
  await code.type("Plain Text");
  await code.pick("Plain Text");
  await expect(code.lenses).toHaveText([/Preview/]);
  await expect(code.language).toHaveText("Plain Text");
});

test("commands act on the maze at the cursor", async ({ open }) => {
  const [first, second] = ["#######\n#S   E#\n#######\n", "#####\n#S  #\n### #\n#E  #\n#####\n"];
  const code = await open({ files: { "two.maze": `${first}\n${second}` } });
  await expect(code.verdict).toContainText(/Maze 1 of 2.*4 steps/);
  await code.goTo(5, 2);
  await expect(code.verdict).toContainText(/Maze 2 of 2.*6 steps/);
  await code.run("Maze: Solve");
  await code.expectText(`${first}\n${second.replaceAll(" ", "*")}`);

  const preview = await code.previewByLens(0);
  await expect(preview.which).toContainText("Maze 1 of 2");
  await preview.click([1, 2]);
  await code.run("Maze: Solve");
  await code.expectText(`${first}\n${second}`.replaceAll(" ", "*"));
});
