import * as vscode from "vscode";
import { toBase64 } from "./base64";
import { messageOf } from "./errors";
import type { SentFile } from "./protocol";

const NAME = "maze.toml";

/** The server refuses a larger one too. */
const MOST_MEGABYTES = 1;

/** The longest that a slow file system holds up the server's work, in milliseconds. */
const PATIENCE = 3000;

/** Reads, watches and writes `maze.toml` for a server that can't reach a document's folder. */
export class SettingsFiles {
  /** Settles once the server has the files of every document so far. */
  ready: Promise<unknown> = Promise.resolve();
  /** The last sending of each file that might exist. */
  private readonly sendings = new Map<string, Promise<void>>();
  private listeners: vscode.Disposable[] = [];

  constructor(private readonly send: (file: SentFile) => Promise<void>) {}

  /** Sends those in the folders above a document, now and whenever they change. */
  follow(document: vscode.Uri): void {
    const sendings = [this.ready];
    for (let inner = document; inner.path.includes("/") && inner.path !== "/";) {
      inner = vscode.Uri.joinPath(inner, "..").with({ query: "", fragment: "" });
      const file = vscode.Uri.joinPath(inner, NAME);
      if (!this.sendings.has(file.toString())) sendings.push(this.watch(inner, file));
    }
    this.ready = Promise.race([Promise.all(sendings), new Promise((resolve) => setTimeout(resolve, PATIENCE))]);
  }

  async append(file: vscode.Uri, text: string): Promise<void> {
    const before = (await read(file)) ?? [];
    await vscode.workspace.fs.writeFile(file, new Uint8Array([...before, ...new TextEncoder().encode(text)]));
    await this.refresh(file);
  }

  /** Call when the server has stopped. */
  clear(): void {
    this.sendings.clear();
    for (const listener of this.listeners) listener.dispose();
    this.listeners = [];
  }

  private watch(folder: vscode.Uri, file: vscode.Uri): Promise<void> {
    const watcher = vscode.workspace.createFileSystemWatcher(new vscode.RelativePattern(folder, NAME));
    const refresh = () => this.refresh(file);
    for (const event of [watcher.onDidChange, watcher.onDidCreate, watcher.onDidDelete]) event(refresh);
    // Not every file system can be watched.
    const saving = vscode.workspace.onDidSaveTextDocument(({ uri }) => uri.path === file.path && refresh());
    this.listeners.push(watcher, saving);
    return refresh();
  }

  /** One reading follows another, so that the newest text arrives last. */
  private refresh(file: vscode.Uri): Promise<void> {
    const uri = file.toString();
    const sending = Promise.resolve(this.sendings.get(uri))
      .then(() => read(file))
      .then(
        (bytes) => this.send({ uri, data: bytes && toBase64(bytes) }),
        (error: unknown) => this.send({ uri, error: messageOf(error) }),
      )
      // The server has stopped, and the next one is sent everything.
      .catch(() => undefined);
    this.sendings.set(uri, sending);
    return sending;
  }
}

/** Gives nothing if there is no such file, or if its folder is out of reach. */
async function read(file: vscode.Uri): Promise<Uint8Array | undefined> {
  const stat = await vscode.workspace.fs.stat(file).then(undefined, () => undefined);
  if (!stat) return undefined;
  // Reading a FIFO would wait for a writer.
  if (!(stat.type & vscode.FileType.File)) throw new Error(vscode.l10n.t("it is not a regular file"));
  if (stat.size > MOST_MEGABYTES * 2 ** 20) {
    throw new Error(vscode.l10n.t("it is larger than the limit of {0} MiB", MOST_MEGABYTES));
  }
  return vscode.workspace.fs.readFile(file);
}
