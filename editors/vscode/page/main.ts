// Keeps the page in step with the server. It asks for one frame at a time, always for what the
// controls want by then.

import type { Checked, Command, FromPage, PageState, ToPage } from "../src/messages";
import type { Cell, Frame, FrameQuery, Gesture, Target, View } from "../src/protocol";
import { showAnswer } from "./answer";
import { element, onClick } from "./dom";
import { rulerWidth } from "./draw-markers";
import { fileCommand, handleKey } from "./keys";
import { Picture } from "./picture";
import { Playback } from "./playback";
import { type Actions, Pointer } from "./pointer";
import { Stack } from "./stack";
import { showFaults, showLegend, showVerdict, showWhich } from "./summary";
import { sameCell } from "./viewport";
import { translateMarkup } from "./words";

translateMarkup();

const host = acquireVsCodeApi<PageState>();
const post: (message: FromPage) => void = host.postMessage.bind(host);

/** The view that the user has chosen. That of an answer is `path`. */
let chosen: View = "stack";
/** The answer to the maze on show. */
let checked: Checked | undefined;
/** The last query, as JSON. It is forgotten when its answer goes out of date. */
let asked: string | undefined;
let waiting = false;
/** What the picture shows. */
let target: Target | undefined;
/** Gestures sent to the server, oldest first. */
const sent: Gesture[] = [];
/** Gestures that the text holds, and the picture will once it is up to date. */
const applied: Gesture[] = [];

const drawButton = element("draw", HTMLButtonElement);
const actions: Actions = {
  select,
  edit(gesture, madeOn) {
    sent.push(gesture);
    picture.gestures.add(gesture);
    picture.changed();
    post({ type: "edit", gesture, target: madeOn });
  },
  editable: () => (isDrawing() ? target : undefined),
  pointToPencil() {
    drawButton.animate({ background: ["var(--mend)", "transparent"] }, 900);
  },
};
const picture = new Picture(ask);
const pointer = new Pointer(picture, actions);
const stack = new Stack(ask, select);
const playback = new Playback(() => {
  stack.skip = 0;
  ask();
});

function isDrawing(): boolean {
  return drawButton.ariaPressed === "true";
}

function view(): View {
  return chosen === "path" && !checked ? "stack" : chosen;
}

/** Call after changing `chosen` or `checked`. */
function showView(): void {
  const answer = view() === "path" ? checked : undefined;
  element("answer-view", HTMLElement).hidden = !checked;
  for (const radio of element("views", HTMLElement).querySelectorAll("input")) radio.checked = radio.value === view();
  showAnswer(answer);
  picture.answer = answer && "judgement" in answer ? answer.judgement : undefined;
  showLegend(picture.samples, picture.answer);
  picture.changed();
}

function command(what: Command): void {
  if (target) post({ ...what, target });
}

function select(cell: Cell): void {
  picture.moveCursor(cell);
  command({ type: "select", cell });
}

function ask(): void {
  if (waiting) return;
  const { viewport } = picture;
  const query: FrameQuery = {
    view: view(),
    window: viewport.visible(),
    scale: viewport.scale,
    spacing: Math.ceil(rulerWidth(picture.samples?.grid) / viewport.zoom),
    step: playback.step,
    skip: stack.skip,
    // Its name is for a screen reader, which reads what has the focus.
    cursor: (document.hasFocus() ? picture.cursor : null) ?? undefined,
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
  showWhich(frame);
  showVerdict(frame?.verdict ?? problem, frame?.solvable);
  showFaults(frame, select);
  stack.show(search, grid?.last.length ?? 0);
  playback.show(search);
  picture.show(frame);
  showLegend(picture.samples, picture.answer);
}

function receive(message: ToPage): void {
  switch (message.type) {
    case "subject":
      host.setState({ uri: message.uri, maze: message.maze });
      checked = undefined;
      pointer.cancel();
      picture.cursor = null;
      playback.jump(Infinity);
      stack.skip = 0;
      picture.viewport.fit();
      showView();
      refresh();
      break;
    case "answer":
      checked = message.checked;
      if (message.isNew) chosen = "path";
      showView();
      if (message.isNew && picture.answer?.wrong) picture.viewport.reveal(picture.answer.wrong);
      ask();
      break;
    case "changed":
      refresh();
      break;
    case "cursor":
      // While the page has the focus it leads, and a late echo would drag its cursor back.
      if (!document.hasFocus() && !sameCell(message.cell, picture.cursor)) picture.moveCursor(message.cell);
      break;
    case "edited":
      applied.push(...sent.splice(0, 1));
      refresh();
      break;
    case "frame":
      [waiting, target] = [false, message.target];
      show(message.frame);
      ask();
      break;
    case "problem":
      [waiting, target] = [false, undefined];
      show(null, message.problem);
      ask();
  }
}

window.addEventListener("message", (event: MessageEvent<ToPage>) => {
  receive(event.data);
});

window.addEventListener("focus", ask);

document.addEventListener("keydown", (event) => {
  const type = fileCommand(event);
  if (type) {
    pointer.cancel();
    command({ type });
    // VS Code would apply it to the page.
    event.stopPropagation();
    event.preventDefault();
  } else if (event.key === "Escape") {
    pointer.cancel();
  } else if (!event.ctrlKey && !event.metaKey && !event.altKey && handleKey(event, picture, actions)) {
    event.preventDefault();
  }
});

element("views", HTMLElement).addEventListener("change", ({ target }) => {
  if (target instanceof HTMLInputElement) chosen = target.value as View;
  showView();
});

onClick("dismiss", () => {
  checked = undefined;
  showView();
  post({ type: "dismiss" });
});
for (const [id, by] of [
  ["previous-maze", -1],
  ["next-maze", 1],
] as const) {
  onClick(id, () => {
    if (element(id, HTMLElement).ariaDisabled === "false") command({ type: "turn", by });
  });
}

onClick("draw", () => {
  pointer.cancel();
  drawButton.ariaPressed = String(!isDrawing());
});
for (const [id, factor] of [
  ["zoom-in", 1.5],
  ["zoom-out", 1 / 1.5],
] as const) {
  onClick(id, () => {
    const { viewport, cursor } = picture;
    viewport.zoomBy(factor, cursor && viewport.shows(cursor) ? viewport.centre(cursor) : undefined);
    picture.changed();
  });
}
onClick("fit", () => {
  picture.viewport.fit();
  picture.changed();
});

post({ type: "ready" });
