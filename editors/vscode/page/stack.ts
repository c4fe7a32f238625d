import type { Cell, Search } from "../src/protocol";
import { create, element, onClick } from "./dom";
import { COMPASS } from "./samples";
import { t } from "./words";

/** How many entries a frame holds. */
const PAGE = 50;

/** The solver's stack, top first, a page at a time. */
export class Stack {
  /** How many entries lie above the page. */
  skip = 0;
  private readonly panel = element("stack", HTMLElement);

  constructor(
    onPage: () => void,
    private readonly select: (cell: Cell) => void,
  ) {
    for (const [id, by] of [
      ["above", -PAGE],
      ["below", PAGE],
    ] as const) {
      onClick(id, () => {
        this.skip = Math.max(0, this.skip + by);
        element("scroller", HTMLElement).scrollTop = 0;
        onPage();
      });
    }
  }

  /** `labelLength` is that of the longest label in the maze, so that the panel keeps its width. */
  show(search: Search | null, labelLength: number): void {
    this.panel.hidden = !search;
    if (!search) return;
    const { depth, skip, entries } = search;
    this.panel.style.setProperty("--label-length", String(labelLength));
    element("depth", HTMLElement).textContent = String(depth);
    const below = depth - skip - entries.length;
    Object.assign(element("above", HTMLButtonElement), { hidden: skip === 0, textContent: t("{0} above", skip) });
    Object.assign(element("below", HTMLButtonElement), { hidden: below === 0, textContent: t("{0} below", below) });
    const items = entries.map(({ cell, label, direction }, index) => {
      const way = COMPASS.find(({ name }) => name === direction);
      const heading = create("span", "", way ? ` ${way.label} ${way.arrow}` : "");
      const item = create("li", skip + index === 0 ? "top" : "", create("span", "", label), heading);
      item.onclick = this.select.bind(this, cell);
      return item;
    });
    element("entries", HTMLOListElement).replaceChildren(...items);
  }
}
