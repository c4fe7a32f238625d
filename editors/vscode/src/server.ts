import * as vscode from "vscode";
import type { BaseLanguageClient } from "vscode-languageclient";
import type { Place } from "./documents";
import { messageOf } from "./errors";
import type { DocumentRequests, Recipe, Status, Target } from "./protocol";

/** Why the server runs: for a file that may hold a maze, or for a maze or a command. */
type Reason = "guess" | "need";

/** The language server, across restarts. It runs only once there is a reason. */
export class Server {
  private readonly opened = new vscode.EventEmitter<vscode.TextDocument>();
  private readonly changed = new vscode.EventEmitter<vscode.TextDocument | undefined>();
  /** Starts and stops queue here, since a client that is starting cannot be stopped. */
  private client = Promise.resolve<BaseLanguageClient | undefined>(undefined);
  private reason: Reason | undefined;
  /** Why it did not start, until the user has been told. */
  private problem: string | undefined;
  private channel: vscode.LogOutputChannel | undefined;

  /** Fires once the server can be asked about a document. */
  readonly onDidOpen = this.opened.event;
  /** Fires once the server's answers may differ: about one document, or about all. */
  readonly onDidChange = this.changed.event;

  constructor(private readonly context: vscode.ExtensionContext) {
    context.subscriptions.push(this.opened, this.changed, { dispose: () => this.channel?.dispose() });
  }

  get isStarted(): boolean {
    return this.reason !== undefined;
  }

  /** Starts it, unless that has been tried. */
  start(reason: Reason): void {
    const { isStarted } = this;
    if (this.reason !== "need") this.reason = reason;
    if (isStarted) void this.offerHelp();
    else void this.restart();
  }

  /** Takes in new settings. A guess has to be made again. */
  async reconfigure(): Promise<void> {
    if (this.reason === "guess") this.reason = undefined;
    await this.restart();
  }

  async restart(): Promise<void> {
    const { isStarted } = this;
    this.problem = undefined;
    this.client = this.stop().then(() => (isStarted ? this.launch() : undefined));
    await this.client;
  }

  async stop(): Promise<void> {
    const client = await this.client;
    // A server that does not stop in time is killed by the client, which logs that itself.
    await client?.dispose().catch(() => undefined);
  }

  /** A place stands for its newest text. */
  async ask<M extends keyof DocumentRequests>(
    method: M,
    about: Place | Target,
    params: DocumentRequests[M][0],
    token?: vscode.CancellationToken,
  ): Promise<DocumentRequests[M][1]> {
    const client = await this.running();
    const all = { textDocument: { ...about, uri: about.uri.toString() }, ...params };
    // Given `undefined`, the client would send it as a second parameter.
    return token ? client.sendRequest(method, all, token) : client.sendRequest(method, all);
  }

  /** About the maze at or nearest to a position. */
  status(uri: vscode.Uri, { line, character } = new vscode.Position(0, 0)): Promise<Status> {
    return this.ask("maze/status", { uri, maze: 0 }, { position: { line, character } });
  }

  async generate(recipe: Recipe): Promise<{ text: string }> {
    return (await this.running()).sendRequest("maze/generate", recipe);
  }

  /** Runs a code action by name. The server sends the edit, or says why it will not. */
  async act({ uri, maze }: Place, action: string): Promise<void> {
    const { version } = await vscode.workspace.openTextDocument(uri);
    const call = { uri: uri.toString(), version, maze, action };
    const client = await this.running();
    await client.sendRequest("workspace/executeCommand", { command: "maze-lsp.action", arguments: [call] });
  }

  private get log(): vscode.LogOutputChannel {
    return (this.channel ??= vscode.window.createOutputChannel("Maze", { log: true }));
  }

  private async running(): Promise<BaseLanguageClient> {
    const client = await this.client;
    if (!client?.needsStop())
      throw new Error(vscode.l10n.t('The maze server is not running. Try "Maze: Restart Server".'));
    return client;
  }

  private async launch(): Promise<BaseLanguageClient | undefined> {
    try {
      const { createClient } = await import("./client");
      const client: BaseLanguageClient = await createClient(this.context.extensionUri, this.log, {
        opened: (document) => {
          this.opened.fire(document);
          this.changed.fire(document);
        },
        changed: this.changed.fire.bind(this.changed),
        isCurrent: async () => (await this.client) === client,
      });
      await client.start();
      return client;
    } catch (error) {
      this.problem = messageOf(error);
      this.log.error(this.problem);
      this.changed.fire(undefined);
      void this.offerHelp();
      return undefined;
    }
  }

  /** Somebody who may have no maze at all is not told. */
  private async offerHelp(): Promise<void> {
    const { problem } = this;
    if (problem === undefined || this.reason !== "need") return;
    this.problem = undefined;
    const [openSetting, tryAgain] = [vscode.l10n.t("Open Setting"), vscode.l10n.t("Try Again")];
    const choice = await vscode.window.showErrorMessage(problem, openSetting, tryAgain);
    if (choice === tryAgain) await this.restart();
    if (choice === openSetting) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "maze.server.path");
    }
  }
}
