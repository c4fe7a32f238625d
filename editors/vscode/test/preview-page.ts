import { expect, type FrameLocator, type Locator, type Page } from "@playwright/test";
import type { Cell } from "../src/protocol";

/** The preview's page, inside the workbench. */
export class PreviewPage {
  readonly frame: FrameLocator;
  readonly canvas: Locator;
  readonly verdict: Locator;
  readonly caption: Locator;
  readonly counter: Locator;
  readonly stack: Locator;
  readonly which: Locator;
  readonly answer: Locator;
  readonly answerVerdict: Locator;
  readonly judgedLines: Locator;

  constructor(private readonly page: Page) {
    this.frame = page.frameLocator("iframe.webview.ready").frameLocator("#active-frame");
    this.canvas = this.frame.locator("canvas");
    this.verdict = this.frame.getByRole("status");
    this.caption = this.frame.locator("#caption");
    this.counter = this.frame.locator("#counter");
    this.stack = this.frame.locator("#entries li");
    this.which = this.frame.getByRole("navigation");
    this.answer = this.frame.locator("#answer");
    this.answerVerdict = this.frame.locator("#answer-verdict");
    this.judgedLines = this.answer.locator(".judged");
  }

  async press(button: string): Promise<void> {
    await this.frame.getByRole("button", { name: button, exact: true }).click();
  }

  async click(cell: Cell): Promise<void> {
    await this.canvas.click({ position: await this.centre(cell) });
  }

  async drag(from: Cell, to: Cell): Promise<void> {
    await this.hold(from, to);
    await this.page.mouse.up();
  }

  /** Begins a drag, and keeps the button down. */
  async hold(from: Cell, to: Cell): Promise<void> {
    await this.canvas.hover({ position: await this.centre(from) });
    await this.page.mouse.down();
    await this.canvas.hover({ position: await this.centre(to) });
  }

  async expectCursor(cell: Cell): Promise<void> {
    await expect(this.canvas).toHaveAttribute("data-cursor", cell.join());
  }

  /** The style sheet's colour of this name. */
  colour(name: string): Promise<string> {
    return this.canvas.evaluate((it, name) => getComputedStyle(it).getPropertyValue(`--${name}`), name);
  }

  /** Waits until a cell has the colour of this name: in its middle, or this share of a cell away. */
  async expectColour(cell: Cell, name: string, [down, right]: Cell = [0, 0]): Promise<void> {
    const wanted = await this.colour(name);
    const colour = async () =>
      this.canvas.evaluate(
        (canvas: HTMLCanvasElement, { x, y }) => {
          const pixel = canvas.getContext("2d")?.getImageData(x, y, 1, 1).data ?? [];
          return `#${[...pixel.slice(0, 3)].map((part) => part.toString(16).padStart(2, "0")).join("")}`;
        },
        await this.centre([cell[0] + down, cell[1] + right]),
      );
    await expect.poll(colour).toBe(wanted);
  }

  async centre([row, col]: Cell): Promise<{ x: number; y: number }> {
    // A resize is noticed in one animation frame, and drawn in the next.
    const placement = await this.canvas.evaluate(async (canvas) => {
      for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
      return canvas.dataset.placement ?? "";
    });
    const { x, y, zoom } = JSON.parse(placement) as { x: number; y: number; zoom: number };
    return { x: x + (col + 0.5) * zoom, y: y + (row + 0.5) * zoom };
  }
}
