// What the Node extension host does its own way. `browser.ts` has the same exports.

import { Worker } from "node:worker_threads";
import * as vscode from "vscode";
import { LanguageClient, type LanguageClientOptions, type MessageTransports } from "vscode-languageclient/node";
import type { Thread, ThreadListener } from "../thread";

export { findProgram } from "./program";

/** `server` is a program, or connects to a thread. */
export function newClient(
  server: string | (() => Promise<MessageTransports>),
  options: LanguageClientOptions,
): LanguageClient {
  const start = typeof server === "string" ? { command: server, args: ["serve"] } : server;
  return new LanguageClient("maze", "Maze", start, options);
}

export function startThread(folder: vscode.Uri, listener: ThreadListener): Promise<Thread> {
  const worker = new Worker(vscode.Uri.joinPath(folder, "node.js").fsPath);
  worker.on("message", listener.message.bind(listener));
  worker.on("error", (error) => {
    listener.failure(String(error));
  });
  return Promise.resolve(worker);
}
