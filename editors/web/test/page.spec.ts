import * as fs from "node:fs";
import * as path from "node:path";
import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";
import { argumentsOf, englishBundle, messagesIn, readBundle } from "../../vscode/test/words";
import { nameFor } from "../src/names";
import { folded, test } from "./site";

const inRepository = (name: string) => path.join(__dirname, "../../..", name);
const read = (name: string) => fs.readFileSync(inRepository(name), "utf8");
const linkOf = (text: string) => `#maze=${deflateSync(text).toString("base64url")}`;

const CLASSIC = read("examples/classic.maze");
const SHUT = "#####\n#S#E#\n#####\n";
const OPEN = "#####\n#S E#\n#####\n";

test("it solves, undoes, hovers and plays the search", async ({ site }) => {
  await site.open();
  await expect(site.verdict).toContainText("16 steps");
  await site.press("Solve");
  await site.expectText(read("tests/fixtures/classic/four-way.solved.maze"));
  await site.press("Undo");
  await site.expectText(CLASSIC);
  await expect((await site.hover(3)).getByAltText("The solved maze")).toBeInViewport({ ratio: 1 });

  await site.preview.getByRole("button", { name: "First step" }).click();
  await expect(site.preview.locator("#counter")).toHaveText(/\b0 \/ 31/);
  await site.preview.getByLabel("Speed").selectOption("100");
  await site.preview.getByRole("button", { name: "Play" }).click();
  await expect(site.preview.locator("#counter")).toHaveText("31 / 31");
});

test("a typed maze gets its fault, a fix mends it, and the preview draws in it", async ({ site, page }) => {
  await site.open();
  await site.editor.press("Control+a");
  await page.keyboard.type(SHUT);
  await expect(site.editor.locator(".cm-lintRange-error")).toHaveText("E");
  await site.faults.locator(".fix").first().click();
  await site.expectText(OPEN);
  await expect(site.faults).toHaveCount(0);

  await site.preview.getByRole("button", { name: "Draw" }).click();
  await site.clickCell(1, 2);
  await site.expectText(SHUT);
  await expect(site.verdict).toContainText("No path");
  await page.keyboard.press("Control+z");
  await site.expectText(OPEN);
});

test("Enter and Backspace add and remove no other blanks", async ({ site, page }) => {
  await site.open();
  await site.editor.press("Control+a");
  await page.keyboard.type("    #  \n    ");
  await page.keyboard.press("Backspace");
  await site.expectText("    #  \n   ");
});

test("every example has a maze, and Solve leaves a program valid", async ({ site, page }) => {
  await site.open();
  for (const [example, verdict] of [
    ["Eight directions", "to (11,15)"],
    ["Faults to mend", "No path"],
    ["Thin walls", "to (3,2)"],
    ["A random maze", "to (19,29)"],
    ["The textbook maze", "to (8,8)"],
    ["A maze in a C program", "to (5,7)"],
  ] as const) {
    await site.choose(example);
    await expect(site.verdict).toContainText(verdict);
    await page.screenshot({ path: test.info().outputPath(`${example}.png`) });
  }
  const program = await site.text();
  await site.press("Solve");
  await expect(site.notice).toContainText("Nothing was changed");
  await site.expectText(program);
});

test("a pasted program is known by its language, and a maze is not taken for one", () => {
  for (const [extension, text] of [
    ["c", "int maze[2][2] = {\n"],
    ["c", "const char *rows[] = {\n"],
    ["c", "class A {\n  static int[][] grid = {\n"],
    ["js", "const maze = [\n"],
    ["py", "maze = [\n"],
    ["py", 'MAZE = """\n'],
    ["go", "package main\n\nvar maze = [][]int{\n"],
    ["rs", "const MAZE: [[u8; 2]; 2] = [];\nfn main() {}\n"],
    ["md", "```\n###\n```\n"],
    ["maze", "[[1, 0],\n [0, 1]]\n"],
    ["maze", read("examples/eight-way.maze")],
  ] as const) {
    expect(nameFor(text), text).toBe(`untitled:text.${extension}`);
  }
});

test("an answer is judged, and again when the maze changes", async ({ site, page }) => {
  await site.open(linkOf(OPEN));
  await page.getByText("Check an Answer").click();
  await page.getByRole("textbox", { name: "Answer" }).fill("The path:\n(1,1) (1,2) (1,3)");
  await expect(site.preview.locator("#answer-verdict")).toHaveText("Valid");
  await site.paste("#####\n#S#E#\n#   #\n#####\n");
  await expect(site.preview.locator("#answer-verdict")).toHaveText("Wrong");
  await page.screenshot({ path: test.info().outputPath("wrong.png") });
  await site.preview.getByRole("button", { name: "Close the answer" }).click();
  await expect(page.getByRole("textbox", { name: "Answer" })).toBeHidden();
});

