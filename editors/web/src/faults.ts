// Shows the faults as squiggles, and in a list with a button for each fix.

import { setDiagnostics } from "@codemirror/lint";
import type { EditorView } from "@codemirror/view";
import type { CodeAction, CodeActionParams, Diagnostic } from "vscode-languageserver-protocol";
import { create, element, withCode } from "../../vscode/page/dom";
import { t } from "../../vscode/page/words";
import { showError } from "./notice";
import { offsetsOf, type Server } from "./server";

const SEVERITIES = ["error", "warning", "info", "hint"] as const;

/** The list has the gravest so many. */
const MOST_LISTED = 20;

const severityOf = ({ severity = 1 }: Diagnostic) => SEVERITIES[severity - 1] ?? "error";

/** The server's are plain text. */
const wordsOf = ({ message }: Diagnostic) => (typeof message === "string" ? message : message.value);

export function showSquiggles(view: EditorView, faults: Diagnostic[]): void {
  const squiggles = faults.map((fault) => ({
    ...offsetsOf(fault.range, view.state.doc),
    severity: severityOf(fault),
    message: wordsOf(fault),
    renderMessage: () => create("span", "", ...withCode(wordsOf(fault))),
  }));
  view.dispatch(setDiagnostics(view.state, squiggles));
}

export async function listFaults(view: EditorView, server: Server, faults: Diagnostic[]): Promise<void> {
  const { doc } = view.state;
  const listed = faults.toSorted((a, b) => (a.severity ?? 1) - (b.severity ?? 1)).slice(0, MOST_LISTED);
  const items = await Promise.all(
    listed.map(async (fault) => itemOf(view, server, fault, await fixesOf(server, fault))),
  );
  if (faults.length > MOST_LISTED) items.push(create("li", "", t("{0} more", faults.length - MOST_LISTED)));
  if (view.state.doc === doc) element("faults", HTMLElement).replaceChildren(...items);
}

async function fixesOf({ client, file }: Server, fault: Diagnostic): Promise<CodeAction[]> {
  const actions = await client.request<CodeActionParams, CodeAction[] | null>("textDocument/codeAction", {
    textDocument: { uri: file.uri },
    range: fault.range,
    context: { diagnostics: [fault], only: ["quickfix"] },
  });
  // Other faults may lie at the same place.
  const isThis = (other: Diagnostic) => other.code === fault.code && wordsOf(other) === wordsOf(fault);
  return actions?.filter(({ diagnostics }) => diagnostics?.some(isThis)) ?? [];
}

function itemOf(view: EditorView, server: Server, fault: Diagnostic, fixes: CodeAction[]): HTMLElement {
  const message = create("button", "message", ...withCode(wordsOf(fault)));
  message.title = String(fault.code);
  message.onclick = () => {
    const { from, to } = offsetsOf(fault.range, view.state.doc);
    view.dispatch({ selection: { anchor: to, head: from }, scrollIntoView: true });
    view.focus();
  };
  const buttons = fixes.map(({ title, command }) => {
    const button = create("button", "fix", ...withCode(title));
    button.onclick = () => command && server.execute(command).catch(showError);
    return button;
  });
  return create("li", severityOf(fault), message, ...buttons);
}
