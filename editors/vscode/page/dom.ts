/** The page's element with this id, which must be of this type. */
export function element<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`#${id} is missing from the page`);
  return found;
}

export function onClick(id: string, action: () => void): void {
  element(id, HTMLButtonElement).addEventListener("click", action);
}

/** A new element. Strings become text, never markup. */
export function create(tag: string, className: string, ...children: (Node | string)[]): HTMLElement {
  const created = Object.assign(document.createElement(tag), { className });
  created.append(...children);
  return created;
}

/** Leaves equal text alone, which a screen reader would otherwise announce again. */
export function setText(target: HTMLElement, text: string): void {
  if (target.textContent !== text) target.textContent = text;
}

/** A message of the server's, with what it puts in backticks as code. */
export function withCode(message: string): (Node | string)[] {
  // Code that holds a backtick stands between longer runs of them, and blanks.
  const parts = message.split(/(``+ .+? ``+|`[^`]+`)/);
  return parts.map((part, index) => (index % 2 ? create("code", "", part.replace(/^(``+ |`)|( ``+|`)$/g, "")) : part));
}
