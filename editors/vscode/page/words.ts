// A page in the user's language. Its host puts a bundle, as VS Code has them, on the root element.

const bundle = new Map(
  Object.entries(
    JSON.parse(decodeURIComponent(document.documentElement.dataset.words ?? "")) as Record<string, string>,
  ),
);

/** As `vscode.l10n.t`, which a page can't reach. */
export function t(english: string, ...values: (string | number)[]): string {
  return (bundle.get(english) ?? english).replace(/\{(\d)\}/g, (_, place) => String(values[Number(place)]));
}

/** Call before any of the user's text is on the page. */
export function translateMarkup(): void {
  // The tag of the language is itself translated, since a language without a bundle gets English.
  document.documentElement.lang = t("en");
  const texts = document.createTreeWalker(document.documentElement, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const words = bundle.get(text.nodeValue?.trim().replace(/\s+/g, " ") ?? "");
    // Writing to the host's own styles, even unchanged, would make the page's policy block them.
    if (words) text.nodeValue = words;
  }
  for (const name of ["title", "aria-label", "placeholder", "data-label"]) {
    for (const element of document.querySelectorAll(`[${name}]`)) {
      element.setAttribute(name, t(element.getAttribute(name) ?? ""));
    }
  }
}
