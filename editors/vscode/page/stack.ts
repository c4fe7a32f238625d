import type { Cell, Search } from "../src/protocol";
import { create, element, onClick } from "./dom";
import { COMPASS } from "./samples";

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
    for (const [id, count] of [
      ["above", skip],
      ["below", depth - skip - entries.length],
    ] as const) {
      Object.assign(element(id, HTMLButtonElement), { hidden: count === 0, textContent: `${count} ${id}` });
    }
    const items = entries.map(({ cell, label, direction }, index) => {
      const way = COMPASS.find(({ name }) => name === direction);
      const heading = create("span", "", way ? ` ${way.name} ${way.arrow}` : "");
      const item = create("li", skip + index === 0 ? "top" : "", create("span", "", label), heading);
      item.onclick = this.select.bind(this, cell);
      return item;
    });
    element("entries", HTMLOListElement).replaceChildren(...items);
  }
}
