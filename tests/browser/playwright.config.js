import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

// The first draws no window of its own, which saves much work in each test.
const NAMES = ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"];
const onPath = NAMES.flatMap((name) =>
  process.env.PATH.split(delimiter).map((directory) => join(directory, name)),
);
const executablePath = process.env.CHROMIUM ?? onPath.find(existsSync);
if (!executablePath) throw new Error("there is no `chromium` on the PATH; install it, or set CHROMIUM");

export default defineConfig({
  outputDir: "../../target/browser-tests",
  reporter: "list",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: {
    viewport: { width: 1280, height: 800 },
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath,
      args: [
        "--disable-gpu",
        "--disable-quic",
        "--no-first-run",
        "--disable-background-networking",
        "--disable-component-update",
        "--disable-sync",
      ],
    },
  },
});
