// The preview changes the maze that it shows, when it is meant to, and nothing else.

import * as fs from "node:fs";
import * as path from "node:path";
import { expect } from "@playwright/test";
import { test } from "./workbench";

const rows = (...inner: string[]) => ["#########", ...inner, "#########", ""].join("\n");
const A = rows("#S      #", "#       #", "#      E#");
const B = rows("#S     E#", "#       #", "#       #");

test("looking changes nothing, and neither does the click that brings the focus", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": A } });
  const preview = await code.openPreview();
  await preview.click([2, 2]);
  await preview.click([2, 3]);
  await preview.drag([2, 4], [2, 5]);
  for (const key of ["Enter", "s", "e", "0"]) await page.keyboard.press(key);

  await preview.press("Draw");
  await code.goTo(1, 1);
  await preview.click([2, 5]);
  await expect(code.cell).toContainText("(2,5)");
  // Gestures apply in order, so this one shows that none came before it.
  await preview.click([2, 6]);
  await code.expectText(rows("#S      #", "#     # #", "#      E#"));
});

test("it gives up a drag, follows a rename, and lets go of a maze that is closed", async ({ open, page }) => {
  const code = await open({
    files: { "b.maze": B, "a.maze": A, "notes.txt": "Notes" },
    settings: { "workbench.editor.enablePreview": false },
  });
  await code.show("a.maze");
  const preview = await code.openPreview();
  await preview.press("Draw");
  await expect(preview.verdict).toContainText("8 steps");

  await preview.hold([2, 2], [2, 4]);
  await page.keyboard.press("Control+1");
  await expect(code.editor).toHaveClass(/\bfocused\b/);
  await page.keyboard.press("Alt+1");
  await expect(preview.verdict).toContainText("6 steps");
  await page.mouse.up();
  await preview.drag([3, 1], [3, 2]);
  await code.expectText(rows("#S     E#", "#       #", "###     #"));
  await expect(page.locator(".tab.dirty")).toHaveText(["b.maze"]);
  await page.keyboard.press("Control+s");
  await expect(page.locator(".tab.dirty")).toHaveCount(0);

  await code.goTo(0, 0);
  await code.show("notes.txt");
  await code.rename("b.maze", "c.maze");
  await expect(code.tab("Preview c.maze")).toBeVisible();
  await expect(preview.verdict).toContainText("6 steps");

  await preview.click([0, 0]);
  await code.tab("c.maze").click({ button: "middle" });
  await expect(preview.verdict).toContainText("8 steps");
  await code.tab("a.maze").click({ button: "middle" });
  await expect(preview.verdict).toHaveText("Open a maze to see it here.");
  await preview.drag([2, 2], [2, 4]);
  await code.run("File: Save All");
  expect(fs.readFileSync(path.join(code.folder, "a.maze"), "utf8")).toBe(A);
  await expect(code.notifications).toHaveCount(0);
});

test("quick gestures and quick undos all count, and no key reaches the text", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": A } });
  const preview = await code.openPreview();
  await preview.click([2, 1]);
  await page.keyboard.press("d");
  for (let wall = 0; wall < 7; wall++) for (const key of ["Enter", "ArrowRight"]) await page.keyboard.press(key);
  await code.expectText(rows("#S      #", "#########", "#      E#"));

  for (let undo = 0; undo < 6; undo++) for (const key of ["Control+z", "x"]) await page.keyboard.press(key);
  await code.expectText(rows("#S      #", "##      #", "#      E#"));
  for (const key of ["Control+y", "Control+Shift+z", "Control+s"]) await page.keyboard.press(key);
  const saved = () => fs.readFileSync(path.join(code.folder, "a.maze"), "utf8");
  await expect.poll(saved).toBe(rows("#S      #", "####    #", "#      E#"));
  await expect(code.notifications).toHaveCount(0);
});

test("a read-only editor is left as it is", async ({ open }) => {
  const code = await open({ files: { "a.maze": A }, settings: { "files.readonlyInclude": { "**/a.maze": true } } });
  const preview = await code.openPreview();
  await preview.press("Draw");
  await preview.drag([2, 2], [2, 4]);
  await expect(code.notifications.filter({ hasText: "The editor is read-only" })).toBeVisible();
  await code.run("Maze: Solve");
  await expect(code.notifications.filter({ hasText: "Nothing was changed: the editor is read-only" })).toBeVisible();
  await code.expectText(A);
});
