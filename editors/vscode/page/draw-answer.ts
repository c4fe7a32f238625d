// A checked answer, over the stack solver's path.

import type { Cell, Judgement } from "../src/protocol";
import { DETAILED_PITCH } from "./draw-grid";
import { markerRadius } from "./draw-markers";
import { addLine, type Pen } from "./pen";
import { COMPASS } from "./samples";
import { covers, type Point } from "./viewport";

/** It runs a little below and to the right of the solver's line, so that both show where they agree. */
function beside({ viewport }: Pen, cell: Cell): Point {
  const { x, y } = viewport.centre(cell);
  const shift = viewport.pitch < DETAILED_PITCH ? 0 : viewport.pitch * 0.24;
  return { x: x + shift, y: y + shift };
}

export function drawAnswer(pen: Pen, { path, rest, wrong }: Judgement): void {
  if (!path) return;
  const { viewport, palette } = pen;
  const [visible, colour] = [viewport.visible(), palette.get("answer")];
  const thickness = Math.max(1.5, viewport.pitch * 0.11);

  const line = new Path2D();
  let cell = path.start;
  let drawn: Point | undefined;
  for (const step of path.steps) {
    const { down = 0, right = 0 } = COMPASS[Number(step)] ?? {};
    const from = cell;
    cell = [from[0] + down * viewport.shape.stride, from[1] + right * viewport.shape.stride];
    if (!covers(visible, cell)) {
      drawn = undefined;
      continue;
    }
    const to = beside(pen, cell);
    if (!drawn) line.moveTo((drawn = beside(pen, from)).x, drawn.y);
    // From afar, most steps of a long path are shorter than a pixel.
    if (Math.abs(to.x - drawn.x) + Math.abs(to.y - drawn.y) >= 1) line.lineTo((drawn = to).x, to.y);
  }
  pen.stroke(line, colour, thickness);

  const dots = new Path2D();
  for (const dot of rest.filter((it) => covers(visible, it)).map((it) => beside(pen, it))) addLine(dots, dot, dot);
  pen.stroke(dots, colour, thickness * 1.7);

  if (!wrong) return;
  const step = new Path2D();
  addLine(step, beside(pen, cell), viewport.centre(wrong));
  pen.stroke(step, palette.get("wrong"), thickness, [thickness * 1.5, thickness]);
}

/** A cross on a disc, which shows on a wall and over an endpoint too. */
export function drawWrongStep(pen: Pen, cell: Cell): void {
  const { x, y } = pen.viewport.centre(cell);
  const radius = Math.max(7, markerRadius(pen.viewport) * 0.85);
  const [disc, cross] = [new Path2D(), new Path2D()];
  disc.arc(x, y, radius, 0, 2 * Math.PI);
  pen.badge(disc, pen.palette.get("wrong"));
  const arm = radius * 0.4;
  for (const slant of [arm, -arm]) addLine(cross, { x: x - arm, y: y - slant }, { x: x + arm, y: y + slant });
  pen.stroke(cross, pen.palette.get("on-marker"), radius * 0.24);
}
