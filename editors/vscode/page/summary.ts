// The words around the picture: the verdict, the faults and the legend.

import type { Cell, Fault, Frame } from "../src/protocol";
import { create, element, setText } from "./dom";
import { DEAD_END, PATH, type Samples, SEALED } from "./samples";

const LISTED_FAULTS = 2;

export function showVerdict(text: string, solvable?: boolean): void {
  const verdict = element("verdict", HTMLElement);
  setText(verdict, text);
  verdict.title = text;
  if (solvable === undefined) delete verdict.dataset.solvable;
  else verdict.dataset.solvable = String(solvable);
}

export function showFaults(frame: Frame | null, select: (cell: Cell) => void): void {
  const faults = frame?.faults ?? [];
  element("hint", HTMLElement).hidden = frame?.grid !== null;
  const item = ({ severity, message, area }: Fault, index: number) => {
    const more = index === LISTED_FAULTS - 1 ? faults.length - LISTED_FAULTS : 0;
    const button = create("button", severity, more > 0 ? `(+${more} more) ${message}` : message);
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
export function showLegend(samples: Samples | undefined): void {
  const shown = {
    path: samples?.kinds.has(PATH),
    "dead-end": samples?.kinds.has(DEAD_END),
    sealed: samples?.kinds.has(SEALED),
    heat: samples?.grid.heat,
    mend: samples?.grid.mend.length,
  };
  for (const [name, isShown] of Object.entries(shown)) element(`legend-${name}`, HTMLElement).hidden = !isShown;
  setText(element("farthest", HTMLElement), `${samples?.grid.heat?.farthest ?? 0} steps from the start`);
}
