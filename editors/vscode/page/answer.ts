// The words of a checked answer: its verdict, and its lines with what each was read as.

import type { Checked } from "../src/messages";
import type { AnswerLine } from "../src/protocol";
import { create, element, setText, withCode } from "./dom";
import { t } from "./words";

const VERDICTS = { valid: t("Valid"), wrong: t("Wrong"), "no-answer": t("No answer") };

const FORMS: Record<string, string | undefined> = {
  cells: t("cells"),
  moves: t("moves"),
  drawing: t("drawing"),
  "no-path": t("no path"),
  length: t("length"),
  echo: t("echo"),
  search: t("search"),
  crash: t("crash"),
};

/** What the panel holds. Filling it again would lose its scroll position. */
let shown: Checked | undefined;

export function showAnswer(checked: Checked | undefined): void {
  const panel = element("answer", HTMLElement);
  panel.hidden = !checked;
  if (!checked || JSON.stringify(checked) === JSON.stringify(shown)) return;
  shown = checked;
  const judgement = "judgement" in checked ? checked.judgement : undefined;
  const lines = judgement?.lines ?? [];
  panel.dataset.verdict = judgement?.verdict ?? "";
  setText(element("answer-verdict", HTMLElement), judgement ? VERDICTS[judgement.verdict] : t("Not judged"));
  setText(element("answer-name", HTMLElement), checked.name);
  const message = "judgement" in checked ? checked.judgement.message : checked.problem;
  element("answer-message", HTMLElement).replaceChildren(...withCode(message));

  const list = element("answer-lines", HTMLElement);
  const rows = lines.map((line, index) => rowOf(line, lines[index - 1]));
  const more = judgement?.more ? [create("li", "more", t("{0} more below", judgement.more))] : [];
  list.replaceChildren(...rows, ...more);
  list.hidden = rows.length === 0;
  list.scrollTop = rows.find((row) => row.classList.contains("judged"))?.offsetTop ?? 0;
}

function rowOf({ number, text, as, judged }: AnswerLine, above: AnswerLine | undefined): HTMLElement {
  const beginsPassage = as !== above?.as || judged !== above.judged;
  return create(
    "li",
    judged ? "judged" : "",
    create("span", "number", String(number)),
    create("span", "form", beginsPassage && as ? (FORMS[as] ?? as) : ""),
    create("span", as === "cells" || as === "moves" ? "list" : "", text),
  );
}
