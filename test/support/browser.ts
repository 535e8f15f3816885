import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium, firefox } from "playwright-core";

const onPath = (...names) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

/** $CHROMIUM, or else a browser on the PATH. */
export const browserPath =
  process.env.CHROMIUM ?? onPath("chromium", "chromium-browser", "google-chrome");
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
      "--disable-sync",
      "--disable-quic",
      "--no-first-run",
    ],
  });

/** A stock Firefox, over WebDriver BiDi, with all that it would fetch by itself switched off. */
export const launchFirefox = () =>
  firefox.launch({
    channel: "moz-firefox",
    executablePath: firefoxPath,
    env: { ...process.env, MOZ_REMOTE_SETTINGS_DEVTOOLS: "1" },
    firefoxUserPrefs: {
      "app.normandy.enabled": false,
      "app.update.disabledForTesting": true,
      "browser.region.network.url": "",
      "browser.safebrowsing.malware.enabled": false,
      "browser.safebrowsing.phishing.enabled": false,
      "datareporting.healthreport.uploadEnabled": false,
      "datareporting.policy.dataSubmissionEnabled": false,
      "dom.push.connection.enabled": false,
      "extensions.systemAddon.update.enabled": false,
      "extensions.update.enabled": false,
      "media.gmp-manager.updateEnabled": false,
      "network.captive-portal-service.enabled": false,
      "network.connectivity-service.enabled": false,
      "network.dns.disabled": true,
      "services.settings.server": "data:,#remote-settings-dummy/v1",
      "toolkit.telemetry.enabled": false,
    },
  });

export async function centreOf(locator) {
  const { x, y, width, height } = await locator.boundingBox();
  return [x + width / 2, y + height / 2];
}
