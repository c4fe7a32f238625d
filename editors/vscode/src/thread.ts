/** A worker that runs the WebAssembly server. It takes the module's bytes, and then messages as JSON. */
export interface Thread {
  postMessage(message: Uint8Array | string): void;
  terminate(): unknown;
}

export interface ThreadListener {
  message(json: string): void;
  /** The server has panicked or run out of memory, and can't go on. */
  failure(reason: string): void;
}
