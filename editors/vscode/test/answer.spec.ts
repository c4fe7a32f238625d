import { expect } from "@playwright/test";
import { test } from "./workbench";

const MAZE = "#########\n#S    # #\n# ### # #\n# #     #\n# # ### #\n#      E#\n#########\n";
const DOWN = "(1,1) (2,1) (3,1) (4,1) (5,1)";
const RIGHT = `${DOWN} (5,2) (5,3) (5,4) (5,5) (5,6) (5,7)`;
const THROUGH_WALL = "1,1 -> 1,2 -> 1,3 -> 2,3 -> 3,3 -> 3,4 -> 3,5 -> 3,6 -> 3,7 -> 4,7 -> 5,7";
const MARKUP = '<img src=x onerror="document.body.remove()"><b>Path</b>';

for (const theme of ["Light Modern", "Dark Modern"]) {
  test(`an output that repeats its maze is judged against the real one, in ${theme}`, async ({ open, page }) => {
    const output = (path: string) => `${MARKUP}\n${MAZE}\nThe path is:\n${path}\n`;
    const code = await open({
      files: { "a.maze": MAZE, "out.txt": output(THROUGH_WALL) },
      settings: { "workbench.colorTheme": theme, "workbench.editor.enablePreview": false },
    });
    await expect(code.verdict).toBeVisible();
    await code.show("out.txt");
    await expect(code.lenses).toHaveText([/Preview/]);
    const preview = await code.checkAnswer("a.maze", "All of out.txt");
    await expect(preview.answerVerdict).toHaveText("Wrong");
    await expect(code.tab("Preview a.maze")).toBeVisible();
    await expect(preview.answer).toContainText("step 3 goes from (1,3) to (2,3), which is a wall");
    await expect(preview.judgedLines).toHaveText([`11cells${THROUGH_WALL}`]);
    await expect(preview.answer.getByText(MARKUP)).toHaveCount(1);
    await expect(preview.answer.locator("img, b")).toHaveCount(0);
    await preview.expectColour([2, 3], "wrong", [0, -0.25]);
    await preview.expectColour([1, 2], "answer", [0.24, 0.24]);
    await preview.expectColour([1, 4], "path");
    await page.screenshot({ path: test.info().outputPath("wrong.png") });

    await expect(async () => {
      code.write("out.txt", output(RIGHT));
      await expect(preview.answerVerdict).toHaveText("Valid", { timeout: 3000 });
    }).toPass();
    await preview.expectColour([2, 3], "wall", [0, -0.25]);
    await preview.expectColour([5, 3], "answer", [0.24, 0.24]);
    await page.screenshot({ path: test.info().outputPath("valid.png") });
  });
}

test("a selection and the clipboard are judged, and again when the maze changes", async ({ open, page }) => {
  const code = await open({
    files: { "a.maze": MAZE, "runs.log": `Path: ${THROUGH_WALL}\nPath: ${RIGHT}\n` },
    settings: { "workbench.editor.enablePreview": false },
  });
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await expect(code.verdict).toBeVisible();
  await code.show("runs.log");
  await code.goTo(1, 0);
  await page.keyboard.press("Shift+End");
  const preview = await code.checkAnswer("Selection");
  await expect(preview.answer).toContainText("valid in 10 steps");
  await expect(preview.answer).toContainText("line 2 read as cells");

  await preview.press("Draw");
  await preview.click([3, 1]);
  await expect(preview.answer).toContainText("step 2 goes from (2,1) to (3,1), which is a wall");

  await page.evaluate(() => navigator.clipboard.writeText("Segmentation fault (core dumped)"));
  await code.checkAnswer("Clipboard");
  await expect(preview.answerVerdict).toHaveText("No answer");

  await preview.frame.getByLabel("Stack", { exact: true }).check();
  await expect(preview.answer).toBeHidden();
  await preview.frame.getByRole("radio", { name: "Answer" }).check();
  await preview.press("Close the answer");
  await expect(preview.counter).toBeVisible();
  await expect(preview.frame.getByRole("radio", { name: "Answer" })).toBeHidden();
});

test("a file is decoded as the maze's settings say", async ({ open }) => {
  const code = await open({
    files: { "a.maze": `// maze: encoding=gbk\n${MAZE}` },
    // "There is no path", in Chinese.
    script: String.raw`printf '\262\273\264\346\324\332\315\250\302\267\n' >gbk.out`,
  });
  await expect(code.verdict).toBeVisible();
  const preview = await code.checkAnswer("File…", "gbk.out");
  await expect(preview.answer).toContainText("it says there is no path, but one has 10 steps");
  await expect(preview.judgedLines).toContainText(["不存在通路"]);
});
