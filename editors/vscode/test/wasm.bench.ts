// Prints how long the WebAssembly server takes beside the native one. Run it with `npm run bench -- wasm`.

import { expect, test } from "@playwright/test";
import { Client } from "./servers";
import { mazeLsp } from "./workbench";

const uri = "untitled:bench";
const textDocument = { uri };
const start = { line: 1, character: 1 };

/** Builds or removes a wall beside the start, so that nothing can be kept from the round before. */
function type(client: Client, round: number): void {
  const range = { start: { line: 2, character: 2 }, end: { line: 2, character: 3 } };
  const contentChanges = [{ range, text: round % 2 ? "#" : " " }];
  client.tell("textDocument/didChange", { textDocument: { uri, version: round + 2 }, contentChanges });
}

function jobsFor(side: number, text: string): Record<string, (client: Client, round: number) => Promise<unknown>> {
  const frame = { view: "stack", window: { row: 0, col: 0, rows: side, cols: side }, scale: Math.ceil(side / 500) };
  const afterKey = (method: string, params: object) => (client: Client, round: number) => {
    type(client, round);
    return client.ask(method, { textDocument, ...params });
  };
  return {
    "open, to its diagnostics": (client) => {
      client.open(uri, text);
      return client.ask("textDocument/diagnostic", { textDocument });
    },
    "a keystroke, to its diagnostics": afterKey("textDocument/diagnostic", {}),
    "a keystroke, to the hover": afterKey("textDocument/hover", { position: start }),
    "a keystroke, to the preview's frame": afterKey("maze/frame", frame),
    "a keystroke, to the shortest path's frame": afterKey("maze/frame", { ...frame, view: "shortest" }),
  };
}

for (const [side, rounds] of [
  [11, 2000],
  [101, 1000],
  [1001, 60],
] as const) {
  test(`${side}x${side}`, async () => {
    const text = mazeLsp(["generate", `--rows=${side}`, `--cols=${side}`, "--seed=1"]);
    const clients = [await Client.start("native"), await Client.start("wasm")];
    for (const [name, job] of Object.entries(jobsFor(side, text))) {
      const times: number[][] = [[], []];
      for (let round = 0; round < rounds; round++) {
        const answers = [];
        for (const [index, client] of clients.entries()) {
          const before = performance.now();
          answers.push(await job(client, round));
          // The first half warms them up.
          if (round >= rounds / 2) times[index]?.push(performance.now() - before);
        }
        if (round > 0) continue;
        expect(answers[1]).toEqual(answers[0]);
        expect(answers[0]).not.toHaveProperty("error");
      }
      const [native = 0, wasm = 0] = times.map((all) => all.sort((a, b) => a - b)[all.length >> 1]);
      console.log(
        `${name}: native ${native.toFixed(2)} ms, WebAssembly ${wasm.toFixed(2)} ms, ${(wasm / native).toFixed(1)}×`,
      );
    }
    for (const client of clients) client.end();
  });
}
