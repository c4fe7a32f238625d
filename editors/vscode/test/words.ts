// Finds the English messages in sources, to hold each bundle against them.

import * as fs from "node:fs";
import * as path from "node:path";

export type Bundle = Record<string, string>;

const CALL = /\bt\(\s*(?:"([^"]*)"|'([^']*)')/g;

/** What `translateMarkup` looks up. */
const MARKUP = /\b(?:title|aria-label|placeholder|data-label)="([^"]*)"|>([^<>]*)</g;

/** The product's name is the same in every language. */
const NAME = /^maze-lsp\b/;

export function messagesIn(...folders: string[]): string[] {
  const files = folders.flatMap((folder) =>
    fs.readdirSync(folder, { recursive: true, encoding: "utf8" }).map((name) => path.join(folder, name)),
  );
  const messages = files.flatMap((file) => {
    const pattern = { ".ts": CALL, ".html": MARKUP }[path.extname(file)];
    const found = pattern ? [...fs.readFileSync(file, "utf8").matchAll(pattern)] : [];
    return found.map(([, first, second]) => (first ?? second ?? "").trim().replace(/\s+/g, " "));
  });
  return [...new Set(messages)].filter((message) => /[a-z]/i.test(message) && !NAME.test(message));
}

export function readBundle(file: string): Bundle {
  return JSON.parse(fs.readFileSync(file, "utf8")) as Bundle;
}

/** The arguments of each message, by its key. Two bundles that fit each other give the same. */
export function argumentsOf(bundle: Bundle): Record<string, string[]> {
  return Object.fromEntries(Object.entries(bundle).map(([key, text]) => [key, (text.match(/\{\d\}/g) ?? []).sort()]));
}

/** English messages are their own keys. */
export function englishBundle(messages: string[]): Bundle {
  return Object.fromEntries(messages.map((message) => [message, message]));
}
