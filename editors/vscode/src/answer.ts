import * as vscode from "vscode";
import { toBase64 } from "./base64";
import type { Source } from "./choose-answer";
import { coalesce } from "./coalesce";
import type { Place } from "./documents";
import { sameUri } from "./editors";
import { messageOf } from "./errors";
import type { Checked } from "./messages";
import type { Output } from "./protocol";
import type { Server } from "./server";
import { samePlace, type Subject } from "./subject";

/** It travels to the server again after each edit of the maze. */
const MOST_MEGABYTES = 16;

/** An answer to one maze. It is judged again whenever the maze or its own file changes. */
export class Answer {
  private readonly listeners: vscode.Disposable[];
  private isDisposed = false;

  readonly judge = coalesce(async () => {
    if (!this.isOnShow()) return;
    const outcome = await this.output()
      .then((answer) => this.server.ask("maze/answer", this.place, { answer }))
      .then(
        (judgement) => ({ judgement }),
        (error: unknown) => ({ problem: messageOf(error) }),
      );
    if (this.isOnShow()) this.show({ name: this.source.name, ...outcome });
  });

  constructor(
    private readonly server: Server,
    private readonly subject: Subject,
    private readonly place: Place,
    private readonly source: Source,
    private readonly show: (checked: Checked) => void,
  ) {
    this.listeners = [
      subject.onDidChange(this.judge),
      server.onDidChange((document) => {
        if (!document || sameUri(document.uri, place.uri)) this.judge();
      }),
    ];
    if ("file" in source) this.watch(source.file);
    this.judge();
  }

  dispose(): void {
    this.isDisposed = true;
    for (const listener of this.listeners) listener.dispose();
  }

  private isOnShow(): boolean {
    return !this.isDisposed && samePlace(this.place, this.subject.place);
  }

  private watch(file: vscode.Uri): void {
    // Its name may not be fit for a pattern.
    const siblings = new vscode.RelativePattern(vscode.Uri.joinPath(file, ".."), "*");
    const watcher = vscode.workspace.createFileSystemWatcher(siblings);
    for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) {
      event((uri) => {
        if (sameUri(uri, file)) this.judge();
      });
    }
    this.listeners.push(watcher);
  }

  /** A file goes as its bytes, which the server decodes as the maze's settings say. */
  private async output(): Promise<Output> {
    const { source } = this;
    const { fs } = vscode.workspace;
    const unreadable = () => Promise.reject(new Error(vscode.l10n.t("{0} can't be read.", source.name)));
    const size = "text" in source ? source.text.length : await fs.stat(source.file).then((it) => it.size, unreadable);
    if (size > MOST_MEGABYTES * 2 ** 20) {
      throw new Error(
        vscode.l10n.t('It is larger than {0} MiB. The command "maze-lsp verify" judges larger ones.', MOST_MEGABYTES),
      );
    }
    if ("text" in source) return { text: source.text };
    return { data: toBase64(await fs.readFile(source.file).then(undefined, unreadable)) };
  }
}
