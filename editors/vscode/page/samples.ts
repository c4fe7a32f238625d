import type { Cell, Grid } from "../src/protocol";
import { covers } from "./viewport";

/** The first value of each kind of sample. docs/protocol.md has the table. */
export const FLOOR = 0x00;
export const SEALED = 0x10;
export const DEAD_END = 0x20;
export const PATH = 0x30;
export const HEAT = 0x80;
export const WALL = 0x0f;

/** The compass points, clockwise from north. */
export const COMPASS = [
  { name: "N", arrow: "↑", down: -1, right: 0 },
  { name: "NE", arrow: "↗", down: -1, right: 1 },
  { name: "E", arrow: "→", down: 0, right: 1 },
  { name: "SE", arrow: "↘", down: 1, right: 1 },
  { name: "S", arrow: "↓", down: 1, right: 0 },
  { name: "SW", arrow: "↙", down: 1, right: -1 },
  { name: "W", arrow: "←", down: 0, right: -1 },
  { name: "NW", arrow: "↖", down: -1, right: -1 },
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

  constructor(readonly grid: Grid) {
    const text = atob(grid.samples);
    const seen = new Uint8Array(256);
    this.bytes = new Uint8Array(text.length);
    for (let index = 0; index < text.length; index++) seen[(this.bytes[index] = text.charCodeAt(index))] = 1;
    seen.forEach((occurs, sample) => occurs && this.kinds.add(kindOf(sample)));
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

  /** Whether a path could stand in this cell, unlike a thin wall's slot or post. */
  isRoom([row, col]: Cell): boolean {
    return this.grid.stride === 1 || (row & col & 1) === 1;
  }

  isPost([row, col]: Cell): boolean {
    return this.grid.stride === 2 && ((row | col) & 1) === 0;
  }
}
