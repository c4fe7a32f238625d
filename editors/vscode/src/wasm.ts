// Connects the language client to the WebAssembly server, on a thread of its own.

import { startThread } from "#host";
import * as vscode from "vscode";
import { Emitter, type Message, type MessageTransports } from "vscode-languageclient";

/** When the server fails the connection closes, and the client then connects anew. */
export async function connectToWasm(extension: vscode.Uri, log: vscode.LogOutputChannel): Promise<MessageTransports> {
  const folder = vscode.Uri.joinPath(extension, "wasm");
  const module = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, "server.wasm"));
  const [received, closed, never] = [new Emitter<Message>(), new Emitter<void>(), new Emitter<never>()];
  const thread = await startThread(folder, {
    message(json) {
      received.fire(JSON.parse(json) as Message);
    },
    failure(reason) {
      log.error(`The server failed: ${reason}`);
      closed.fire();
    },
  });
  thread.postMessage(module);
  const end = () => void thread.terminate();
  const write = (message: Message) => {
    thread.postMessage(JSON.stringify(message));
    return Promise.resolve();
  };
  const events = { onError: never.event, onPartialMessage: never.event, dispose: end };
  return {
    reader: { ...events, onClose: closed.event, listen: received.event },
    writer: { ...events, onClose: never.event, write, end },
  };
}
