// Prints how long the page takes. Run it with `npm run bench`.

import { expect, type Locator } from "@playwright/test";
import { report } from "../../vscode/test/timing";
import { folded, test } from "./site";

const ROUNDS = 10;

/** The clock's time at the first frame in which something in `root` fits the selector. */
function timeOf(root: Locator, selector: string): Promise<number> {
  return root.evaluate(async (root, selector) => {
    while (!root.querySelector(selector)) await new Promise(requestAnimationFrame);
    return Date.now();
  }, selector);
}

test("from the first request to the first faults, with nothing cached", async ({ site, browser }) => {
  const [squiggled, listed]: [number[], number[]] = [[], []];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    // The page takes its own time, since asking it anything while it loads would slow it down.
    await page.addInitScript(() => {
      const seen = new Map<string, number>();
      new MutationObserver((_, observer) => {
        for (const selector of [".cm-lintRange", "#faults li"]) {
          if (!seen.has(selector) && document.querySelector(selector)) seen.set(selector, performance.now());
        }
        if (seen.size < 2) return;
        observer.disconnect();
        console.log(...seen.values());
      }).observe(document, { subtree: true, childList: true });
    });
    const logged = page.waitForEvent("console", (message) => message.type() === "log");
    await page.goto(site.url, { waitUntil: "commit" });
    const [squiggle = NaN, list = NaN] = (await logged).text().split(" ").map(Number);
    squiggled.push(squiggle);
    listed.push(list);
    await page.close();
  }
  report("first squiggles", squiggled);
  report("their list, with the fixes", listed);
});

test("1001x1001", async ({ site, page }) => {
  await site.open();
  await site.paste(folded(1001));
  await expect(site.verdict).toContainText("to (999,999)");
  for (const key of ["Control+Home", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight"]) {
    await page.keyboard.press(key);
  }
  const times = [];
  for (let round = 0; round < 2 * ROUNDS; round++) {
    await page.keyboard.press("Shift+ArrowLeft");
    const typed = Date.now();
    await page.keyboard.type(round % 2 ? " " : "#");
    times.push((await timeOf(site.preview.locator("body"), `[data-solvable="${String(round % 2 === 1)}"]`)) - typed);
  }
  report("keystroke to preview", times);
});
