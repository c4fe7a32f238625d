import type { Area, Cell } from "../src/protocol";

export interface Point {
  x: number;
  y: number;
}

/** The size of a grid. Where `stride` is 2, walls are thin and a room is two cells across. */
export interface Shape {
  rows: number;
  cols: number;
  stride: number;
}

/** Room around a fitted maze, for the rulers and the list of faults. */
const MARGIN = { left: 34, right: 14, top: 24, bottom: 42 };
const LARGEST_FITTED_ROOM = 56;
const LARGEST_ROOM = 120;

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function sameCell(a: Cell | null, b: Cell | null): boolean {
  return a?.[0] === b?.[0] && a?.[1] === b?.[1];
}

export function covers(area: Area, [row, col]: Cell): boolean {
  return row >= area.row && row < area.row + area.rows && col >= area.col && col < area.col + area.cols;
}

/** Which part of the grid the canvas shows. Lengths are in CSS pixels. */
export class Viewport {
  shape: Shape = { rows: 0, cols: 0, stride: 1 };
  width = 0;
  height = 0;
  /** The side of a cell. */
  zoom = 1;
  /** Where the grid's top left corner is. */
  corner: Point = { x: 0, y: 0 };
  /** Until the user zooms or pans, the whole maze stays in view. */
  private fitted = true;

  /** The side of a room. */
  get pitch(): number {
    return this.zoom * this.shape.stride;
  }

  /** Cells to a sample, each way, so that a sample is never smaller than a pixel. */
  get scale(): number {
    return Math.ceil(1 / this.zoom);
  }

  update(change: Partial<Pick<Viewport, "shape" | "width" | "height">>): void {
    Object.assign(this, change);
    if (this.fitted) this.fit();
  }

  fit(): void {
    this.fitted = true;
    this.zoom = this.fittingZoom();
    this.corner = {
      x: Math.round((this.width + MARGIN.left - MARGIN.right - this.shape.cols * this.zoom) / 2),
      y: Math.round((this.height + MARGIN.top - MARGIN.bottom - this.shape.rows * this.zoom) / 2),
    };
  }

  zoomBy(factor: number, about: Point = { x: this.width / 2, y: this.height / 2 }): void {
    const zoom = clamp(this.zoom * factor, this.fittingZoom() / 2, LARGEST_ROOM / this.shape.stride);
    const shrink = 1 - zoom / this.zoom;
    this.zoom = zoom;
    this.pan((about.x - this.corner.x) * shrink, (about.y - this.corner.y) * shrink);
  }

  /** Some of the maze always stays in view. */
  pan(right: number, down: number): void {
    const kept = 24;
    this.fitted = false;
    this.corner = {
      x: clamp(this.corner.x + right, kept - this.shape.cols * this.zoom, this.width - kept),
      y: clamp(this.corner.y + down, kept - this.shape.rows * this.zoom, this.height - kept),
    };
  }

  shows(cell: Cell): boolean {
    const { x, y } = this.centre(cell);
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }

  /** Brings a cell to the middle, unless it is in view. */
  reveal(cell: Cell): void {
    const { x, y } = this.centre(cell);
    const shift = (at: number, length: number) => (at < 0 || at > length ? length / 2 - at : 0);
    const [right, down] = [shift(x, this.width), shift(y, this.height)];
    if (!this.fitted && (right || down)) this.pan(right, down);
  }

  centre([row, col]: Cell): Point {
    return { x: this.corner.x + (col + 0.5) * this.zoom, y: this.corner.y + (row + 0.5) * this.zoom };
  }

  /** The cell at a point, which may be off the grid. */
  cellAt({ x, y }: Point): Cell {
    return [Math.floor((y - this.corner.y) / this.zoom), Math.floor((x - this.corner.x) / this.zoom)];
  }

  contains(cell: Cell): boolean {
    return covers({ row: 0, col: 0, ...this.shape }, cell);
  }

  /** The cells in view, and a few more, whose lines may reach into it. */
  visible(): Area {
    const extra = 3;
    const [top, left] = this.cellAt({ x: 0, y: 0 });
    const [bottom, right] = this.cellAt({ x: this.width, y: this.height });
    const row = clamp(top - extra, 0, this.shape.rows);
    const col = clamp(left - extra, 0, this.shape.cols);
    return {
      row,
      col,
      rows: clamp(bottom + extra, row, this.shape.rows) - row,
      cols: clamp(right + extra, col, this.shape.cols) - col,
    };
  }

  private fittingZoom(): number {
    const zoom = Math.min(
      Math.max(16, this.width - MARGIN.left - MARGIN.right) / this.shape.cols,
      Math.max(16, this.height - MARGIN.top - MARGIN.bottom) / this.shape.rows,
      LARGEST_FITTED_ROOM / this.shape.stride,
    );
    // Whole pixels keep the cells equal.
    return zoom < 2 ? zoom : Math.floor(zoom * devicePixelRatio) / devicePixelRatio;
  }
}
