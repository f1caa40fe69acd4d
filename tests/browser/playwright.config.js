import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

/** The program that the environment variable names, or else the first of `names` on the PATH. */
function find(variable, names) {
  const directories = process.env.PATH.split(delimiter);
  const onPath = names.flatMap((name) => directories.map((directory) => join(directory, name)));
  return process.env[variable] ?? onPath.find(existsSync);
}

const chromium = {
  name: "chromium",
  use: {
    launchOptions: {
      // The first draws no window of its own, which saves much work in each test.
      executablePath: find("CHROMIUM", [
        "chromium-headless-shell",
        "chromium",
        "chromium-browser",
        "google-chrome",
      ]),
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
};

const firefox = {
  name: "firefox",
  grep: /@main/,
  use: {
    browserName: "firefox",
    // A stock Firefox, driven over WebDriver BiDi.
    channel: "moz-firefox",
    launchOptions: {
      executablePath: find("FIREFOX", ["firefox-esr", "firefox"]),
      // Without this, a release of Firefox ignores `services.settings.server`.
      env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
      firefoxUserPrefs: {
        // No requests of Firefox's own. Addresses and `localhost` need no DNS.
        "network.dns.disabled": true,
        "network.trr.mode": 5,
        "network.captive-portal-service.enabled": false,
        "services.settings.server": "data:,#remote-settings-dummy/v1",
        "app.normandy.enabled": false,
        "browser.region.network.url": "",
        "browser.topsites.contile.enabled": false,
        "dom.push.connection.enabled": false,
        "extensions.systemAddon.update.enabled": false,
        // Playwright loses a page that comes back from this cache, and turns it off in Chromium too.
        "browser.sessionhistory.max_total_viewers": 0,
        // Scrollbars take no room, as on a phone.
        "ui.useOverlayScrollbars": 1,
        // A mouse that can hover. A headless Firefox has no pointer at all.
        "ui.primaryPointerCapabilities": 6,
        "ui.allPointerCapabilities": 6,
      },
    },
  },
};

export default defineConfig({
  outputDir: "../../target/browser-tests",
  // A run is of the server or of a static site.
  [process.env.STRATA_SITE ? "testMatch" : "testIgnore"]: /[\\/]site[\w-]*\.spec\.js$/,
  reporter: "list",
  workers: 1,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  use: { viewport: { width: 1280, height: 800 }, screenshot: "only-on-failure" },
  projects: [chromium, firefox],
});
