// What the web extension host does its own way. `node.ts` has the same exports.

import * as vscode from "vscode";
import { LanguageClient, type LanguageClientOptions, type MessageTransports } from "vscode-languageclient/browser";
import type { Thread, ThreadListener } from "../thread";
import { startWebWorker } from "../web-worker";

/** A browser runs no programs. */
export function findProgram(): Promise<undefined> {
  return Promise.resolve(undefined);
}

export function newClient(connect: () => Promise<MessageTransports>, options: LanguageClientOptions): LanguageClient {
  return new LanguageClient("maze", "Maze", connect, options);
}

export async function startThread(folder: vscode.Uri, listener: ThreadListener): Promise<Thread> {
  // The extension's files are of another origin, from which no worker may be started.
  const script = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(folder, "browser.js"));
  return startWebWorker(URL.createObjectURL(new Blob([script.slice()], { type: "text/javascript" })), listener);
}
