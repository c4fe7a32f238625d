// The words around the picture: which maze it is, the verdict, the faults and the legend.

import type { Among, Cell, Fault, Frame, Judgement } from "../src/protocol";
import { create, element, setText, withCode } from "./dom";
import { DEAD_END, PATH, type Samples, SEALED } from "./samples";
import { t } from "./words";

const LISTED_FAULTS = 2;

export function showWhich(among: Among | null): void {
  const { maze = 0, mazes = 0, name = null } = among ?? {};
  element("which", HTMLElement).hidden = mazes < 2;
  setText(element("maze-number", HTMLElement), t("Maze {0} of {1}", maze + 1, mazes));
  setText(element("maze-name", HTMLElement), name ?? "");
  // A button that is `disabled` would drop the focus.
  element("previous-maze", HTMLElement).ariaDisabled = String(maze === 0);
  element("next-maze", HTMLElement).ariaDisabled = String(maze + 1 >= mazes);
}

export function showVerdict(text: string, solvable?: boolean): void {
  const verdict = element("verdict", HTMLElement);
  if (verdict.title !== text) verdict.replaceChildren(...withCode(text));
  verdict.title = text;
  if (solvable === undefined) delete verdict.dataset.solvable;
  else verdict.dataset.solvable = String(solvable);
}

export function showFaults(frame: Frame | null, select: (cell: Cell) => void): void {
  const faults = frame?.faults ?? [];
  element("hint", HTMLElement).hidden = frame?.grid !== null;
  const item = ({ severity, message, area }: Fault, index: number) => {
    const more = index === LISTED_FAULTS - 1 ? faults.length - LISTED_FAULTS : 0;
    const button = create("button", severity, ...withCode(more > 0 ? t("(+{0} more) {1}", more, message) : message));
    button.title = message;
    button.onclick = () => {
      if (area) select([area.row, area.col]);
    };
    return create("li", "", button);
  };
  const list = element("faults", HTMLElement);
  // Rebuilding an unchanged list would take the focus from it.
  const key = JSON.stringify([faults.length, faults.slice(0, LISTED_FAULTS)]);
  if (list.dataset.key !== key) list.replaceChildren(...faults.slice(0, LISTED_FAULTS).map(item));
  list.dataset.key = key;
}

/** Lists only what the picture shows. */
export function showLegend(samples: Samples | undefined, answer: Judgement | undefined): void {
  const shown = {
    path: !answer && samples?.kinds.has(PATH),
    solver: answer && samples?.kinds.has(PATH),
    answer: answer?.path,
    wrong: answer?.wrong,
    "dead-end": samples?.kinds.has(DEAD_END),
    sealed: samples?.kinds.has(SEALED),
    heat: samples?.grid.heat,
    mend: samples?.grid.mend.length,
  };
  for (const [name, isShown] of Object.entries(shown)) element(`legend-${name}`, HTMLElement).hidden = !isShown;
  setText(element("farthest", HTMLElement), t("{0} steps from the start", samples?.grid.heat?.farthest ?? 0));
}
