import { otherLanguage } from "./language";
import { undo } from "@codemirror/commands";
import { EditorView } from "@codemirror/view";
import type { Diagnostic } from "vscode-languageserver-protocol";
import { element, onClick } from "../../vscode/page/dom";
import { t, translateMarkup } from "../../vscode/page/words";
import { coalesce } from "../../vscode/src/coalesce";
import { showColours } from "./colours";
import { createEditor, replaceText } from "./editor";
import { EXAMPLES, FIRST } from "./examples";
import { listFaults, showSquiggles } from "./faults";
import { MOST_CHARACTERS, tooLarge } from "./limit";
import { linkTo, takeLinkedText } from "./link";
import { hideNotice, showError, showNotice } from "./notice";
import { Preview } from "./preview";
import { Server } from "./server";
import { Stored } from "./store";

translateMarkup();
const { tag, name } = otherLanguage;
Object.assign(element("language", HTMLAnchorElement), { href: `?lang=${tag}`, lang: tag, textContent: name });

loadServer().then(start, () => {
  showNotice(t("The maze server could not be loaded. Try reloading the page."));
});

async function loadServer(): Promise<Server> {
  const response = await fetch("wasm/server.wasm");
  if (!response.ok) throw new Error(response.statusText);
  return new Server(new Uint8Array(await response.arrayBuffer()));
}

function start(server: Server): void {
  const stored = new Stored("maze-lsp.text", (): string => view.state.doc.toString());
  const listener = EditorView.updateListener.of(({ docChanged, selectionSet }) => {
    if (docChanged) stored.changed();
    else if (selectionSet) preview.followCursor();
  });
  const view = createEditor(stored.load() ?? FIRST, server, listener);
  const preview: Preview = new Preview(
    view,
    server,
    answerBox(() => {
      preview.judge();
    }),
  );

  let faults: Diagnostic[] = [];
  const decorate = coalesce(async () => {
    // These fail only with the server, which has then said so.
    await Promise.allSettled([showColours(view, server), listFaults(view, server, faults)]);
  });
  server.onFaults = (newest) => {
    faults = newest;
    showSquiggles(view, faults);
    preview.refresh();
    decorate();
  };

  async function open(coming: Promise<string | undefined> | string): Promise<void> {
    const text = await coming;
    if (text === undefined) return;
    hideNotice();
    replaceText(view, text);
    preview.showAnew(0);
  }

  const examples = element("examples", HTMLSelectElement);
  examples.append(...EXAMPLES.map(([name], place) => new Option(name, String(place))));
  examples.onchange = () => {
    const [, text] = EXAMPLES[Number(examples.value)] ?? [];
    examples.value = "";
    if (text) open(text(server)).catch(showError);
  };
  const openLink = () => open(takeLinkedText()).catch(showError);
  onhashchange = openLink;
  void openLink();

  for (const button of document.querySelectorAll<HTMLElement>("[data-action]")) {
    button.onclick = () => {
      hideNotice();
      server.act(preview.maze, button.dataset.action ?? "").catch(showError);
    };
  }
  onClick("undo", () => undo(view));
  onClick("share", () => void share(view.state.doc.toString()).catch(showError));
}

/** The box for a program's output, which counts while it is open. */
function answerBox(onChange: () => void): { read(): string; dismiss(): void } {
  const [details, box] = [element("check", HTMLDetailsElement), element("answer", HTMLTextAreaElement)];
  const stored = new Stored("maze-lsp.answer", () => box.value);
  box.value = stored.load() ?? "";
  box.onpaste = (event) => {
    if ((event.clipboardData?.getData("text").length ?? 0) <= MOST_CHARACTERS) return;
    event.preventDefault();
    showError(tooLarge());
  };
  box.oninput = () => {
    stored.changed();
    onChange();
  };
  details.ontoggle = onChange;
  return { read: () => (details.open ? box.value : ""), dismiss: () => (details.open = false) };
}

async function share(text: string): Promise<void> {
  const link = await linkTo(text);
  try {
    await navigator.clipboard.writeText(link);
    showNotice(t("The link is copied. It holds the whole text."), link);
  } catch {
    showNotice(t("Copy this link. It holds the whole text."), link);
  }
}
