// What the extension and the preview's page tell each other.

import type { Cell, Frame, FrameQuery, Gesture } from "./protocol";

export type ToPage =
  | { type: "document"; uri: string }
  | { type: "changed" }
  | { type: "cursor"; cell: Cell | null }
  // Each `query` gets one `frame`, and each `edit` one `edited`.
  | { type: "frame"; frame: Frame | null; problem?: string }
  | { type: "edited" };

export type FromPage =
  | { type: "ready" }
  | { type: "query"; query: FrameQuery }
  | { type: "select"; cell: Cell }
  | { type: "edit"; gesture: Gesture }
  | { type: "history"; command: "undo" | "redo" };

/** What outlives a reload of the window. */
export interface PageState {
  uri: string;
}
