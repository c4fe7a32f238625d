import { defineConfig } from "@playwright/test";
import which from "which";

export default defineConfig({
  globalSetup: "./package.ts",
  outputDir: "../test-results",
  reporter: "list",
  forbidOnly: true,
  workers: 1,
  // The workbench has races of its own. A test that needed its second try is listed as flaky.
  retries: 1,
  // Every wait is for a condition. These only bound how long a failure takes on a busy machine.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: {
    actionTimeout: 45_000,
    viewport: { width: 1280, height: 720 },
    screenshot: "on",
    launchOptions: {
      executablePath: which.sync("chromium"),
      args: ["--disable-background-networking", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
    },
  },
});
