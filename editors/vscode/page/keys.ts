import type { Gesture } from "../src/protocol";
import type { Picture } from "./picture";
import { type Actions, toggleWall } from "./pointer";
import { clamp } from "./viewport";

const ARROWS: Record<string, [down: number, right: number] | undefined> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** Keys that press a button of the page, by the button's id. */
const SHORTCUTS: Record<string, string | undefined> = {
  "+": "zoom-in",
  "=": "zoom-in",
  "-": "zoom-out",
  "0": "fit",
  d: "draw",
  " ": "play",
  ",": "back",
  ".": "forward",
  Home: "first",
  End: "last",
  PageUp: "previous-maze",
  PageDown: "next-maze",
};

/** The keys that mean here what they mean in the text. */
export function fileCommand({
  key,
  ctrlKey,
  metaKey,
  altKey,
  shiftKey,
}: KeyboardEvent): "undo" | "redo" | "save" | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  const letter = key.toLowerCase();
  if (letter === "z") return shiftKey ? "redo" : "undo";
  if (shiftKey) return undefined;
  return letter === "y" ? "redo" : letter === "s" ? "save" : undefined;
}

/** Acts on a key pressed without Ctrl, Alt or Cmd, and says whether it meant anything. */
export function handleKey(event: KeyboardEvent, picture: Picture, actions: Actions): boolean {
  const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
  const onPicture = event.target === picture.canvas || event.target === document.body;
  const shortcut = SHORTCUTS[key];
  // Space belongs to the button that has the focus, and every key to an open list.
  const isTaken =
    event.target instanceof HTMLSelectElement || (key === " " && event.target instanceof HTMLButtonElement);
  if (shortcut && !isTaken) {
    document.getElementById(shortcut)?.click();
    return true;
  }

  const { samples, viewport } = picture;
  if (!onPicture || !samples) return false;
  const { rows, cols, start } = samples.grid;
  const cursor = picture.cursor ?? start ?? [0, 0];
  const arrow = ARROWS[key];
  if (arrow && event.shiftKey) {
    viewport.pan((-arrow[1] * viewport.width) / 4, (-arrow[0] * viewport.height) / 4);
    picture.changed();
  } else if (arrow) {
    actions.select([clamp(cursor[0] + arrow[0], 0, rows - 1), clamp(cursor[1] + arrow[1], 0, cols - 1)]);
  } else if (key === "Enter" || key === "s" || key === "e") {
    const target = actions.editable();
    const gesture: Gesture | undefined =
      key === "Enter" ? toggleWall(samples, cursor) : { kind: key === "s" ? "start" : "exit", to: cursor };
    if (!target) actions.pointToPencil();
    else if (gesture && picture.cursor) actions.edit(gesture, target);
    // An edit pushes the text's cursor past its cell.
    actions.select(cursor);
  } else {
    return false;
  }
  return true;
}
