import { defaultKeymap, history, historyKeymap, insertNewline, isolateHistory } from "@codemirror/commands";
import { Compartment, EditorState, type Extension, type Text } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { element } from "../../vscode/page/dom";
import { t } from "../../vscode/page/words";
import { colours } from "./colours";
import { MOST_CHARACTERS, tooLarge } from "./limit";
import { HEAD, nameFor } from "./names";
import { showError } from "./notice";
import type { Server } from "./server";

/** A blank is a cell, so no key adds or removes more of them than it says. */
const GRID_KEYS = keymap.of([
  { key: "Enter", run: insertNewline, shift: insertNewline },
  ...defaultKeymap.filter(({ key }) => key !== "Backspace"),
  ...historyKeymap,
]);

const LIMIT = EditorState.transactionFilter.of((change) => {
  if (change.newDoc.length <= MOST_CHARACTERS) return change;
  showError(tooLarge());
  return [];
});

/** `extension` may count on the server having the editor's text. */
export function createEditor(text: string, server: Server, extension: Extension): EditorView {
  const opened = new Compartment();
  const uriOf = (doc: Text) => nameFor(doc.sliceString(0, HEAD));
  const open = (uri: string) => server.client.plugin(uri, "maze");
  return new EditorView({
    doc: text,
    parent: element("editor", HTMLElement),
    extensions: [
      lineNumbers(),
      history(),
      placeholder(t("Paste or type a maze")),
      EditorView.contentAttributes.of({ "aria-label": t("Maze") }),
      GRID_KEYS,
      LIMIT,
      colours,
      opened.of(open(nameFor(text.slice(0, HEAD)))),
      EditorState.transactionExtender.of(({ docChanged, newDoc }) =>
        docChanged && uriOf(newDoc) !== server.file.uri ? { effects: opened.reconfigure(open(uriOf(newDoc))) } : null,
      ),
      EditorView.updateListener.of(({ docChanged }) => {
        if (docChanged) server.sync();
      }),
      extension,
    ],
  });
}

/** One undo brings the old text back. */
export function replaceText(view: EditorView, text: string): void {
  view.dispatch({
    changes: { from: 0, to: view.state.doc.length, insert: text },
    selection: { anchor: 0 },
    scrollIntoView: true,
    annotations: isolateHistory.of("full"),
  });
}
