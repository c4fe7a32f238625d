/** What gives a language away, by its files' extension. The first that fits is taken. */
const SIGNS = {
  md: /^```/m,
  cs: /^using System\b/m,
  go: /^package \w+$/m,
  rs: /\bfn \w+\(|\blet mut \w/,
  c: /^\s*#\s*(include|define)\b|\b(int|char|bool|boolean|short|string|String)\b[^=\n]*(\[.*=|\bmain\s*\()/m,
  js: /\b(const|let|var) \w+.*=|\bfunction \w+\(/,
  py: /^(def \w|import \w|from \w+ import|print\(|\w+(: .*)? = *(\[|"""|'''))/m,
};

/** So much of a text's start is looked at. */
export const HEAD = 20_000;

/** The server knows a program by its name, and keeps it valid. A pasted one has none. */
export function nameFor(head: string): string {
  const [extension = "maze"] = Object.entries(SIGNS).find(([, sign]) => sign.test(head)) ?? [];
  return `untitled:text.${extension}`;
}
