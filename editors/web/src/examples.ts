import classic from "../../../examples/classic.maze";
import eightWay from "../../../examples/eight-way.maze";
import faults from "../../../examples/faults.maze";
import { t } from "../../vscode/page/words";
import type { Server } from "./server";

const PROGRAM = `#include <stdio.h>

// maze: start=1,1 exit=5,7
int maze[7][9] = {
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
    {1, 0, 0, 0, 0, 0, 1, 0, 1},
    {1, 0, 1, 1, 1, 1, 1, 0, 1},
    {1, 0, 0, 0, 1, 0, 0, 0, 1},
    {1, 1, 1, 0, 1, 0, 1, 0, 1},
    {1, 0, 0, 0, 0, 0, 1, 0, 1},
    {1, 1, 1, 1, 1, 1, 1, 1, 1},
};

int main(void) {
    printf("%d\\n", maze[1][1]);
}
`;

const THIN = `+---+---+---+---+---+---+
| S         |           |
+---+---+   +   +---+   +
|       |       |   |   |
+   +   +---+---+   +   +
|   |           |       |
+   +---+---+   +   +---+
|       | E     |       |
+---+   +---+---+---+   +
|                       |
+---+---+---+---+---+---+
`;

export const FIRST = classic;

export const EXAMPLES: [name: string, text: (server: Server) => string | Promise<string>][] = [
  [t("The textbook maze"), () => classic],
  [t("Eight directions"), () => eightWay],
  [t("Faults to mend"), () => faults],
  [t("A maze in a C program"), () => PROGRAM],
  [t("Thin walls"), () => THIN],
  [t("A random maze"), (server) => server.generate({ rows: 21, cols: 31, algorithm: "backtracker" })],
];
