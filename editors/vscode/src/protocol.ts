// The server's own requests. docs/protocol.md describes every field.

export type Cell = readonly [row: number, col: number];

/** What a picture shows, and so the only thing that a gesture made on it may change. */
export interface Target {
  uri: string;
  version: number;
  maze: number;
}

export interface Area {
  row: number;
  col: number;
  rows: number;
  cols: number;
}

export interface Position {
  line: number;
  character: number;
}

export interface Range {
  start: Position;
  end: Position;
}

export type View = "stack" | "path" | "shortest" | "distance";

export interface FrameQuery {
  view: View;
  window: Area;
  scale: number;
  step?: number;
  skip?: number;
  cursor?: Cell;
  spacing?: number;
}

/** Which of a text's mazes an answer is about. */
export interface Among {
  maze: number;
  mazes: number;
  name: string | null;
}

export interface Frame extends Among {
  version: number;
  verdict: string;
  solvable: boolean;
  faults: Fault[];
  grid: Grid | null;
}

export interface Fault {
  severity: "error" | "warning";
  message: string;
  area: Area | null;
}

export interface Grid {
  rows: number;
  cols: number;
  stride: number;
  origin: number;
  start: Cell | null;
  exits: Cell[];
  mend: Cell[];
  window: Area;
  scale: number;
  samples: string;
  down: Axis;
  across: Axis;
  last: string;
  search: Search | null;
  heat: Heat | null;
  cursor: string | null;
}

export interface Axis {
  between: number[];
  marks: [line: number, label: string][];
}

export interface Search {
  step: number;
  steps: number;
  caption: string;
  depth: number;
  skip: number;
  top: Cell | null;
  entries: Entry[];
}

export interface Entry {
  cell: Cell;
  label: string;
  direction: string | null;
}

export interface Heat {
  farthest: number;
  distances: (number | null)[] | null;
}

export interface Status extends Among {
  claimed: boolean;
  verdict: string;
  solvable: boolean;
  cell: Cell | null;
  label: string | null;
}

/** What a program printed: a text, or the base64 of a file. */
export type Output = { text: string } | { data: string };

export interface Judgement {
  verdict: "valid" | "wrong" | "no-answer";
  message: string;
  path: { start: Cell; steps: string } | null;
  wrong: Cell | null;
  rest: Cell[];
  lines: AnswerLine[];
  more: number;
}

export interface AnswerLine {
  number: number;
  text: string;
  as: string | null;
  judged: boolean;
}

export type Gesture =
  { kind: "draw" | "erase"; cells: Cell[] } | { kind: "start"; to: Cell } | { kind: "exit"; from?: Cell; to: Cell };

export type PictureFormat = "svg" | "png" | "gif";

/** Requests about a document, which take `textDocument` beside these parameters. */
export interface DocumentRequests {
  "maze/frame": [params: FrameQuery, result: Frame];
  "maze/status": [params: { position: Position }, result: Status];
  "maze/locate": [params: { cell: Cell }, result: Range | null];
  "maze/overlay": [
    params: { firstLine: number; lastLine: number; cursor: Position },
    result: { version: number; path: Range[]; deadEnds: Range[] },
  ];
  "maze/answer": [params: { answer: Output }, result: Judgement];
  "maze/edit": [params: { gesture: Gesture }, result: null];
  "maze/render": [params: { format: PictureFormat; view: "stack" | "shortest" | "unsolved" }, result: { data: string }];
}

export interface Recipe {
  rows: number;
  cols: number;
  algorithm: string;
}

/** A `maze.toml`: its bytes in base64, or why it can't be read. With neither, it doesn't exist. */
export interface SentFile {
  uri: string;
  data?: string;
  error?: string;
}
