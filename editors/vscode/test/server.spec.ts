import * as fs from "node:fs";
import * as path from "node:path";
import { expect } from "@playwright/test";
import { classic, test } from "./workbench";

const MAZE = classic("four-way.maze");

test("a missing server is explained, and mending the setting starts it", async ({ open }) => {
  const code = await open({
    files: { "a.maze": MAZE, ".vscode/settings.json": JSON.stringify({ "maze.server.path": "/no/such/maze-lsp" }) },
  });
  await expect(code.notifications).toHaveCount(1);
  await expect(code.notifications).toContainText("Correct the setting, or clear it");

  await code.change(".vscode/settings.json", "{}", /16 steps/);

  await code.run("Maze: Restart Server");
  await code.run("Maze: Solve");
  await code.expectText(classic("four-way.solved.maze"));

  await code.openPreview();
  code.write(".vscode/settings.json", JSON.stringify({ "maze.server.path": "/nor/this" }));
  await expect(code.notifications.filter({ hasText: "/nor/this" })).toBeVisible();
  const log = await code.showLog();
  await expect(log).toContainText("/nor/this");
  await expect(log).not.toContainText("extension.js");
});

for (const untrusted of [true, false]) {
  test(`a folder's own server ${untrusted ? "is ignored without trust" : "runs with trust"}`, async ({ open }) => {
    const code = await open({
      untrusted,
      files: {
        "a.maze": MAZE,
        "server.sh": "#!/bin/sh\ntouch $0.ran\n",
        ".vscode/settings.json": JSON.stringify({ "maze.server.path": "./server.sh" }),
      },
    });
    if (untrusted) {
      await expect(code.page.locator(".statusbar")).toContainText("Restricted Mode");
      await expect((await code.openPreview()).verdict).toContainText("16 steps");
    } else {
      await expect(code.notifications.filter({ hasText: "server.sh does not run as maze-lsp" })).toBeVisible();
    }
    expect(fs.existsSync(path.join(code.folder, "server.sh.ran"))).toBe(!untrusted);
  });
}
