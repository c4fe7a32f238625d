import * as fs from "node:fs";
import * as path from "node:path";
import { expect } from "@playwright/test";
import { argumentsOf, englishBundle, messagesIn, readBundle } from "./words";
import { classic, test } from "./workbench";

const inRoot = (name: string) => path.join(__dirname, "..", name);

test("each bundle has every message, no other, and the same arguments", () => {
  const english = englishBundle(messagesIn(inRoot("src"), inRoot("page")));
  expect(argumentsOf(readBundle(inRoot("l10n/bundle.l10n.zh-cn.json")))).toEqual(argumentsOf(english));

  const manifest = fs.readFileSync(inRoot("package.json"), "utf8");
  const keys = new Set(manifest.match(/(?<="%).+(?=%")/g));
  for (const name of ["package.nls.json", "package.nls.zh-cn.json"]) {
    expect(new Set(Object.keys(readBundle(inRoot(name))))).toEqual(keys);
  }
  expect(manifest).not.toMatch(/"(title|shortTitle|category|description|markdownDescription)": "[^%]/);
});

test("in a Chinese workbench, the commands and the preview are Chinese", async ({ open, page }) => {
  // A language pack sets this, and translates the workbench's own words too.
  await page.addInitScript(() => Object.assign(globalThis, { _VSCODE_NLS_LANGUAGE: "zh-cn" }));
  const code = await open({ files: { "a.maze": classic("four-way.maze").replace("##", "# ") } });
  await expect(code.verdict).toBeVisible();
  await code.run("迷宫: 打开预览");
  const preview = await code.preview();
  await expect(code.tab("预览 a.maze")).toBeVisible();
  await preview.press("第一步");
  for (let step = 0; step < 4; step++) await preview.press("下一步");
  await expect(preview.stack.nth(1)).toHaveText(/[东南西北] /);
  await expect(preview.frame.locator("#legend-path")).toHaveText("通路");
  await code.run("Problems: Focus on Problems View");
  await code.hover("#   #", "(");
});
