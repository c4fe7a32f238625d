import { element, onClick, withCode } from "../../vscode/page/dom";

const notice = element("notice", HTMLElement);
onClick("close-notice", hideNotice);

/** Tells the user something, with a link for them to copy. */
export function showNotice(text: string, link = ""): void {
  notice.hidden = false;
  element("notice-text", HTMLElement).replaceChildren(...withCode(text));
  Object.assign(element("link", HTMLInputElement), { value: link, hidden: !link }).select();
}

export function showError(error: unknown): void {
  showNotice(messageOf(error));
}

export function hideNotice(): void {
  notice.hidden = true;
}

/** The server's errors are plain objects, and their reasons start in lower case. */
export function messageOf(error: unknown): string {
  return (error as Error).message.replace(/^./, (first) => first.toUpperCase());
}
