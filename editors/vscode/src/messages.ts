// What the extension and the preview's page tell each other.

import type { Cell, Frame, FrameQuery, Gesture, Judgement, Target } from "./protocol";

/** An answer, by the name of its source. */
export type Checked = { name: string } & ({ judgement: Judgement } | { problem: string });

export type ToPage =
  // Another maze is the subject. It has no answer until one is sent.
  | ({ type: "subject" } & PageState)
  | { type: "answer"; checked: Checked; isNew: boolean }
  | { type: "changed" }
  | { type: "cursor"; cell: Cell | null }
  // Each `query` gets one `frame` or `problem`, and each `edit` one `edited`.
  | { type: "frame"; frame: Frame; target: Target }
  | { type: "problem"; problem: string }
  | { type: "edited" };

export type Command =
  | { type: "select"; cell: Cell }
  | { type: "turn"; by: 1 | -1 }
  | { type: "edit"; gesture: Gesture }
  | { type: "undo" | "redo" | "save" };

export type FromPage =
  { type: "ready" | "dismiss" } | { type: "query"; query: FrameQuery } | (Command & { target: Target });

/** What outlives a reload of the window. */
export interface PageState {
  uri: string | undefined;
  maze: number | undefined;
}
