// Gives the preview what VS Code gives a webview.

import type { FromPage } from "../../../vscode/src/messages";

document.documentElement.dataset.words = parent.document.documentElement.dataset.words;

const dark = matchMedia("(prefers-color-scheme: dark)");
const showTheme = () => document.body.classList.toggle("vscode-dark", dark.matches);
dark.onchange = showTheme;
showTheme();

// A site that opened this page could otherwise put its own words in the preview.
addEventListener("message", (event) => {
  if (event.source !== parent) event.stopImmediatePropagation();
});

Object.assign(globalThis, {
  acquireVsCodeApi: () => ({
    postMessage(message: FromPage) {
      parent.postMessage(message, location.origin);
    },
    setState: () => undefined,
  }),
});
