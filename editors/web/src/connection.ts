import type { Transport } from "@codemirror/lsp-client";
import type { ApplyWorkspaceEditParams, ApplyWorkspaceEditResult } from "vscode-languageserver-protocol";
import { t } from "../../vscode/page/words";
import type { Thread } from "../../vscode/src/thread";
import { startWebWorker } from "../../vscode/src/web-worker";
import { language } from "./language";

interface Message {
  id?: number | string;
  method?: string;
  params?: object;
}

export interface Listener {
  applyEdit(params: ApplyWorkspaceEditParams): ApplyWorkspaceEditResult;
  failure(reason: string): void;
}

/** One run of the server. It adds what CodeMirror's client lacks: a locale, and edits that the server asks for. */
export class Connection implements Transport {
  private readonly thread: Thread;
  private readonly unanswered = new Set<Message["id"]>();
  private handler: ((json: string) => void) | undefined;
  private hasFailed = false;

  constructor(
    module: Uint8Array,
    private readonly listener: Listener,
  ) {
    this.thread = startWebWorker("wasm/browser.js", {
      message: this.receive.bind(this),
      failure: this.fail.bind(this),
    });
    this.thread.postMessage(module);
  }

  send(json: string): void {
    const message = JSON.parse(json) as Message;
    if (message.method === "initialize") message.params = { ...message.params, locale: language.tag };
    if (message.id !== undefined) this.unanswered.add(message.id);
    if (this.hasFailed) this.refuseAll();
    else this.thread.postMessage(JSON.stringify(message));
  }

  subscribe(handler: (json: string) => void): void {
    this.handler = handler;
  }

  unsubscribe(): void {
    this.handler = undefined;
  }

  private receive(json: string): void {
    const { id, method, params } = JSON.parse(json) as Message;
    if (method === "workspace/applyEdit") {
      const result = this.listener.applyEdit(params as ApplyWorkspaceEditParams);
      this.thread.postMessage(JSON.stringify({ jsonrpc: "2.0", id, result }));
      return;
    }
    if (!method) this.unanswered.delete(id);
    this.handler?.(json);
  }

  private fail(reason: string): void {
    if (this.hasFailed) return;
    this.hasFailed = true;
    this.thread.terminate();
    this.refuseAll();
    this.listener.failure(reason);
  }

  private refuseAll(): void {
    const error = { code: -32603, message: t("The maze server has stopped. It starts again when the text changes.") };
    for (const id of this.unanswered) this.receive(JSON.stringify({ jsonrpc: "2.0", id, error }));
  }
}
