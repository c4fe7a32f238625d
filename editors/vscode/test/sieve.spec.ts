import { expect, test } from "@playwright/test";
import { mayHoldMaze } from "../src/sieve";

test("tables and drawings start the server, and ordinary text does not", () => {
  const grids = [
    "int g[4][4] = {{1,0,0,0},{1,1,0,1},{0,1,0,0},{1,1,1,1}};",
    "g = [\n  ['#', '#', '#', '#'],\n  ['#', 'S', ' ', '#'],\n  ['#', ' ', 'E', '#'],\n  ['#', '#', '#', '#'],\n]",
    'level = ["#######", "#S  # #", "# #  E#", "#######"]',
    '"#######",\r\n"#S  # #",\r\n"# #  E#",\r\n"#######",\r\n',
    "#####\n#S E#\n#####\n",
    "+---+---+\n| S     |\n+---+   +\n| E     |\n+---+---+\n",
    "┌─┬───┐\n│ │   │\n│ └─┐ │\n└───┴─┘\n",
    "// maze: moves=8\n",
  ];
  const others = [
    "def greet(name):\n    print(name)\n",
    "int main(void) {\n  if (a) {\n    if (b) {\n      run(0, 1);\n    }\n  }\n}\n",
    "Title\n=====\n\nSome words, and then a few more.\n",
    '{\n  "name": "a",\n  "version": "1.0.0"\n}\n',
  ];
  expect(grids.filter((text) => !mayHoldMaze(text))).toEqual([]);
  expect(others.filter(mayHoldMaze)).toEqual([]);
});
