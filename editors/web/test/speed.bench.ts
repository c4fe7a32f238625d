// Prints how long the page takes. Run it with `npm run bench`.

import { expect, type Locator } from "@playwright/test";
import { folded, test } from "./site";

const ROUNDS = 10;

function report(name: string, times: number[]): void {
  times.sort((a, b) => a - b);
  console.log(`${name}: median ${times[times.length >> 1]?.toFixed()} ms, worst ${times.at(-1)?.toFixed()} ms`);
}

/** The clock's time at the first frame in which the element's text fits the pattern. */
function timeOf(element: Locator, pattern: string): Promise<number> {
  return element.evaluate(async (element, pattern) => {
    while (!RegExp(pattern).test(element.textContent)) await new Promise(requestAnimationFrame);
    return Date.now();
  }, pattern);
}

test("from the first request to the first faults, with nothing cached", async ({ site, browser }) => {
  const times = [];
  for (let round = 0; round < ROUNDS; round++) {
    const page = await browser.newPage();
    await page.goto(site.url, { waitUntil: "commit" });
    times.push((await timeOf(page.locator("#faults"), ".")) - (await page.evaluate(() => performance.timeOrigin)));
    await page.close();
  }
  report("first faults", times);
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
    times.push((await timeOf(site.verdict, round % 2 ? "^Path" : "^No path")) - typed);
  }
  report("keystroke to preview", times);
});
