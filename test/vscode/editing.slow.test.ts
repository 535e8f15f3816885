// Two notebooks side by side, in a package of a monorepo, with a shim in place of node.
import { execFileSync } from "node:child_process";
import { chmodSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browserPath, lacks } from "../support/browser.ts";
import { ROOT, project } from "../support/project.ts";
import { codeServerPath, startVsCode } from "./code-server.ts";

const notebookOf = (value) => `// %% [markdown]
// An Array<number> is text.

// %%
import * as lab from "sweptlab/lab";
import { speed } from "./helper.ts";
const nb = lab.notebook(import.meta.url, { size: 3 });

// %% Pinned
nb.pin("row", [{ value: ${value} }]);
nb.say(\`Twice the size is \${speed * nb.params.size}.\`);

// %%
await Promise.resolve("last");
`;
const SLOW = { timeout: 60_000, interval: 200 };
const serversNow = () =>
  execFileSync("ps", ["-eo", "args"], { encoding: "utf8" })
    .split("\n")
    .filter((line) => /lib\/tsc --lsp/.test(line)).length;

describe.skipIf(lacks(codeServerPath, "code-server") || lacks(browserPath, "chromium"))(
  "editing in VS Code",
  () => {
    const user = project({
      "package.json": "{}",
      "game/package.json": "{}",
      "game/helper.ts": "export const speed: number = 2;",
      "game/same.ts": notebookOf(1),
      "game/changed [1].ts": notebookOf(1),
      "node_modules/sweptlab/package.json": readFileSync(join(ROOT, "package.json")),
      // As Volta's does on Windows, it drops any channel for messages.
      shim: `#!/bin/sh\necho "a shim"\nunset NODE_CHANNEL_FD\nexec "${process.execPath}" "$@"\n`,
    });
    let vsCode, window, page, serversBefore;
    const expectNotice = (text) =>
      page.locator(".notification-list-item-message", { hasText: text }).first().waitFor();
    const expectShown = (text) => expect.poll(window.shown, SLOW).toMatch(text);
    const groupAt = (at) => page.locator(".editor-group-container").nth(at);
    async function replaceLastCell(code) {
      await page.keyboard.press("Escape");
      await page
        .locator(".cell-editor-container .view-line:visible", { hasText: /last/ })
        .last()
        .click();
      await page.keyboard.press("Control+A");
      await page.keyboard.insertText(`/* last */ ${code}`);
    }
    const squiggles = () => page.locator(".cell-editor-container .squiggly-error:visible").count();
    const inReport = (read) => async () => (await window.inFrames(read)).filter(Boolean);

    beforeAll(async () => {
      symlinkSync(join(ROOT, ".test-build"), user.path("node_modules/sweptlab/dist"));
      chmodSync(user.path("shim"), 0o755);
      await user.sweptlab("test game --update");
      user.write("game/changed [1].ts", notebookOf(2));
      serversBefore = serversNow();
      vsCode = await startVsCode({
        "workbench.startupEditor": "none",
        "workbench.colorTheme": "Default Dark Modern",
        "workbench.secondarySideBar.defaultVisibility": "hidden",
        "chat.disableAIFeatures": true,
        "files.autoSave": "off",
        "security.workspace.trust.enabled": false,
        "sweptlab.node": user.path("shim"),
      });
      window = await vsCode.open(user.folder, 2900);
      ({ page } = window);
      await page.getByRole("treeitem", { name: "game", exact: true }).click();
      await window.openAsNotebook("changed [1].ts");
    });
    afterAll(() => vsCode?.close());

    test("markup in prose stays text", () => expectShown("An Array<number> is text."));

    test("cells know each other's types, with unsaved edits and imported files", async () => {
      await replaceLastCell("nb");
      await page.keyboard.type(".");
      await page.locator(".suggest-widget .monaco-list-row", { hasText: "finding" }).waitFor();
      await page.keyboard.type("say");
      await page.keyboard.press("Escape");
      await page.keyboard.type("(");
      await page.locator(".parameter-hints-widget", { hasText: "markdown: string" }).waitFor();
      await replaceLastCell("nb.say(speed);");
      await expect.poll(squiggles, SLOW).toBe(1);
      user.write("game/helper.ts", "export const speed: any = 2;");
      await expect.poll(squiggles, SLOW).toBe(0);
      await replaceLastCell("lab.polar");
      await page.keyboard.press("Escape");
      await window.command("Show or Focus Hover");
      await page
        .locator(".monaco-hover", { hasText: "The vector of that length and direction" })
        .waitFor();
    });

    test("an error, a warning and a stop each stand at their own cell", async () => {
      await replaceLastCell(
        'lab.scene([lab.ball({ r: 1 }), lab.ball({ r: 1 })], { title: "Lost" });',
      );
      await window.press("Run All");
      await expectShown(/Twice the size is 6[^]*"Lost" was made, but never shown.*nb\.show/);
      await replaceLastCell('throw new Error("No " + "good");');
      await window.press("Run All");
      await expectShown(/Line 1 of this cell\W+No good/);
      expect(await window.shown()).not.toContain("failed in cell");
      await replaceLastCell("for (;;);");
      await window.press("Run All");
      await expect.poll(window.shown, SLOW).not.toContain("No good");
      await expectShown("Twice the size");
      await window.press("Interrupt");
      await expectShown("You stopped the run.");
      const outputs = await window.inFrames(() =>
        Array.from(document.querySelectorAll(".cell_container"), (each) => each.innerText),
      );
      expect(outputs.filter((text) => text.includes("You stopped"))).toEqual([
        expect.not.stringContaining("Twice"),
      ]);
      await replaceLastCell("");
    });

    test("a title is set in the view, and stays when its cell becomes prose", async () => {
      await page.locator(".cell-status-item:visible", { hasText: "Add a title" }).last().click();
      await page.locator(".quick-input-title", { hasText: "title" }).waitFor();
      await page.keyboard.type("The end\n");
      await page.locator(".cell-status-item", { hasText: "The end" }).waitFor();
      await replaceLastCell("$\\nope$");
      await window.command("Notebook: Change Cell to Markdown");
      await page.keyboard.press("Control+S");
      await expect
        .poll(() => user.read("game/changed [1].ts"), SLOW)
        .toContain("// %% [markdown] The end\n// /* last */");
      await window.press("Run All");
      await expectNotice(/In the selected cell of prose: .*cannot be typeset/);
      user.write("game/changed [1].ts", notebookOf(2));
      await page.locator(".view-line", { hasText: "Promise" }).waitFor();
    });

    test("each button acts on its own notebook, wherever the focus is", async () => {
      await window.command("View: New Editor Group to the Right");
      await window.openAsNotebook("same.ts");
      await window.press("Check", 0);
      await expectNotice("game/changed [1].ts: the results differ from its baseline.");
      await window.press("Check", 1);
      await expectNotice("game/same.ts: the results are as pinned.");
      await window.press("Report", 1);
      await page.getByRole("tab", { name: /Report: same/ }).waitFor();
      await window.command("Notifications: Clear All Notifications");
      await window.press("Check", 1);
      await expectNotice("game/same.ts: the results are as pinned.");
    });

    test("the report is live and readable, has a policy, and keeps its tab", async () => {
      const state = () => document.querySelector("#params fieldset")?.disabled === false;
      await expect.poll(inReport(state), SLOW).toEqual([true]);
      const facts = await inReport(() => {
        const input = document.querySelector('#params input[type="number"]');
        if (!input) return undefined;
        input.value = "5";
        input.dispatchEvent(new Event("input", { bubbles: true }));
        const { color } = getComputedStyle(
          document.querySelector("pre code") ?? document.querySelector("pre"),
        );
        return [color, document.querySelector("meta[http-equiv]").content];
      })();
      expect(facts).toEqual(["rgb(230, 237, 243)", expect.stringContaining("default-src 'none'")]);
      await expectShown("Twice the size is 10");
      user.write("game/helper.ts", "export const speed = 7;");
      await window.press("Report", 1);
      await expectShown(/Twice the size is (21|35)/);
      expect(await page.getByRole("tab", { name: /Report: / }).count()).toBe(1);
    });

    test("Text leaves the report alone, and no server outlives its notebook", async () => {
      expect(serversNow()).toBeGreaterThanOrEqual(2);
      await window.press("Text", 1);
      await groupAt(1).locator(".view-line", { hasText: "[markdown]" }).waitFor();
      expect(await page.getByRole("tab", { name: /Report: same/ }).count()).toBe(1);
      await window.command("View: Close All Editors");
      await expect.poll(serversNow, SLOW).toBeLessThanOrEqual(serversBefore);
    });

    test("New notebook makes one and opens it", async () => {
      await window.command("sweptlab: New notebook");
      await page.locator(".quick-input-title", { hasText: "name" }).waitFor();
      await page.keyboard.type("first\n");
      await expectShown("Where does my detector go wrong?");
      await window.press("Check");
      await expectNotice("notebooks/first.ts: it has no baseline yet.");
      expect(await squiggles()).toBe(0);
    });
  },
);