test("a link carries the text, and neither a link nor a reload loses any", async ({ site, page }) => {
  const text = `// 迷宫 🐭\n${OPEN}`;
  await site.open();
  await site.paste(text);
  await page.reload();
  await site.expectText(text);
  await site.press("Copy link");
  await expect(site.notice).toContainText("copied");
  const link = await page.evaluate(() => navigator.clipboard.readText());

  await site.paste(SHUT);
  await page.goto("about:blank");
  await page.goto(link);
  await site.expectText(text);
  await site.press("Undo");
  await site.expectText(SHUT);
  await page.reload();
  await site.expectText(SHUT);

  await page.goto(link.slice(0, -6));
  await expect(site.notice).toContainText("damaged");
  await site.expectText(SHUT);
});

test("text from a link stays text", async ({ site, page }) => {
  const markup = '<img src=x onerror="document.body.remove()"><a href=y>z</a>';
  const text = `// ${markup}\n// maze: wall=${markup}\n// maze: <u>=1\n#####\n#S<E#\n#\`  #\n#####\n\n${markup}\n${OPEN}`;
  await site.open(linkOf(text));
  await site.expectText(text);
  await expect(site.faults.filter({ hasText: "<u>" })).not.toHaveCount(0);
  await site.hover(4);
  const injected = 'img[src="x"], a[href="y"], u';
  await expect(page.locator(injected)).toHaveCount(0);
  await expect(site.preview.locator(injected)).toHaveCount(0);
});

test("a 1001×1001 maze can be edited, and a far larger one gets a message", async ({ site, page }) => {
  await site.open();
  await site.paste(folded(1001));
  await expect(site.verdict).toContainText("to (999,999)");
  for (const key of ["Control+Home", "ArrowDown", "ArrowRight", "ArrowRight", "Shift+ArrowRight", "#"]) {
    await page.keyboard.press(key);
  }
  await expect(site.verdict).toContainText("No path");
  await site.faults.locator(".fix").first().click();
  await expect(site.verdict).toContainText("to (999,999)");

  await site.paste(folded(3001));
  await expect(site.notice).toContainText("too large");
  await site.press("Close");
  await site.open(linkOf(folded(3001)));
  await expect(site.notice).toContainText("too large");
  await page.reload();
  await expect(site.verdict).toContainText("to (999,999)");
});

test("the server starts again after it fails, and the text stays", async ({ site, page }) => {
  await site.open();
  await page.workers()[0]?.evaluate(() =>
    setTimeout(() => {
      throw new Error("planted");
    }),
  );
  await expect(site.notice).toContainText("planted");
  await site.expectText(CLASSIC);
  await site.press("Shortest path");
  await expect(site.editor).toContainText("*");
});

test("the bundle has every message, no other, and the same arguments", () => {
  const extension = readBundle(inRepository("editors/vscode/l10n/bundle.l10n.zh-cn.json"));
  const own = messagesIn(inRepository("editors/web/src")).filter((message) => !(message in extension));
  const bundle = readBundle(inRepository("editors/web/l10n/bundle.l10n.zh-cn.json"));
  expect(argumentsOf(bundle)).toEqual(argumentsOf(englishBundle(own)));
});

for (const [device, viewport] of Object.entries({
  desktop: { width: 1280, height: 720 },
  phone: { width: 360, height: 740 },
})) {
  for (const [colorScheme, locale, solve, example, other] of [
    ["light", "en", "Solve", "Faults to mend", "中文"],
    ["dark", "zh-CN", "求解", "有问题的迷宫", "English"],
  ] as const) {
    test.describe(() => {
      test.use({ viewport, colorScheme, locale });
      test(`it fits a ${device}, ${colorScheme} and in ${locale}`, async ({ site, page }) => {
        await site.open();
        await site.press(solve);
        await expect(site.editor.locator(".deadEnd")).not.toHaveCount(0);
        await expect(site.preview.locator("html")).toHaveAttribute("lang", locale);
        await expect(site.preview.locator("body.vscode-dark")).toHaveCount(colorScheme === "dark" ? 1 : 0);
        await page.screenshot({ fullPage: true, path: test.info().outputPath("solved.png") });
        await site.hover(3);
        await page.screenshot({ path: test.info().outputPath("hover.png") });

        await site.choose(example);
        await expect(site.faults.locator(".fix")).not.toHaveCount(0);
        expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
        await page.screenshot({ fullPage: true, path: test.info().outputPath("faults.png") });
        await page.getByRole("link", { name: other }).click();
        await expect(page.locator("html")).not.toHaveAttribute("lang", locale);
        await site.expectText(read("examples/faults.maze"));
      });
    });
  }
}
