import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { chromium } from "playwright-core";

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** $CHROMIUM, or else a browser on the PATH. The headless shell is much the lightest. */
export const browserPath =
  process.env.CHROMIUM ??
  onPath("chromium-headless-shell") ??
  onPath("chromium", "chromium-browser", "google-chrome");
export const firefoxPath = process.env.FIREFOX ?? onPath("firefox-esr", "firefox");

/** Whether to skip the tests that need this browser. It says so. */
export function lacks(path, name) {
  if (path || process.env.REQUIRE_BROWSER) return false;
  console.warn(
    `Skipped browser tests: there is no ${name} on the PATH, or in $${name.toUpperCase()}.`,
  );
  return true;
}

export const launch = () =>
  chromium.launch({
    executablePath: browserPath,
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-gpu",
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });

/** Switches off all that Firefox would fetch or start by itself. */
const FIREFOX_PREFERENCES = {
  "app.normandy.enabled": false,
  "app.update.disabledForTesting": true,
  "browser.region.network.url": "",
  "browser.safebrowsing.malware.enabled": false,
  "browser.safebrowsing.phishing.enabled": false,
  "datareporting.healthreport.uploadEnabled": false,
  "datareporting.policy.dataSubmissionEnabled": false,
  "browser.aboutwelcome.enabled": false,
  "browser.newtabpage.enabled": false,
  "browser.shell.checkDefaultBrowser": false,
  "dom.ipc.processPrelaunch.enabled": false,
  "dom.push.connection.enabled": false,
  "extensions.systemAddon.update.enabled": false,
  "extensions.update.enabled": false,
  "fission.autostart": false,
  "media.gmp-manager.updateEnabled": false,
  "network.captive-portal-service.enabled": false,
  "network.connectivity-service.enabled": false,
  "network.dns.disabled": true,
  "services.settings.server": "data:,#remote-settings-dummy/v1",
  "toolkit.telemetry.enabled": false,
};

/**
 * Playwright cannot drive a stock Firefox. So this opens `start(address)`, a page that drives itself
 * and posts its findings to that address, as JSON.
 */
export async function heardFromFirefox(profile, start) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = start(`http://127.0.0.1:${server.address().port}/`);
  const lines = Object.entries(FIREFOX_PREFERENCES).map(
    (entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`,
  );
  mkdirSync(profile);
  writeFileSync(join(profile, "user.js"), lines.join(""));
  const child = spawn(
    firefoxPath ?? "firefox",
    ["--headless", "--no-remote", "--profile", profile, url],
    {
      stdio: "ignore",
      // The second lets the address of its remote settings be replaced.
      env: { ...process.env, HOME: profile, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    },
  );
  const closed = once(child, "close");
  try {
    const [request] = await Promise.race([
      once(server, "request", { signal: AbortSignal.timeout(100_000) }),
      closed.then(() => Promise.reject(new Error("Firefox ended before it reported."))),
    ]);
    return await json(request);
  } finally {
    child.kill();
    server.close().closeAllConnections();
    await closed;
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
