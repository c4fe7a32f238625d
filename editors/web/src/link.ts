// A link carries its text after the `#`, which a browser sends to no server.

import { t } from "../../vscode/page/words";
import { fromBase64, toBase64 } from "../../vscode/src/base64";
import { MOST_CHARACTERS, tooLarge } from "./limit";

const PREFIX = "#maze=";

/** Half of what Chromium and Firefox open. */
const LONGEST = 500_000;

export async function linkTo(text: string): Promise<string> {
  const packed = new Response(new Blob([text]).stream().pipeThrough(new CompressionStream("deflate")));
  const base64 = toBase64(new Uint8Array(await packed.arrayBuffer()));
  if (base64.length > LONGEST) throw new Error(t("This text is too long for a link."));
  // Whoever opens it gets their own language.
  const page = location.origin + location.pathname;
  return page + PREFIX + base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** The text in the page's address, if it has one. The address then loses it, so that a reload keeps later edits. */
export async function takeLinkedText(): Promise<string | undefined> {
  if (!location.hash.startsWith(PREFIX)) return undefined;
  const base64 = location.hash.slice(PREFIX.length).replaceAll("-", "+").replaceAll("_", "/");
  history.replaceState(null, "", location.pathname + location.search);
  let text = "";
  try {
    const bytes = new Blob([fromBase64(base64)]).stream().pipeThrough(new DecompressionStream("deflate"));
    const reader = bytes.pipeThrough(new TextDecoderStream()).getReader();
    for (let part; text.length <= MOST_CHARACTERS && !(part = await reader.read()).done;) text += part.value;
  } catch {
    throw new Error(t("This link is damaged. Perhaps its end was cut off."));
  }
  if (text.length > MOST_CHARACTERS) throw tooLarge();
  return text;
}
