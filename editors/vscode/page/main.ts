// Keeps the page in step with the server. It asks for one frame at a time, always for what the
// controls want by then.

import type { FromPage, PageState, ToPage } from "../src/messages";
import type { Cell, Frame, FrameQuery, Gesture, View } from "../src/protocol";
import { element, onClick } from "./dom";
import { handleKey } from "./keys";
import { Picture } from "./picture";
import { Playback } from "./playback";
import { type Actions, Pointer } from "./pointer";
import { Stack } from "./stack";
import { showFaults, showLegend, showVerdict } from "./summary";

const host = acquireVsCodeApi<PageState>();
const post: (message: FromPage) => void = host.postMessage.bind(host);

let view: View = "stack";
/** The last query, as JSON. It is forgotten when its answer goes out of date. */
let asked: string | undefined;
let waiting = false;
/** Gestures sent to the server, oldest first. */
const sent: Gesture[] = [];
/** Gestures that the text holds, and the picture will once it is up to date. */
const applied: Gesture[] = [];

const drawButton = element("draw", HTMLButtonElement);
const actions: Actions = {
  select,
  edit(gesture) {
    sent.push(gesture);
    picture.gestures.add(gesture);
    picture.changed();
    post({ type: "edit", gesture });
  },
  isDrawing: () => drawButton.ariaPressed === "true",
};
const picture = new Picture(ask);
const pointer = new Pointer(picture, actions);
const stack = new Stack(ask, select);
const playback = new Playback(() => {
  stack.skip = 0;
  ask();
});

function select(cell: Cell): void {
  picture.moveCursor(cell);
  post({ type: "select", cell });
}

function ask(): void {
  if (waiting) return;
  const { viewport } = picture;
  const query: FrameQuery = {
    view,
    window: viewport.visible(),
    scale: viewport.scale,
    step: playback.step,
    skip: stack.skip,
  };
  const key = JSON.stringify(query);
  if (key === asked) return;
  [asked, waiting] = [key, true];
  post({ type: "query", query });
}

function refresh(): void {
  asked = undefined;
  ask();
}

function show(frame: Frame | null, problem = ""): void {
  const grid = frame?.grid;
  const search = grid?.search ?? null;
  const stepped = search?.step !== picture.samples?.grid.search?.step;
  if (asked !== undefined) for (const gesture of applied.splice(0)) picture.gestures.delete(gesture);
  if (search?.top && stepped && playback.step !== undefined) picture.viewport.reveal(search.top);
  showVerdict(frame?.verdict ?? problem, frame?.solvable);
  showFaults(frame, select);
  stack.show(search, `(${grid?.rows ?? 0},${grid?.cols ?? 0})`.length);
  playback.show(search);
  picture.show(frame);
  showLegend(picture.samples);
}

function receive(message: ToPage): void {
  switch (message.type) {
    case "document":
      host.setState({ uri: message.uri });
      playback.jump(Infinity);
      stack.skip = 0;
      picture.viewport.fit();
      refresh();
      break;
    case "changed":
      refresh();
      break;
    case "cursor":
      // While the page has the focus it leads, and a late echo would drag its cursor back.
      if (!document.hasFocus()) picture.moveCursor(message.cell);
      break;
    case "edited":
      applied.push(...sent.splice(0, 1));
      refresh();
      break;
    case "frame":
      waiting = false;
      show(message.frame, message.problem);
      ask();
  }
}

window.addEventListener("message", (event: MessageEvent<ToPage>) => {
  receive(event.data);
});

document.addEventListener("keydown", (event) => {
  const key = event.key.toLowerCase();
  const command = event.ctrlKey || event.metaKey;
  if (command && (key === "z" || key === "y")) {
    post({ type: "history", command: key === "z" && !event.shiftKey ? "undo" : "redo" });
    event.stopPropagation();
  } else if (key === "escape") {
    pointer.cancel();
  } else if (!command && !event.altKey && handleKey(event, picture, actions)) {
    event.preventDefault();
  }
});

element("views", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) view = target.value as View;
  ask();
});

onClick("draw", () => (drawButton.ariaPressed = String(!actions.isDrawing())));
for (const [id, factor] of [
  ["zoom-in", 1.5],
  ["zoom-out", 1 / 1.5],
] as const) {
  onClick(id, () => {
    const { viewport, cursor } = picture;
    viewport.zoomBy(factor, cursor ? viewport.centre(cursor) : undefined);
    if (cursor) viewport.reveal(cursor);
    picture.changed();
  });
}
onClick("fit", () => {
  picture.viewport.fit();
  picture.changed();
});

post({ type: "ready" });
