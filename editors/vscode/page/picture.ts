import type { Cell, Fault, Frame, Gesture, Judgement } from "../src/protocol";
import { element } from "./dom";
import { drawAnswer, drawWrongStep } from "./draw-answer";
import { drawGrid } from "./draw-grid";
import { drawCursor, drawGesture, drawHover, drawMarkers, drawRulers } from "./draw-markers";
import { Palette } from "./palette";
import { Pen } from "./pen";
import { Samples } from "./samples";
import { Viewport } from "./viewport";
import { t } from "./words";

/** The canvas, and everything that is drawn on it. */
export class Picture {
  readonly canvas = element("picture", HTMLCanvasElement);
  readonly viewport = new Viewport();
  samples: Samples | undefined;
  faults: Fault[] = [];
  answer: Judgement | undefined;
  cursor: Cell | null = null;
  hover: Cell | null = null;
  /** Gestures that are under way, or that no frame shows yet. */
  readonly gestures = new Set<Gesture>();
  private palette = new Palette();
  private scheduled = false;

  /** `onChange` is called when the picture may need other cells than it has. */
  constructor(private readonly onChange: () => void) {
    new ResizeObserver(() => {
      this.viewport.update({ width: this.canvas.clientWidth, height: this.canvas.clientHeight });
      this.changed();
    }).observe(this.canvas);
    // VS Code announces a theme by setting classes and variables on these two.
    const theme = new MutationObserver(() => {
      this.palette = new Palette();
      this.changed();
    });
    for (const target of [document.body, document.documentElement]) theme.observe(target, { attributes: true });
  }

  show(frame: Frame | null): void {
    this.faults = frame?.faults ?? [];
    this.samples = frame?.grid ? new Samples(frame.grid) : undefined;
    if (frame?.grid) this.viewport.update({ shape: frame.grid });
    this.changed();
  }

  moveCursor(cell: Cell | null): void {
    this.cursor = cell;
    if (cell) this.viewport.reveal(cell);
    this.changed();
  }

  /** Call after changing anything that is drawn. */
  changed(): void {
    this.onChange();
    if (this.scheduled) return;
    this.scheduled = true;
    requestAnimationFrame(() => {
      this.scheduled = false;
      this.draw();
    });
  }

  private draw(): void {
    const { canvas, viewport, samples } = this;
    canvas.width = Math.round(viewport.width * devicePixelRatio);
    canvas.height = Math.round(viewport.height * devicePixelRatio);
    // Lets tools outside the page find a cell on the screen.
    canvas.dataset.placement = JSON.stringify({ ...viewport.corner, zoom: viewport.zoom });
    canvas.dataset.cursor = this.cursor?.join() ?? "";
    canvas.ariaLabel = samples?.grid.cursor ? t("Maze, cursor: {0}", samples.grid.cursor) : t("Maze");
    const context = canvas.getContext("2d");
    if (!context || !samples) return;
    context.scale(devicePixelRatio, devicePixelRatio);

    const pen = new Pen(context, viewport, this.palette, samples);
    drawGrid(pen, samples);
    if (this.answer) drawAnswer(pen, this.answer);
    if (this.cursor) drawCursor(pen, this.cursor);
    if (this.hover) drawHover(pen, this.hover);
    drawMarkers(pen, samples.grid, this.faults);
    if (this.answer?.wrong) drawWrongStep(pen, this.answer.wrong);
    for (const gesture of this.gestures) drawGesture(pen, gesture);
    drawRulers(pen, samples.grid);
  }
}
