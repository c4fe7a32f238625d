import type { Cell, Gesture, Target } from "../src/protocol";
import { DETAILED_PITCH } from "./draw-grid";
import { markerRadius } from "./draw-markers";
import type { Picture } from "./picture";
import { type Samples, WALL } from "./samples";
import { clamp, covers, type Point, sameCell } from "./viewport";

export interface Actions {
  select(cell: Cell): void;
  edit(gesture: Gesture, madeOn: Target): void;
  /** What a gesture would change now: nothing while drawing is off. */
  editable(): Target | undefined;
  /** Shows why nothing was changed. */
  pointToPencil(): void;
}

interface Drag {
  last: Point;
  /** Where it began, until it has gone too far to be a click. */
  click?: Point;
  /** Without one, the drag pans. */
  gesture?: Gesture;
  /** What the picture showed at the press. */
  target?: Target;
  /** A click that brings the focus here means no more than that. */
  hadFocus: boolean;
}

/** Turns the mouse, a pen or a finger into zooming, panning and gestures. */
export class Pointer {
  private drag: Drag | undefined;

  constructor(
    private readonly picture: Picture,
    private readonly actions: Actions,
  ) {
    const { canvas, viewport } = picture;
    canvas.onpointerdown = this.press.bind(this);
    canvas.onpointermove = this.move.bind(this);
    canvas.onpointerup = this.release.bind(this);
    canvas.ondblclick = () => {
      if (!actions.editable()) actions.pointToPencil();
    };
    canvas.onpointercancel = this.cancel.bind(this);
    canvas.onpointerleave = () => {
      picture.hover = null;
      picture.changed();
    };
    canvas.onwheel = (event) => {
      event.preventDefault();
      // A pinch arrives as a wheel with Ctrl held, in much smaller amounts.
      const amount = clamp(event.deltaY * (event.ctrlKey ? 5 : 1), -150, 150);
      viewport.zoomBy(Math.exp(-amount / 400), pointOf(event));
      picture.changed();
    };
  }

  cancel(): void {
    if (this.drag?.gesture) this.picture.gestures.delete(this.drag.gesture);
    this.drag = undefined;
    this.picture.changed();
  }

  private press(event: PointerEvent): void {
    this.cancel();
    const point = pointOf(event);
    const gesture = event.button === 0 ? this.gestureAt(point, event) : undefined;
    this.drag = { last: point, click: point, gesture, target: this.actions.editable(), hadFocus: document.hasFocus() };
    if (gesture) this.picture.gestures.add(gesture);
    this.picture.canvas.setPointerCapture(event.pointerId);
  }

  private move(event: PointerEvent): void {
    const { drag, picture } = this;
    const point = pointOf(event);
    picture.hover = null;
    if (drag) {
      if (drag.click && distance(point, drag.click) < 4) return;
      if (drag.gesture) this.extend(drag.gesture, drag.last, point);
      else picture.viewport.pan(point.x - drag.last.x, point.y - drag.last.y);
      this.drag = { ...drag, last: point, click: undefined };
    } else {
      const gesture = this.gestureAt(point, event);
      const cell = picture.viewport.cellAt(point);
      picture.hover = gesture && "cells" in gesture ? (gesture.cells[0] ?? null) : null;
      picture.canvas.style.cursor = !gesture ? "grab" : picture.hover ? "crosshair" : "move";
      picture.canvas.title = picture.faults.find(({ area }) => area && covers(area, cell))?.message ?? "";
    }
    picture.changed();
  }

  private release(): void {
    if (!this.drag) return;
    const { gesture, target, click, hadFocus } = this.drag;
    const { viewport } = this.picture;
    this.cancel();
    const drawn = gesture && "cells" in gesture ? gesture.cells.at(-1) : undefined;
    const cell = drawn ?? (click ? viewport.cellAt(click) : gesture && "to" in gesture ? gesture.to : undefined);
    if (!cell || !viewport.contains(cell)) return;
    // Undoing in the text brings its cursor back to here, and the view follows that cursor.
    this.actions.select(cell);
    if (gesture && target && (!click || (drawn && hadFocus))) {
      this.actions.edit(gesture, target);
      this.actions.select(cell);
    }
  }

  /** The gesture that a press here would begin. */
  private gestureAt(point: Point, { shiftKey }: PointerEvent): Gesture | undefined {
    const { samples, viewport } = this.picture;
    if (!samples || shiftKey || !this.actions.editable() || viewport.pitch < DETAILED_PITCH) return undefined;
    const isHit = (cell: Cell) => distance(point, viewport.centre(cell)) <= markerRadius(viewport);
    const { start, exits } = samples.grid;
    if (start && isHit(start)) return { kind: "start", to: start };
    const exit = exits.find(isHit);
    if (exit) return { kind: "exit", from: exit, to: exit };

    let cell = viewport.cellAt(point);
    if (samples.isPost(cell)) {
      const centre = viewport.centre(cell);
      const [down, right] = [point.y - centre.y, point.x - centre.x];
      const [row, col] = cell;
      cell = Math.abs(down) > Math.abs(right) ? [row + Math.sign(down), col] : [row, col + Math.sign(right)];
    }
    return toggleWall(samples, cell);
  }

  private extend(gesture: Gesture, from: Point, to: Point): void {
    const { samples, viewport } = this.picture;
    if (!samples) return;
    if ("to" in gesture) {
      gesture.to = samples.roomNear(viewport.cellAt(to));
      return;
    }
    // A quick drag skips cells between two events.
    const stops = Math.ceil((distance(from, to) / viewport.zoom) * 3);
    for (let stop = 1; stop <= stops; stop++) {
      const share = stop / stops;
      const cell = viewport.cellAt({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
      const isNew = !gesture.cells.some((other) => sameCell(other, cell));
      if (isNew && toggleWall(samples, cell)?.kind === gesture.kind) gesture.cells.push(cell);
    }
  }
}

/** The gesture that flips a cell, if a wall could stand there. */
export function toggleWall(samples: Samples, cell: Cell): Gesture | undefined {
  const { stride, start, exits } = samples.grid;
  const sample = samples.at(cell);
  if (sample === undefined || (stride > 1 && (samples.isRoom(cell) || samples.isPost(cell)))) return undefined;
  if (sample === WALL) return { kind: "erase", cells: [cell] };
  return [start, ...exits].some((end) => sameCell(end, cell)) ? undefined : { kind: "draw", cells: [cell] };
}

function pointOf(event: MouseEvent): Point {
  return { x: event.offsetX, y: event.offsetY };
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
