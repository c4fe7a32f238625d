import { fromBase64 } from "../src/base64";
import type { Cell, Grid } from "../src/protocol";
import { clamp, covers } from "./viewport";
import { t } from "./words";

/** The first value of each kind of sample. docs/protocol.md has the table. */
export const FLOOR = 0x00;
export const SEALED = 0x10;
export const DEAD_END = 0x20;
export const PATH = 0x30;
export const HEAT = 0x80;
export const WALL = 0x0f;

/** The compass points, clockwise from north. */
export const COMPASS = [
  { name: "N", label: t("N"), arrow: "↑", down: -1, right: 0 },
  { name: "NE", label: t("NE"), arrow: "↗", down: -1, right: 1 },
  { name: "E", label: t("E"), arrow: "→", down: 0, right: 1 },
  { name: "SE", label: t("SE"), arrow: "↘", down: 1, right: 1 },
  { name: "S", label: t("S"), arrow: "↓", down: 1, right: 0 },
  { name: "SW", label: t("SW"), arrow: "↙", down: 1, right: -1 },
  { name: "W", label: t("W"), arrow: "←", down: 0, right: -1 },
  { name: "NW", label: t("NW"), arrow: "↖", down: -1, right: -1 },
];

export function kindOf(sample: number): number {
  return sample >= HEAT ? HEAT : sample & 0xf0;
}

/** A frame's picture, decoded. */
export class Samples {
  readonly bytes: Uint8Array;
  readonly width: number;
  readonly height: number;
  /** The kinds that occur. */
  readonly kinds = new Set<number>();
  private readonly rowsBetween: Set<number>;
  private readonly colsBetween: Set<number>;

  constructor(readonly grid: Grid) {
    this.bytes = fromBase64(grid.samples);
    const seen = new Uint8Array(256);
    for (const sample of this.bytes) seen[sample] = 1;
    seen.forEach((occurs, sample) => occurs && this.kinds.add(kindOf(sample)));
    this.rowsBetween = new Set(grid.down.between);
    this.colsBetween = new Set(grid.across.between);
    this.width = Math.ceil(grid.window.cols / grid.scale);
    this.height = Math.ceil(grid.window.rows / grid.scale);
  }

  /** Undefined outside the window, and while a sample stands for several cells. */
  at(cell: Cell): number | undefined {
    const { window, scale } = this.grid;
    if (scale > 1 || !covers(window, cell)) return undefined;
    return this.bytes[(cell[0] - window.row) * this.width + cell[1] - window.col];
  }

  /** Visits each cell of a picture at scale 1. */
  forEach(visit: (cell: Cell, sample: number, index: number) => void): void {
    const { row, col } = this.grid.window;
    this.bytes.forEach((sample, index) => {
      visit([row + Math.floor(index / this.width), col + (index % this.width)], sample, index);
    });
  }

  /** Whether the cell's row lies between rooms, and whether its column does. */
  between([row, col]: Cell): [row: boolean, col: boolean] {
    return [this.rowsBetween.has(row), this.colsBetween.has(col)];
  }

  /** Whether a path could stand in this cell, unlike a thin wall's slot or post. */
  isRoom(cell: Cell): boolean {
    return !this.between(cell).includes(true);
  }

  isPost(cell: Cell): boolean {
    return !this.between(cell).includes(false);
  }

  /** A room of the window that is as near to the cell as any. */
  roomNear([row, col]: Cell): Cell {
    const { window } = this.grid;
    const near = (line: number, first: number, count: number, between: Set<number>) => {
      const last = first + count - 1;
      const within = clamp(line, first, last);
      return between.has(within) ? within + (within < last ? 1 : -1) : within;
    };
    return [near(row, window.row, window.rows, this.rowsBetween), near(col, window.col, window.cols, this.colsBetween)];
  }
}
