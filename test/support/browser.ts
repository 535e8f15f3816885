import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { json } from "node:stream/consumers";
import { chromium } from "playwright-core";

export const onPath = (...names) =>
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
/** Safari's engine, as Debian's webkit2gtk-driver installs it. */
export const webkitPath =
  process.env.WEBKIT ??
  ["x86_64", "aarch64"]
    .map((cpu) => `/usr/lib/${cpu}-linux-gnu/webkit2gtk-4.1/MiniBrowser`)
    .find(existsSync);

/** Whether to skip the tests that need this browser. It says so. */
export function lacks(path, name) {
  if (path || process.env.REQUIRE_BROWSER) return false;
  console.warn(
    `Skipped the tests that need it: there is no ${name} on the PATH, or in $${name.toUpperCase().replace("-", "_")}.`,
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

/** Each opens an address, and gives a function that closes the browser. */
export const ENGINES = {
  async chromium(url) {
    const browser = await launch();
    await (await browser.newPage()).goto(url, { waitUntil: "commit" });
    return () => browser.close();
  },
  firefox(url, profile) {
    const lines = Object.entries(FIREFOX_PREFERENCES).map(
      (entry) => `user_pref(${JSON.stringify(entry).slice(1, -1)});\n`,
    );
    writeFileSync(join(profile, "user.js"), lines.join(""));
    // The variable lets the address of its remote settings be replaced.
    const env = { HOME: profile, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" };
    return started(firefoxPath, ["--headless", "--no-remote", "--profile", profile, url], env);
  },
  webkit: (url, profile) =>
    started("xvfb-run", ["-a", webkitPath, url], {
      HOME: profile,
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    }),
};

function started(command, words, env) {
  const child = spawn(command, words, {
    stdio: "ignore",
    detached: true,
    env: { ...process.env, ...env },
  });
  const closed = once(child, "close");
  return () => (process.kill(-Number(child.pid)), closed);
}

/**
 * Playwright cannot drive a stock Firefox or WebKit. So this opens `start(address)`, a page that drives
 * itself and posts its findings to that address, as JSON.
 */
export async function heardFrom(engine, profile, start) {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  mkdirSync(profile);
  const heard = once(server, "request", { signal: AbortSignal.timeout(150_000) });
  const close = await ENGINES[engine](start(`http://127.0.0.1:${server.address().port}/`), profile);
  try {
    return await json((await heard)[0]);
  } finally {
    server.close().closeAllConnections();
    await close();
  }
}

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
