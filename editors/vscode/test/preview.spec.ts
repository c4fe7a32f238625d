import { expect } from "@playwright/test";
import { classic, mazeLsp, test } from "./workbench";

const MAZE = classic("four-way.maze");

test("the preview steps through the search, and a click on a wall edits the text", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": MAZE } });
  const preview = await code.openPreview();
  await expect(preview.counter).toHaveText("31 / 31");
  await preview.expectColour([8, 6], "path");

  await preview.press("First step");
  await expect(preview.stack).toHaveCount(0);
  for (let step = 0; step < 4; step++) await preview.press("Step forward");
  await expect(preview.stack).toHaveText(["(3,2)", "(2,2) S ↓", "(1,2) S ↓", "(1,1) E →"]);
  await expect(preview.caption).toHaveText("south of (2,2) is open: push (3,2)");
  await preview.expectColour([8, 6], "floor");
  await preview.press("Step back");
  await expect(preview.stack).toHaveText(["(2,2)", "(1,2) S ↓", "(1,1) E →"]);
  await preview.frame.getByRole("slider").fill("12");
  await expect(preview.caption).toHaveText("north of (2,6) is on the stack: no direction left, pop");
  await page.screenshot({ path: test.info().outputPath("playback.png") });
  await preview.frame.getByLabel("Speed").selectOption("100");
  await preview.press("Play");
  await expect(preview.counter).toHaveText("31 / 31");

  await preview.press("Draw");
  await preview.click([0, 1]);
  await code.expectText(MAZE.replace("##", "# "));
  await expect(code.editor.locator(".squiggly-warning")).toHaveCount(1);
  await expect(preview.frame.locator("#faults .warning")).toHaveCount(1);
  await expect(code.cell).toContainText("(0,1)");
});

test("each gesture is one undo, from the mouse or the keyboard, and the cursor goes both ways", async ({
  open,
  page,
}) => {
  const rows = (...inner: string[]) => ["#######", ...inner, "#######", ""].join("\n");
  const code = await open({ files: { "a.maze": rows("#S    #", "#     #", "#    E#") } });
  const preview = await code.openPreview();

  await preview.press("Draw");
  await preview.drag([1, 3], [3, 3]);
  await code.expectText(rows("#S #  #", "#  #  #", "#  # E#"));
  await expect(code.errors).toHaveCount(1);
  await expect(preview.verdict).toContainText(/no path/i);
  await preview.drag([3, 5], [3, 1]);
  await code.expectText(rows("#S #  #", "#  #  #", "#E #  #"));
  await expect(code.errors).toHaveCount(0);
  await expect(preview.frame.getByText("sealed off")).toBeVisible();

  await code.goTo(2, 1);
  await page.keyboard.press("Control+z");
  await code.expectText(rows("#S #  #", "#  #  #", "#  # E#"));
  await preview.canvas.press("Control+z");
  await code.expectText(rows("#S    #", "#     #", "#    E#"));

  await code.goTo(2, 1);
  await preview.expectCursor([2, 1]);
  await preview.canvas.focus();
  await expect(preview.canvas).toHaveAttribute("aria-label", "Maze, cursor: (2,1) floor");
  await preview.canvas.press("ArrowRight");
  await expect(code.cell).toContainText("(2,2)");
  await preview.canvas.press("Enter");
  await code.expectText(rows("#S    #", "# #   #", "#    E#"));
  await preview.canvas.press("ArrowRight");
  await preview.canvas.press("s");
  await code.expectText(rows("#     #", "# #S  #", "#    E#"));
  await expect(code.cell).toContainText("(2,3)");
});

test("thin walls are edited in their own layout, and the picture is exported", async ({ open }) => {
  const rooms = (middle: string) => `+---+---+\n| S     |\n${middle}\n| E     |\n+---+---+\n`;
  const code = await open({ files: { "a.maze": rooms("+---+   +") } });
  const preview = await code.openPreview();
  await expect(preview.verdict).toContainText("3 steps");

  await preview.frame.getByRole("radio", { name: "Distance" }).check();
  await expect(preview.frame.locator("#farthest")).toHaveText("3 steps from the start");
  await preview.press("Draw");
  await preview.click([2, 1]);
  await code.expectText(rooms("+   +   +"));
  await expect(preview.canvas).toHaveAttribute("aria-label", "Maze, cursor: opening south of (0,0)");
  await preview.frame.getByRole("radio", { name: "Shortest" }).check();
  await preview.expectColour([2, 1], "path");

  await code.exportPng("a.png");
});

test("the view stays where it was put, and a narrow pane is left to the maze", async ({ open, page }) => {
  const text = mazeLsp(["generate", "--rows=41", "--cols=41", "--seed=1"]);
  const code = await open({ files: { "a.maze": text } });
  const preview = await code.openPreview();
  const middle = [20, 20] as const;
  await preview.canvas.hover({ position: await preview.centre(middle) });
  for (let turn = 0; turn < 3; turn++) await page.mouse.wheel(0, -150);
  await expect.poll(async () => (await preview.centre([0, 0])).x).toBeLessThan(0);
  await preview.press("Zoom in");
  await preview.press("Draw");
  const place = await preview.centre(middle);
  const shown = await code.text();

  await preview.drag(middle, [20, 22]);
  await expect(code.tab("a.maze")).toHaveClass(/dirty/);
  await page.keyboard.press("Control+z");
  await code.expectText(shown);
  expect(await preview.centre(middle)).toEqual(place);

  await page.setViewportSize({ width: 900, height: 720 });
  await preview.press("Fit");
  const widths = () =>
    preview.canvas.evaluate((canvas) => ({ narrow: innerWidth < 320, spare: innerWidth - canvas.clientWidth }));
  await expect.poll(widths).toEqual({ narrow: true, spare: 0 });
  await expect(preview.stack.first()).toBeInViewport();
});

test("the preview outlasts a reload, and files open beside it", async ({ open, page }) => {
  const code = await open({ files: { "a.maze": MAZE, "empty.maze": "" } });
  const preview = await code.openPreview();
  await preview.click([3, 1]);
  await expect(page.locator(".editor-group-container.active .tab.active")).toContainText("Preview");
  await code.run("Maze: Solve");
  await code.expectText(classic("four-way.solved.maze"));
  await expect(page.locator(".editor-group-container.active .tab.active")).toContainText("Preview");
  await code.show("empty.maze");
  await expect(preview.frame.getByText("Type or paste a maze")).toBeVisible();

  await code.show("a.maze");
  await page.keyboard.press("Control+s");
  await expect(page.locator(".tab.dirty")).toHaveCount(0);
  // The address says to open one file, in place of what was open.
  await page.evaluate(() => {
    history.replaceState(null, "", location.href.replace(/&payload=.*/, ""));
  });
  await Promise.all([page.waitForEvent("load"), code.run("Developer: Reload Window")]);
  await expect(preview.verdict).toContainText("16 steps");
  await preview.expectColour([8, 6], "path");
});
