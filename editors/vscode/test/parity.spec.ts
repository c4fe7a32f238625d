import * as fs from "node:fs";
import * as path from "node:path";
import { expect, test } from "@playwright/test";
import { Client } from "./servers";

const SHARED = process.env.MAZE_SHARED ?? path.join(__dirname, "../../../../shared");

/** All that a server says of a text, and the edits with which it would solve it. */
async function answersOf(client: Client, uri: string, text: string): Promise<unknown[]> {
  const textDocument = { uri };
  client.open(uri, text);
  const answers = [
    await client.ask("textDocument/diagnostic", { textDocument }),
    await client.ask("textDocument/hover", { textDocument, position: { line: 2, character: 1 } }),
    await client.ask("textDocument/codeLens", { textDocument }),
  ];
  for (const action of ["solve", "shortest", "clear"]) {
    await client.ask("workspace/executeCommand", { command: "maze-lsp.action", arguments: [{ uri, action }] });
  }
  client.tell("textDocument/didClose", { textDocument });
  return [...answers, ...client.heard.splice(0)];
}

test("over the shared mazes, WebAssembly gives the native server's answers", async () => {
  const files = ["mazes", "found", "cases", "released"]
    .flatMap((folder) => fs.readdirSync(path.join(SHARED, folder), { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile() && !/\.(tsv|scen)$/.test(entry.name));
  const [native, wasm] = [await Client.start("native"), await Client.start("wasm")];
  let solved = 0;
  for (const { parentPath, name } of files) {
    const file = path.join(parentPath, name);
    const [uri, text] = [`shared:/${encodeURIComponent(name)}`, fs.readFileSync(file, "utf8")];
    const [wanted, given] = await Promise.all([answersOf(native, uri, text), answersOf(wasm, uri, text)]);
    expect(JSON.stringify(given), file).toBe(JSON.stringify(wanted));
    if (JSON.stringify(given).includes('"newText"')) solved++;
  }
  native.end();
  wasm.end();
  console.log(`${files.length} files, of which ${solved} were written to`);
  expect(solved).toBeGreaterThan(files.length / 2);
});
