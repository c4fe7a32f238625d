import type { Cell } from "../src/protocol";
import type { Palette } from "./palette";
import type { Samples } from "./samples";
import type { Point, Viewport } from "./viewport";

export interface Box extends Point {
  width: number;
  height: number;
}

/** Draws on the canvas, in cells and in the theme's colours. */
export class Pen {
  constructor(
    readonly context: CanvasRenderingContext2D,
    readonly viewport: Viewport,
    readonly palette: Palette,
    private readonly samples: Samples,
  ) {}

  /** The space that a cell is drawn in. A thin wall is a bar from post to post. */
  box(cell: Cell): Box {
    const { zoom, pitch } = this.viewport;
    const bar = snap(Math.max(1, zoom * 0.26));
    const length = this.samples.isRoom(cell) ? pitch : pitch + bar;
    const [height = 0, width = 0] = this.samples.between(cell).map((isBetween) => (isBetween ? bar : length));
    const centre = this.viewport.centre(cell);
    const [x, y] = [snap(centre.x - width / 2), snap(centre.y - height / 2)];
    return { x, y, width: snap(centre.x + width / 2) - x, height: snap(centre.y + height / 2) - y };
  }

  fill({ x, y, width, height }: Box, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  outline({ x, y, width, height }: Box, colour: string, thickness: number, dash: number[] = []): void {
    const path = new Path2D();
    path.rect(x, y, width, height);
    this.stroke(path, colour, thickness, dash);
  }

  stroke(path: Path2D, colour: string, thickness: number, dash: number[] = []): void {
    Object.assign(this.context, { strokeStyle: colour, lineWidth: thickness, lineJoin: "round" });
    this.context.lineCap = dash.length > 0 ? "butt" : "round";
    this.context.setLineDash(dash);
    this.context.stroke(path);
  }

  /** Fills a shape, with a rim that parts it from whatever lies below. */
  badge(path: Path2D, colour: string): void {
    this.stroke(path, this.palette.get("floor"), 3);
    this.context.fillStyle = colour;
    this.context.fill(path);
  }

  text(text: string, { x, y }: Point, colour: string, size: number, weight = 400): void {
    this.context.font = `${weight} ${size}px ${this.palette.font}`;
    Object.assign(this.context, { fillStyle: colour, textAlign: "center", textBaseline: "alphabetic" });
    this.context.fillText(text, x, y + size * 0.36);
  }
}

/** The box, enlarged about its centre until it can be seen. */
export function atLeast(side: number, box: Box): Box {
  const [width, height] = [Math.max(side, box.width), Math.max(side, box.height)];
  return { x: box.x - (width - box.width) / 2, y: box.y - (height - box.height) / 2, width, height };
}

export function addLine(path: Path2D, from: Point, to: Point): void {
  path.moveTo(from.x, from.y);
  path.lineTo(to.x, to.y);
}

function snap(length: number): number {
  return Math.round(length * devicePixelRatio) / devicePixelRatio;
}
