// The two packed servers, without an editor.

import { spawn } from "node:child_process";
import * as fs from "node:fs";
import * as path from "node:path";
import { Worker } from "node:worker_threads";
import { homeOf } from "./code-server";
import { extensionIn } from "./package";

interface Message {
  id?: number;
  method?: string;
  params?: unknown;
  result?: unknown;
  error?: unknown;
}

interface Channel {
  send(json: string): void;
  end(): unknown;
}

const CAPABILITIES = {
  workspace: { applyEdit: true, diagnostics: { refreshSupport: true } },
  textDocument: { diagnostic: {} },
  experimental: { mazeFiles: true },
};

function native(receive: (json: string) => void): Channel {
  const child = spawn(path.join(extensionIn(homeOf("native")), "server/maze-lsp"), ["serve"]);
  let chunks: Buffer[] = [];
  let missing = 0;
  child.stdout.on("data", (chunk: Buffer) => {
    chunks.push(chunk);
    for (missing -= chunk.length; missing <= 0;) {
      const all = Buffer.concat(chunks);
      const [header, length] = /^Content-Length: (\d+)\r\n\r\n/.exec(all.toString("latin1", 0, 40)) ?? [];
      const end = header ? header.length + Number(length) : all.length + 1;
      missing = end - all.length;
      chunks = [missing > 0 ? all : all.subarray(end)];
      if (missing <= 0) receive(all.toString("utf8", header?.length, end));
    }
  });
  return {
    send: (json) => child.stdin.write(`Content-Length: ${Buffer.byteLength(json)}\r\n\r\n${json}`),
    end: () => child.kill(),
  };
}

function wasm(receive: (json: string) => void): Channel {
  const folder = path.join(extensionIn(homeOf("universal")), "wasm");
  const worker = new Worker(path.join(folder, "node.js")).on("message", receive);
  worker.postMessage(fs.readFileSync(path.join(folder, "server.wasm")));
  return { send: worker.postMessage.bind(worker), end: () => worker.terminate() };
}

export class Client {
  /** The edits and messages that the server has sent unasked. Every edit is accepted. */
  readonly heard: unknown[] = [];
  private readonly waiting = new Map<number | undefined, (answer: unknown) => void>();
  private readonly channel: Channel;
  private nextId = 0;

  private constructor(kind: "native" | "wasm") {
    this.channel = { native, wasm }[kind]((json) => {
      const { id, method, params, result, error } = JSON.parse(json) as Message;
      if (!method) {
        this.waiting.get(id)?.(error ? { error } : result);
        this.waiting.delete(id);
        return;
      }
      this.heard.push(params);
      if (id !== undefined) this.send({ id, result: { applied: true } });
    });
  }

  static async start(kind: "native" | "wasm"): Promise<Client> {
    const client = new Client(kind);
    await client.ask("initialize", { capabilities: CAPABILITIES });
    client.tell("initialized", {});
    return client;
  }

  /** Gives the result, or `{ error }`. */
  ask(method: string, params: unknown): Promise<unknown> {
    const id = this.nextId++;
    this.send({ id, method, params });
    return new Promise((resolve) => this.waiting.set(id, resolve));
  }

  tell(method: string, params: unknown): void {
    this.send({ method, params });
  }

  open(uri: string, text: string): void {
    this.tell("textDocument/didOpen", { textDocument: { uri, languageId: "maze", version: 1, text } });
  }

  end(): void {
    this.channel.end();
  }

  private send(message: Message): void {
    this.channel.send(JSON.stringify({ jsonrpc: "2.0", ...message }));
  }
}
