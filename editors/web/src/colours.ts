// Colours the endpoints, the path and the dead ends, from the server's semantic tokens.

import { RangeSetBuilder, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView } from "@codemirror/view";
import type { SemanticTokens } from "vscode-languageserver-protocol";
import type { Server } from "./server";

/** Each token is an element, and more would slow typing. */
const MOST_COLOURED = 50_000;

const recolour = StateEffect.define<DecorationSet>();

export const colours = StateField.define({
  create: () => Decoration.none,
  update: (marks, { effects, changes }) => effects.find((it) => it.is(recolour))?.value ?? marks.map(changes),
  provide: (field) => EditorView.decorations.from(field),
});

export async function showColours(view: EditorView, { client, file }: Server): Promise<void> {
  const { doc, uri } = file;
  const tokens: SemanticTokens | null =
    doc.length > MOST_COLOURED
      ? null
      : await client.request("textDocument/semanticTokens/full", { textDocument: { uri } });
  if (view.state.doc !== doc) return;
  const roles = client.serverCapabilities?.semanticTokensProvider?.legend.tokenModifiers ?? [];
  const marks = new RangeSetBuilder<Decoration>();
  const data = tokens?.data ?? [];
  for (let at = 0, line = 1, column = 0; at < data.length; at += 5) {
    const [down = 0, right = 0, length = 0, , modifier = 0] = data.slice(at, at + 5);
    [line, column] = [line + down, down > 0 ? right : column + right];
    const [from, role] = [doc.line(line).from + column, roles[Math.log2(modifier)]];
    if (role !== "wall") marks.add(from, from + length, Decoration.mark({ class: role }));
  }
  view.dispatch({ effects: recolour.of(marks.finish()) });
}
