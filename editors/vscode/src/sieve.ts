// Tells whether a text is worth starting the server for. Only the server knows what a maze is, so
// this lets through any table or drawing: a wrong yes costs an idle process, and a wrong no the lens.

/** So many lines are enough to tell by. */
export const ROWS = 3;

const WORD = /maze|labyrinth|迷宫|迷宮/i;

const BETWEEN = String.raw`\s,;[\]{}()'"`;

/** Nine items of one or two characters, as in an array or a row of numbers. */
const TABLE = new RegExp(String.raw`(?:(?:\b\w{1,2}\b|[^\w${BETWEEN}])[${BETWEEN}]+){9}`);

/** A line ends, or one string of a list and then the next begins. */
const ROW_END = /["'],\s*["']|\n/;

const PUNCTUATION = new RegExp(`^[${BETWEEN}]*$`);

/** A row of a drawing has no words, though it may have hexadecimal digits. */
function isDrawn(line: string): boolean {
  const row = line.trim();
  const hasWord = /([a-z])(?!\1)[a-z]|[A-Z]{2}_[A-Z]{2}/.test(row) && !/^[\da-f]+$/.test(row);
  return row.length >= 3 && !hasWord && !PUNCTUATION.test(row);
}

export function mayHoldMaze(text: string): boolean {
  if (WORD.test(text) || TABLE.test(text)) return true;
  let run = 0;
  return text.split(ROW_END).some((line) => (run = isDrawn(line) ? run + 1 : 0) >= ROWS);
}
