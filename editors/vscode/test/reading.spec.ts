import { expect } from "@playwright/test";
import { test } from "./workbench";

const MOUSE = "WWWWWWWWW\nWM__W___W\nW_W_W_W_W\nW_W___W_W\nW_WWWWW_W\nW______CW\nWWWWWWWWW\n";
const DOUBTFUL = "1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1\n";

test("a maze in glyphs of its own is solved with no setting", async ({ open }) => {
  const code = await open({ files: { "mouse.maze": MOUSE } });
  await expect(code.verdict).toContainText("from (1,1) to (5,7)");
  await expect(code.errors).toHaveCount(0);
  await code.run("Maze: Insert Shortest Path");
  await code.expectText("WWWWWWWWW\nWM__W___W\nW*W_W_W_W\nW*W___W_W\nW*WWWWW_W\nW******CW\nWWWWWWWWW\n");
});

test("a doubtful grid asks how to read it, and one quick fix settles that", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": DOUBTFUL } });
  await code.run("Problems: Focus on Problems View");
  const doubt = page.locator(".markers-panel .monaco-list-row", { hasText: "ambiguous-reading" });
  await doubt.dblclick();
  await code.act(/^Take `0` as the wall(?!,)/);
  await expect(doubt).toHaveCount(0);
  await expect(code.verdict).toContainText("6 steps");
  expect(await code.text()).toContain(DOUBTFUL);
});
