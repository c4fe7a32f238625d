// What stands on and around the maze: endpoints, faults, the cursor and the rulers.

import type { Cell, Fault, Gesture, Grid } from "../src/protocol";
import { atLeast, type Box, type Pen } from "./pen";
import type { Viewport } from "./viewport";

export function markerRadius(viewport: Viewport): number {
  return Math.max(6, viewport.pitch * (viewport.shape.stride === 1 ? 0.38 : 0.33));
}

export function drawMarkers(pen: Pen, grid: Grid, faults: Fault[]): void {
  const { palette } = pen;
  for (const cell of grid.mend) {
    const box = atLeast(7, pen.box(cell));
    pen.fill(box, palette.get("mend"));
    pen.outline(box, "black", 1.5, [4, 3]);
  }
  for (const exit of grid.exits) drawEndpoint(pen, "exit", exit);
  if (grid.start) drawEndpoint(pen, "start", grid.start);
  for (const fault of faults) drawFault(pen, fault);

  const { search } = grid;
  if (search?.top && search.step < search.steps) {
    const { x, y } = pen.viewport.centre(search.top);
    const ring = new Path2D();
    ring.arc(x, y, markerRadius(pen.viewport) * 0.8, 0, 2 * Math.PI);
    if (search.depth > 1) pen.badge(ring, palette.get("floor"));
    pen.stroke(ring, palette.get("path"), Math.max(2.5, pen.viewport.pitch * 0.14));
  }
}

/** The start is round and an exit is square. */
function drawEndpoint(pen: Pen, kind: "start" | "exit", cell: Cell): void {
  const centre = pen.viewport.centre(cell);
  const radius = markerRadius(pen.viewport);
  const shape = new Path2D();
  shape.roundRect(centre.x - radius, centre.y - radius, 2 * radius, 2 * radius, radius / (kind === "start" ? 1 : 4));
  pen.badge(shape, pen.palette.get(kind));
  pen.text(kind === "start" ? "S" : "E", centre, pen.palette.get("on-marker"), Math.max(9, radius * 1.2), 700);
}

function drawFault(pen: Pen, { severity, area }: Fault): void {
  if (!area) return;
  const first = pen.box([area.row, area.col]);
  const last = pen.box([area.row + area.rows - 1, area.col + area.cols - 1]);
  const [x, y] = [Math.min(first.x, last.x), Math.min(first.y, last.y)];
  const box: Box = atLeast(16, { x, y, width: last.x + last.width - x, height: last.y + last.height - y });
  const colour = pen.palette.get(`vscode-editor${severity === "error" ? "Error" : "Warning"}-foreground`);
  pen.outline(box, colour, 2);

  const corner = { x: box.x + box.width, y: box.y };
  const badge = new Path2D();
  badge.arc(corner.x, corner.y, 6, 0, 2 * Math.PI);
  pen.badge(badge, colour);
  pen.text("!", corner, pen.palette.get("on-marker"), 10, 700);
}

/** What a gesture will do, until the text has caught up with it. */
export function drawGesture(pen: Pen, gesture: Gesture): void {
  pen.context.globalAlpha = 0.7;
  if ("to" in gesture) {
    drawEndpoint(pen, gesture.kind, gesture.to);
  } else {
    const colour = pen.palette.get(gesture.kind === "draw" ? "wall" : "floor");
    for (const cell of gesture.cells) pen.fill(pen.box(cell), colour);
  }
  pen.context.globalAlpha = 1;
}

export function drawCursor(pen: Pen, cell: Cell): void {
  const box = atLeast(8, pen.box(cell));
  pen.outline(box, pen.palette.get("vscode-editor-background"), 4);
  pen.outline(box, pen.palette.get("vscode-editor-foreground"), 1.5);
}

export function drawHover(pen: Pen, cell: Cell): void {
  pen.outline(pen.box(cell), pen.palette.get("path"), 1.5);
}

/** The room that a ruler's longest number takes, in pixels. */
export function rulerWidth(grid: Grid | undefined): number {
  return 8 + 6 * Math.max(1, ...(grid?.last.match(/\d+/g) ?? []).map((number) => number.length));
}

/** Row and column numbers, beside the maze or along the canvas's edge. */
export function drawRulers(pen: Pen, grid: Grid): void {
  const { viewport, palette } = pen;
  const { corner, width, height } = viewport;
  const [left, top] = [Math.max(corner.x, rulerWidth(grid)), Math.max(corner.y, 18)];
  const [ground, ink] = [palette.get("vscode-editor-background"), palette.get("vscode-descriptionForeground")];
  if (corner.x < left) pen.fill({ x: 0, y: 0, width: left, height }, ground);
  if (corner.y < top) pen.fill({ x: 0, y: 0, width, height: top }, ground);

  for (const [col, label] of grid.across.marks) {
    const { x } = viewport.centre([0, col]);
    if (x >= left) pen.text(label, { x, y: top - 9 }, ink, 10);
  }
  for (const [row, label] of grid.down.marks) {
    const { y } = viewport.centre([row, 0]);
    if (y >= top) pen.text(label, { x: left - 5 - label.length * 3, y }, ink, 10);
  }
}
