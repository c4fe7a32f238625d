import { execFileSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import * as path from "node:path";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { homeOf, type Package, serve } from "./code-server";
import { extensionIn } from "./package";
import { PreviewPage } from "./preview-page";

/** Runs the server that was packed, as a command. */
export function mazeLsp(args: string[], input?: string): string {
  return execFileSync(path.join(extensionIn(homeOf("native")), "server/maze-lsp"), args, {
    input,
    stdio: "pipe",
    encoding: "utf8",
    maxBuffer: Infinity,
  });
}

export function classic(name: string): string {
  return fs.readFileSync(path.join(__dirname, "../../../tests/fixtures/classic", name), "utf8");
}

interface Setup {
  /** The folder's files. The first is opened. */
  files: Record<string, string>;
  settings?: Record<string, unknown>;
  untrusted?: boolean;
  /** One of the files, to open in place of the folder. */
  workspace?: string;
  /** Shell commands to run in the folder first. */
  script?: string;
  /** The default is the native one. */
  package?: Package;
  /** Changes the test's own copy of what is installed, before the workbench starts. */
  prepare?: (home: string) => void;
  /** The scheme of a file system through which to open the folder. No file is opened then. */
  scheme?: string;
}

const QUIET = {
  "chat.disableAIFeatures": true,
  "editor.minimap.enabled": false,
  "files.autoSave": "off",
  "security.workspace.trust.startupPrompt": "never",
  "telemetry.telemetryLevel": "off",
  "workbench.editorLargeFileConfirmation": 50,
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.startupEditor": "none",
};

/** Each test opens a workbench of its own. */
export const test = base.extend<{ open: (setup: Setup) => Promise<Workbench> }>({
  open: async ({ page }, use) => {
    const home = fs.mkdtempSync(path.join(tmpdir(), "maze-"));
    let stop: (() => Promise<void>) | undefined;
    await use(async ({ files, settings, untrusted, workspace, script, package: name = "native", prepare, scheme }) => {
      fs.cpSync(path.join(homeOf(name), "extensions"), path.join(home, "extensions"), { recursive: true });
      prepare?.(home);
      const workbench = new Workbench(page, home);
      for (const [name, text] of Object.entries(files)) workbench.write(name, text);
      workbench.write("../data/User/settings.json", JSON.stringify({ ...QUIET, ...settings }));
      if (script) execFileSync("sh", ["-ec", script], { cwd: workbench.folder });
      const server = await serve(home, untrusted ? [] : ["--disable-workspace-trust"]);
      stop = server.stop;
      const file = `vscode-remote://${server.host}${workbench.folder}/${Object.keys(files)[0] ?? ""}`;
      const [kind, place] = workspace
        ? ["workspace", path.join(workbench.folder, workspace)]
        : ["folder", scheme ? `${scheme}:${workbench.folder}` : workbench.folder];
      const query = new URLSearchParams({ [kind]: place, payload: JSON.stringify(scheme ? [] : [["openFile", file]]) });
      await page.goto(`http://${server.host}/?${query.toString()}`);
      await expect(page.locator(scheme ? ".explorer-item" : ".editor-instance .view-line").first()).toBeVisible();
      return workbench;
    });
    await stop?.();
    fs.rmSync(home, { recursive: true, maxRetries: 5 });
  },
});

/** VS Code, driven as a user would. Lines and columns count from 0. */
export class Workbench {
  readonly folder: string;
  readonly editor: Locator;
  readonly errors: Locator;
  readonly verdict: Locator;
  readonly cell: Locator;
  readonly notifications: Locator;
  readonly hoverBox: Locator;
  readonly lenses: Locator;
  readonly language: Locator;
  readonly problems: Locator;
  readonly previewButton: Locator;

  constructor(
    readonly page: Page,
    home: string,
  ) {
    this.folder = path.join(home, "mazes");
    this.editor = page.locator(".editor-instance .monaco-editor").first();
    this.errors = this.editor.locator(".squiggly-error");
    this.verdict = page.locator('.statusbar-item[id$="maze.verdict"]');
    this.cell = page.locator('.statusbar-item[id$="maze.cell"]');
    this.notifications = page.locator(".notification-toast");
    this.hoverBox = page.locator(".monaco-editor .monaco-hover:not(.hidden)");
    this.lenses = this.editor.locator(".codelens-decoration");
    this.language = page.locator('[id="status.editor.mode"]');
    this.problems = page.locator('[id="status.problems"]');
    this.previewButton = page.locator('.editor-actions [aria-label^="Open Preview"]');
  }

  tab(name: string): Locator {
    return this.page.locator(".tab", { has: this.page.getByText(name, { exact: true }) });
  }

  async chooseInMenu(target: Locator, entry: string): Promise<void> {
    const item = this.page.getByRole("menuitem", { name: entry });
    await target.click({ button: "right" });
    await item.hover();
    // A menu ignores the mouse for its first moment.
    await expect(async () => {
      await item.click({ timeout: 1000 });
      await expect(item).toBeHidden({ timeout: 1000 });
    }).toPass({ timeout: 45_000 });
  }

  /** In the explorer, without opening the file. */
  async rename(name: string, to: string): Promise<void> {
    const explorer = this.page.locator(".explorer-folders-view");
    await this.chooseInMenu(explorer.getByText(name, { exact: true }), "Rename");
    await explorer.locator("input").fill(to);
    await this.page.keyboard.press("Enter");
  }

  write(name: string, text: string): void {
    const file = path.join(this.folder, name);
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(file, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }

  /** Empty if there is no such file. */
  read(name: string): string {
    const file = path.join(this.folder, name);
    return fs.existsSync(file) ? fs.readFileSync(file, "utf8") : "";
  }

  /** Exports the picture under the name that is offered, which must be this one. */
  async exportPng(name: string): Promise<void> {
    await this.run("Maze: Export Picture");
    await this.pick("PNG");
    await expect(this.page.locator(".quick-input-box input")).toHaveValue(path.join(this.folder, name));
    await this.page.keyboard.press("Enter");
    await expect.poll(() => this.read(name).slice(1, 4)).toBe("PNG");
  }

  /** Writes a file until that has the effect: VS Code doesn't say when it has begun to watch the folder. */
  async change(name: string, text: string, verdict: RegExp | null): Promise<void> {
    await expect(async () => {
      this.write(name, text);
      if (verdict) await expect(this.verdict).toContainText(verdict, { timeout: 3000 });
      else await expect(this.verdict).toBeHidden({ timeout: 3000 });
    }).toPass();
  }

  /** What the extension has written to its output channel. */
  log(): string {
    const logs = path.join(this.folder, "../data/logs");
    const files = fs.readdirSync(logs, { recursive: true, encoding: "utf8" }).filter((it) => it.endsWith("Maze.log"));
    return files.map((file) => fs.readFileSync(path.join(logs, file), "utf8")).join("");
  }

  /** Opens the output channel, and gives its lines on the screen. */
  async showLog(): Promise<Locator> {
    await this.run("Output: Show Output Channels");
    await this.pick("Maze");
    return this.page.locator(".panel .view-lines");
  }

  serverStarts(): number {
    return this.log().split("Starting ").length - 1;
  }

  /** The lines on the screen. */
  async text(): Promise<string> {
    const lines = await this.editor
      .locator(".view-line")
      .evaluateAll((all: HTMLElement[]) => all.sort((a, b) => a.offsetTop - b.offsetTop).map((it) => it.textContent));
    return lines.join("\n").replaceAll("\u00a0", " ");
  }

  async expectText(text: string): Promise<void> {
    await expect.poll(() => this.text()).toBe(text);
  }

  /** How many characters have each of the overlay's colours behind them. */
  overlay(): Promise<{ path: number; deadEnd: number }> {
    return this.editor.evaluate((editor) => {
      const line = editor.querySelector<HTMLElement>(".view-line > span");
      const character = (line?.offsetWidth ?? 0) / (line?.textContent.length ?? 0);
      const count = (name: string) => {
        const colour = getComputedStyle(editor).getPropertyValue(`--vscode-maze-${name}Background`);
        const marks = [...editor.querySelectorAll<HTMLElement>(".view-overlays .cdr")];
        const painted = marks.filter((mark) => getComputedStyle(mark).backgroundColor === colour);
        return painted.reduce((sum, mark) => sum + Math.round(mark.offsetWidth / character), 0);
      };
      return { path: count("path"), deadEnd: count("deadEnd") };
    });
  }

  run(command: string): Promise<void> {
    return this.quickOpen(`>${command}`, command);
  }

  async show(file: string): Promise<void> {
    // As the palette closes, a preview that had the focus may take it back.
    await expect(async () => {
      await this.quickOpen(file, file);
      await expect(this.page.locator(`.monaco-editor.focused[data-uri$="/${file}"]`)).toBeVisible({ timeout: 5000 });
    }).toPass({ timeout: 90_000 });
  }

  /** Types into the palette, whose first character decides what it lists, and chooses an entry. */
  private async quickOpen(query: string, label: string): Promise<void> {
    // It closes if an editor takes the focus, which one does a moment after a click on its tab.
    await expect(async () => {
      await this.page.keyboard.press("F1");
      await this.page.locator(".quick-input-box input").fill(query, { timeout: 3000 });
      await this.pick(label, 5000);
    }).toPass({ timeout: 45_000 });
  }

  async type(query: string): Promise<void> {
    await this.page.locator(".quick-input-box input").fill(query);
  }

  /** Chooses the entry of the open quick pick that starts with `label`. */
  async pick(label: string, timeout = 45_000): Promise<void> {
    await this.page.locator(`.quick-input-list .monaco-list-row[aria-label^="${label}"]`).first().click({ timeout });
  }

  async goTo(line: number, column: number): Promise<void> {
    await this.page.locator(".editor-group-container .tab.active .label-name").first().click();
    await expect(this.editor).toHaveClass(/\bfocused\b/);
    await this.quickOpen(`:${line + 1}:${column + 1}`, `Go to line ${line + 1}, column ${column + 1}.`);
    await expect(this.page.locator('[id="status.editor.selection"]')).toHaveText(`Ln ${line + 1}, Col ${column + 1}`);
  }

  async overtype(line: number, column: number, glyph: string): Promise<void> {
    await this.goTo(line, column);
    await this.page.keyboard.press("Shift+ArrowRight");
    await this.page.keyboard.type(glyph);
  }

  /** Rests the mouse on the first line with this text, and gives what the hover then says. */
  async hover(line: string, expected: string): Promise<string> {
    const hover = this.hoverBox;
    let text = "";
    // Fresh tokens or diagnostics can close it again.
    await expect(async () => {
      await this.page.mouse.move(0, 0);
      await this.editor.locator(".view-line > span", { hasText: line }).first().hover();
      await expect(hover).toContainText(expected, { timeout: 3000 });
      text = await hover.innerText({ timeout: 1000 });
    }).toPass();
    return text;
  }

  /** Chooses a code action at the cursor. */
  async act(title: RegExp): Promise<void> {
    const row = this.page.locator(".action-widget .monaco-list-row", { hasText: title });
    const focused = row.and(this.page.locator(".focused"));
    // The menu closes, or never opens, if fresh diagnostics arrive just then.
    await expect(async () => {
      if (!(await row.isVisible())) await this.page.keyboard.press("Control+.");
      await expect(row).toBeVisible({ timeout: 3000 });
      if (!(await focused.isVisible())) await this.page.keyboard.press("ArrowDown");
      await expect(focused).toBeVisible({ timeout: 100 });
    }).toPass({ intervals: [0], timeout: 45_000 });
    await this.page.keyboard.press("Enter");
  }

  /** Clicks the button in the title bar. */
  async openPreview(): Promise<PreviewPage> {
    await this.previewButton.click();
    return this.preview();
  }

  /** Clicks the lens of the maze at this place in the text. */
  async previewByLens(maze: number): Promise<PreviewPage> {
    // A lens is plain text for its first moment.
    await this.lenses.nth(maze).locator("a", { hasText: "Preview" }).click();
    return this.preview();
  }

  /** Runs the command, and gives these replies to its questions. */
  async checkAnswer(...replies: string[]): Promise<PreviewPage> {
    await this.run("Maze: Check an Answer");
    for (const reply of replies) await this.pick(reply);
    return this.preview();
  }

  async preview(): Promise<PreviewPage> {
    const preview = new PreviewPage(this.page);
    await expect(preview.verdict).not.toBeEmpty();
    return preview;
  }
}
