import { initSync, Server } from "maze-lsp-wasm";

/** The module's bytes come first, and then the JSON of each message. */
export type ToWorker = Uint8Array | string;

/** Gives the worker's listener. The server answers through the global `postMessage`. */
export function serve(): (message: ToWorker) => void {
  let server: Server | undefined;
  // It runs in a task of its own, behind the messages that have come, so a burst of edits costs one analysis.
  const later = new MessageChannel();
  later.port1.onmessage = () => server?.run();
  return (message) => {
    if (typeof message === "string") {
      server?.receive(message);
      later.port2.postMessage(null);
    } else {
      initSync({ module: message });
      server = new Server();
    }
  };
}
