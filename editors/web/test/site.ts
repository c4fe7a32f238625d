import * as path from "node:path";
import { test as base, expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import { context } from "esbuild";

/** Serves what was built. Each test also fails on an uncaught error, and on a request for anything but those files. */
export const test = base.extend<{ site: Site }>({
  site: async ({ page }, use) => {
    const server = await context({});
    const { port } = await server.serve({ servedir: path.join(__dirname, ".."), host: "127.0.0.1", port: 0 });
    // A published page is not at its site's root either.
    const url = `http://127.0.0.1:${port}/dist/`;
    const surprises: string[] = [];
    page.on("pageerror", ({ message }) => message !== "planted" && surprises.push(message));
    page.on("request", (request) => {
      const isFile = request.method() === "GET" && request.url().startsWith(url);
      if (!isFile) surprises.push(request.url());
    });
    await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
    await use(new Site(page, url));
    await server.dispose();
    expect(surprises).toEqual([]);
  },
});

/** A maze of one long corridor, folded to fill a square of odd side. */
export function folded(side: number): string {
  const wall = "#".repeat(side - 3);
  const inner = (row: number) => (row % 2 ? " ".repeat(side - 2) : row % 4 ? `${wall} ` : ` ${wall}`);
  const rows = Array.from({ length: side - 2 }, (_, row) => `#${inner(row + 1)}#\n`);
  return `${"#".repeat(side)}\n${rows.join("")}${"#".repeat(side)}\n`;
}

/** The page, driven as a user would. */
export class Site {
  readonly editor: Locator;
  readonly faults: Locator;
  readonly notice: Locator;
  readonly preview: FrameLocator;
  readonly verdict: Locator;

  constructor(
    readonly page: Page,
    readonly url: string,
  ) {
    this.editor = page.locator(".cm-content");
    this.faults = page.locator("#faults li");
    this.notice = page.getByRole("alert");
    this.preview = page.frameLocator("#preview");
    this.verdict = this.preview.getByRole("status");
  }

  async open(rest = ""): Promise<void> {
    await this.page.goto(this.url + rest);
    await expect(this.verdict).not.toBeEmpty();
  }

  press(button: string): Promise<void> {
    return this.page.getByRole("button", { name: button, exact: true }).click();
  }

  async choose(example: string): Promise<void> {
    await this.page.locator("#examples").selectOption({ label: example });
  }

  /** In place of all the text. */
  async paste(text: string): Promise<void> {
    await this.editor.focus();
    await this.page.evaluate((text) => navigator.clipboard.writeText(text), text);
    await this.page.keyboard.press("Control+a");
    await this.page.keyboard.press("Control+v");
  }

  /** The lines on the screen. */
  async text(): Promise<string> {
    return (await this.editor.locator(".cm-line").allTextContents()).join("\n");
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.text()).toBe(text);
  }

  async clickCell(row: number, col: number): Promise<void> {
    const canvas = this.preview.locator("canvas");
    const placement = (await canvas.getAttribute("data-placement")) ?? "";
    const { x, y, zoom } = JSON.parse(placement) as { x: number; y: number; zoom: number };
    await canvas.click({ position: { x: x + (col + 0.5) * zoom, y: y + (row + 0.5) * zoom } });
  }

  /** Gives the hover, once the mouse has rested on a line. */
  async hover(line: number): Promise<Locator> {
    const hover = this.page.locator(".cm-lsp-hover-tooltip");
    await expect(async () => {
      await this.page.mouse.move(0, 0);
      await this.editor
        .locator(".cm-line")
        .nth(line)
        .hover({ position: { x: 20, y: 10 } });
      await expect(hover).toBeVisible({ timeout: 3000 });
    }).toPass();
    return hover;
  }
}
