// What the extension and the preview's page tell each other.

import type { Cell, Frame, FrameQuery, Gesture, Target } from "./protocol";

export type ToPage =
  | { type: "document"; uri: string | undefined }
  | { type: "changed" }
  | { type: "cursor"; cell: Cell | null }
  // Each `query` gets one `frame` or `problem`, and each `edit` one `edited`.
  | { type: "frame"; frame: Frame; target: Target }
  | { type: "problem"; problem: string }
  | { type: "edited" };

export type Command =
  { type: "select"; cell: Cell } | { type: "edit"; gesture: Gesture } | { type: "undo" | "redo" | "save" };

export type FromPage = { type: "ready" } | { type: "query"; query: FrameQuery } | (Command & { target: Target });

/** What outlives a reload of the window. */
export interface PageState {
  uri: string | undefined;
}
