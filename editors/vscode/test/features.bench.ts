// Prints how long each feature takes, at a usual size and at ten times that. Run it with `npm run bench -- features`.

import { expect, type Locator } from "@playwright/test";
import { report, watch } from "./timing";
import { mazeLsp, test } from "./workbench";

const ROUNDS = 6;

const SIZES = {
  usual: { rows: 21, cols: 41, times: 1 },
  tenfold: { rows: 67, cols: 129, times: 10 },
};

/** Reports the time from each action until `selector`'s matches are painted anew. */
async function time(
  name: string,
  [root, selector]: [Locator, string],
  act: (round: number) => Promise<unknown>,
  prepare?: (round: number) => Promise<unknown>,
): Promise<void> {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    await prepare?.(round);
    const painted = await watch(root, selector);
    const began = Date.now();
    await act(round);
    times.push((await painted()) - began);
  }
  report(name, times);
}

for (const name of ["native", "universal"] as const) {
  for (const [size, { rows, cols, times }] of Object.entries(SIZES)) {
    test(`${name}, ${size}`, async ({ open, page }) => {
      const maze = mazeLsp(["generate", `--rows=${rows}`, `--cols=${cols}`, "--seed=1"]);
      const array = (index: number) => `char *maze${index}[] = {\n"#####",\n"#S E#",\n"#####",\n};\n`;
      const part = (index: number) => array(index) + "int count(int n) { return n + 1; }\n".repeat(245);
      const output = "Searching...\n".repeat(100 * times);
      const code = await open({
        package: name,
        files: {
          "a.maze": maze,
          "glyphs.maze": maze.replaceAll("#", "W").replaceAll(" ", "_").replace("S", "M").replace("E", "C"),
          "chinese.maze": `// maze: language=zh\n${maze}`,
          "main.c": Array.from({ length: 2 * times }, (_, index) => part(index)).join(""),
        },
      });
      const press = page.keyboard.press.bind(page.keyboard);
      const verdict: [Locator, string] = [page.locator(".statusbar"), '[id$="maze.verdict"]'];
      const [right, down] = maze.split("\n")[1]?.[2] === " " ? [1, 0] : [0, 1];

      // Each round shuts the start in, or frees it.
      for (const [file, line, column, glyphs] of [
        ["glyphs.maze", 1 + down, 1 + right, "W_"],
        ["chinese.maze", 2 + down, 1 + right, "# "],
        ["main.c", 2, 3, "# "],
      ] as const) {
        await code.show(file);
        await expect(code.verdict).toContainText("(1,1)");
        await code.goTo(line, column + 1);
        const type = (round: number) => page.keyboard.type(glyphs.charAt(round % 2));
        await time(`keystroke to verdict, ${file}`, verdict, type, () => press("Shift+ArrowLeft"));
      }

      await code.show("a.maze");
      // A hidden hover keeps its text, so each round asks about another cell.
      const ask = async (round: number) => {
        await press("Escape");
        await expect(code.hoverBox).toHaveCount(0);
        await code.goTo(round % 2, 1);
        await press("Control+k");
      };
      await time("hover", [code.editor, ".monaco-hover .hover-row"], () => press("Control+i"), ask);

      await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
      const preview = await code.openPreview();
      const body = preview.frame.locator("body");
      await preview.press("Draw");
      await preview.canvas.focus();
      await press(right ? "ArrowRight" : "ArrowDown");
      await preview.expectCursor([1 + down, 1 + right]);
      await time("drawing a wall", [body, "#verdict"], () => press("Enter"));
      await time("undoing it", [body, "#verdict"], () => press("Control+z"));

      const moves = mazeLsp(["solve", "-", "--show=moves"], maze);
      const choose = async (round: number) => {
        await page.evaluate((text) => navigator.clipboard.writeText(text), output + (round % 2 ? "No path" : moves));
        await code.run("Maze: Check an Answer");
        await code.type("Clipboard");
        await expect(page.locator(".quick-input-list .focused")).toContainText("Clipboard");
      };
      await time("checking an answer", [body, "#answer-verdict"], () => press("Enter"), choose);
    });
  }
}
