// Drives a real VS Code: code-server, in Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { vi } from "vitest";
import { launch, onPath } from "../support/browser.ts";
import { built, project } from "../support/project.ts";

export const codeServerPath = process.env.CODE_SERVER ?? onPath("code-server");

/** Installs the extension as a user would, and starts the server. Its paths are relative, since its launcher splits at spaces. */
export async function startVsCode(settings) {
  const home = project({ "data/User/settings.json": JSON.stringify(settings) });
  copyFileSync(fileURLToPath(built("sweptlab.vsix")), home.path("sweptlab.vsix"));
  const options = {
    cwd: home.folder,
    env: {
      ...process.env,
      // It needs the Node that came with it.
      PATH: dirname(codeServerPath) + delimiter + process.env.PATH,
      XDG_CONFIG_HOME: home.folder,
      XDG_DATA_HOME: home.folder,
      EXTENSIONS_GALLERY: "{}",
    },
  };
  const folders = ["--user-data-dir", "data", "--extensions-dir", "extensions"];
  execFileSync(codeServerPath, [...folders, "--install-extension", "sweptlab.vsix"], options);
  const flags = "--auth none --bind-addr 127.0.0.1:0 --disable-telemetry --disable-update-check";
  const server = spawn(codeServerPath, [...folders, ...flags.split(" ")], {
    ...options,
    detached: true,
  });
  const address = await new Promise((resolve, reject) => {
    createInterface(server.stdout).on("line", (line) => {
      const found = /listening on (http\S+)/.exec(line);
      if (found) resolve(found[1]);
    });
    server.on("exit", () => reject(new Error("code-server ended before it listened.")));
  });
  const browser = await launch();
  return {
    async open(folder, width = 1100) {
      const page = await browser.newPage({ viewport: { width, height: 1300 } });
      page.setDefaultTimeout(60_000);
      await page.route(
        (url) => url.hostname !== "127.0.0.1",
        (route) => route.abort(),
      );
      await page.goto(`${String(address)}?folder=${encodeURIComponent(folder)}`);
      return windowOf(page);
    },
    async close() {
      await browser.close();
      process.kill(-server.pid, "SIGKILL");
      await once(server, "close");
    },
  };
}

function windowOf(page) {
  /** Outputs and prose are drawn in nested frames. */
  const inFrames = async (read) =>
    (
      await Promise.all(
        page
          .frames()
          .slice(1)
          .map((frame) => frame.evaluate(read).catch(() => [])),
      )
    ).flat();
  /** The list of commands is fixed as it opens, and the extension's may come later. */
  const command = (name) =>
    vi.waitFor(
      async () => {
        await page.keyboard.press("Escape");
        await page.keyboard.press("F1");
        await page.keyboard.type(name);
        await page
          .getByRole("option", { name: new RegExp(`^${name}`) })
          .first()
          .click({ timeout: 5000 });
      },
      { timeout: 120_000 },
    );
  return {
    page,
    inFrames,
    shown: async () =>
      (
        await inFrames(() => [
          document.body.innerText,
          ...Array.from(
            document.querySelectorAll("*"),
            (each) => each.shadowRoot?.querySelector("#preview")?.innerText ?? "",
          ),
        ])
      ).join(" "),
    async openAsNotebook(name) {
      await page.getByRole("treeitem", { name, exact: true }).dblclick();
      await page.locator(".editor-instance .view-line").first().waitFor();
      await command("sweptlab: Open as notebook");
      await page
        .locator(".notebook-toolbar-container")
        .getByText("sweptlab: runs all cells")
        .last()
        .waitFor();
    },
    /** `group` counts the notebooks in sight, from the left. */
    async press(label, group = 0) {
      const buttons = page
        .locator(".notebook-toolbar-container:visible")
        .getByText(label, { exact: true });
      await buttons.nth(group).waitFor();
      const lefts = await buttons.evaluateAll((all) =>
        all.map((each) => each.getBoundingClientRect().left),
      );
      await buttons.nth(lefts.indexOf(lefts.toSorted((p, q) => p - q)[group])).click();
    },
    command,
  };
}
