// The maze itself: walls, floor, path, dead ends and distances.

import type { Cell } from "../src/protocol";
import { addLine, type Pen } from "./pen";
import { COMPASS, DEAD_END, kindOf, PATH, type Samples, SEALED, WALL } from "./samples";

/** Rooms smaller than this many pixels are plain squares of colour. */
export const DETAILED_PITCH = 6;

export function drawGrid(pen: Pen, samples: Samples): void {
  if (samples.bytes.length === 0) return;
  if (samples.grid.scale > 1 || pen.viewport.pitch < DETAILED_PITCH) {
    drawPixels(pen, samples);
    return;
  }
  samples.forEach((cell, sample) => {
    if (samples.isRoom(cell)) pen.fill(pen.box(cell), pen.palette.grounds[sample] ?? "");
  });
  drawTextures(pen, samples);
  if (samples.grid.stride > 1) drawThinWalls(pen, samples);
  drawPath(pen, samples);
  drawDistances(pen, samples);
}

function drawPixels({ context, viewport, palette }: Pen, { bytes, width, height, grid }: Samples): void {
  const image = new ImageData(width, height);
  const pixels = new Uint32Array(image.data.buffer);
  for (let index = 0; index < bytes.length; index++) pixels[index] = palette.pixels[bytes[index] ?? 0] ?? 0;
  const buffer = new OffscreenCanvas(width, height);
  buffer.getContext("2d")?.putImageData(image, 0, 0);

  const { window, scale } = grid;
  const { zoom, corner } = viewport;
  const side = zoom * scale * devicePixelRatio;
  // Without smoothing, samples of one or two pixels would come out unequal, in stripes.
  context.imageSmoothingEnabled = side < 3 && !Number.isInteger(side);
  const source = [0, 0, window.cols / scale, window.rows / scale] as const;
  const [x, y] = [corner.x + window.col * zoom, corner.y + window.row * zoom];
  context.drawImage(buffer, ...source, x, y, window.cols * zoom, window.rows * zoom);
}

/** Crosses and hatching, so that dead ends and sealed floor differ by more than colour. */
function drawTextures(pen: Pen, samples: Samples): void {
  const { pitch } = pen.viewport;
  const [crosses, hatching] = [new Path2D(), new Path2D()];
  const arm = Math.max(1, pitch * 0.12);
  const stripes = Math.ceil(pitch / 12);
  samples.forEach((cell, sample) => {
    if (sample === DEAD_END && samples.isRoom(cell)) {
      const { x, y } = pen.viewport.centre(cell);
      addLine(crosses, { x: x - arm, y: y - arm }, { x: x + arm, y: y + arm });
      addLine(crosses, { x: x - arm, y: y + arm }, { x: x + arm, y: y - arm });
    } else if (sample === SEALED && samples.isRoom(cell)) {
      const { x, y, width, height } = pen.box(cell);
      for (let stripe = 0.5; stripe < stripes; stripe++) {
        const [right, down] = [(width * stripe) / stripes, (height * stripe) / stripes];
        addLine(hatching, { x: x + right, y }, { x, y: y + down });
        addLine(hatching, { x: x + width, y: y + down }, { x: x + right, y: y + height });
      }
    }
  });
  pen.stroke(hatching, pen.palette.get("hatch"), 0.75);
  pen.stroke(crosses, pen.palette.get("cross"), Math.max(1, pitch * 0.05));
}

function drawThinWalls(pen: Pen, samples: Samples): void {
  const colour = pen.palette.get("thin-wall");
  samples.forEach((cell, sample) => {
    if (sample === WALL) pen.fill(pen.box(cell), colour);
  });
}

function drawPath(pen: Pen, samples: Samples): void {
  const { viewport } = pen;
  const { stride } = samples.grid;
  const line = new Path2D();
  samples.forEach((cell, sample) => {
    const way = kindOf(sample) === PATH ? COMPASS[sample - PATH] : undefined;
    if (!way) return;
    const before: Cell = [cell[0] - way.down * stride, cell[1] - way.right * stride];
    addLine(line, viewport.centre(before), viewport.centre(cell));
  });
  // A diagonal crosses the corners of walls, which may be as bright as the line.
  if (stride === 1) pen.stroke(line, pen.palette.get("trail"), viewport.pitch * 0.4);
  pen.stroke(line, pen.palette.get("path"), Math.max(2, viewport.pitch * 0.2));
}

function drawDistances(pen: Pen, samples: Samples): void {
  const { heat } = samples.grid;
  if (!heat?.distances) return;
  const { pitch } = pen.viewport;
  const size = Math.min(pitch * 0.42, (pitch * 1.2) / String(heat.farthest).length);
  if (size < 7) return;
  const colour = pen.palette.get("on-heat");
  samples.forEach((cell, _, index) => {
    const distance = heat.distances?.[index];
    if (distance) pen.text(String(distance), pen.viewport.centre(cell), colour, size);
  });
}
