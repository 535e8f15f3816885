import { existsSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browserPath, lacks } from "../support/browser.ts";
import { ROOT, isRunning, project } from "../support/project.ts";
import { codeServerPath, startVsCode } from "./code-server.ts";

const NOTEBOOK = `// %% [markdown]
// # How fast is $4r$?

// %%
import { writeFileSync } from "node:fs";
import * as lab from "sweptlab/lab";
const nb = lab.notebook(import.meta.url);

// %% [open] The sweep
const result = await lab.sweep({
  axes: { vx: [0, 10, 40], vy: [0, 1] },
  pair: ({ vx, vy }) => [lab.ball({ vx, vy, r: 5 }), lab.ball({ x: 15, r: 5 })],
  detector: lab.endOfFrame,
});
nb.show(lab.outcomeMap(nb.pin("cells", result), { title: "A map", aspect: 0.2 }));
console.log("missed", result.tally.missed);

// %%
const note = (): void => writeFileSync("pid", String(process.pid));
`.replaceAll("\n", "\r\n");
const SLOW = { timeout: 60_000, interval: 200 };

describe.skipIf(lacks(codeServerPath, "code-server") || lacks(browserPath, "chromium"))(
  "in VS Code",
  () => {
    const user = project({
      "mine.ts": NOTEBOOK,
      "node_modules/sweptlab/package.json": readFileSync(join(ROOT, "package.json")),
    });
    let vsCode, window;
    const expectShown = (text) => expect.poll(window.shown, SLOW).toMatch(text);
    async function typeAtTheEnd(code) {
      await window.page
        .locator(".cell-editor-container .view-line", { hasText: "const note" })
        .click();
      await window.page.keyboard.press("Control+End");
      await window.page.keyboard.insertText(code);
    }
    async function startEndlessRun() {
      user.write("pid", "");
      await window.press("Run All");
      await expect.poll(() => user.read("pid"), SLOW).not.toBe("");
      return Number(user.read("pid"));
    }

    beforeAll(async () => {
      symlinkSync(join(ROOT, ".test-build"), user.path("node_modules/sweptlab/dist"));
      vsCode = await startVsCode({
        "workbench.startupEditor": "none",
        "workbench.secondarySideBar.defaultVisibility": "hidden",
        "chat.disableAIFeatures": true,
        "files.autoSave": "off",
        "security.workspace.trust.startupPrompt": "never",
        "editor.codeActionsOnSave": { "source.organizeImports": "always" },
      });
      window = await vsCode.open(user.folder);
      await window.openAsNotebook("mine.ts");
    });
    afterAll(() => vsCode?.close());

    test("prose and formulas are set, and nothing runs before the workspace is trusted", async () => {
      await expectShown("How fast is");
      const formulas = () =>
        Array.from(document.querySelectorAll("*")).filter((each) =>
          each.shadowRoot?.querySelector(".katex"),
        ).length;
      expect(await window.inFrames(formulas)).toContain(1);
      await window.press("Report");
      await window.page.getByText("only in a workspace that you trust").first().waitFor();
      expect(existsSync(user.path("output"))).toBe(false);
      await window.page.keyboard.press("Escape");
    });

    test("a run shows charts that fit, and what cells print", async () => {
      await window.press("Run All");
      await window.page.getByRole("button", { name: /^Trust.*Continue/ }).click();
      await expectShown(/A map[^]*missed 2/);
      const overhangs = await window.inFrames(() =>
        Array.from(
          document.querySelectorAll("svg.sweptlab-chart"),
          (svg) => svg.getBoundingClientRect().right - innerWidth,
        ),
      );
      expect(overhangs).toHaveLength(1);
      expect(overhangs[0]).toBeLessThanOrEqual(0);
    });

    test("one click checks the baseline, and one opens the live report", async () => {
      await user.sweptlab("test mine.ts --update");
      await window.press("Check");
      await window.page.getByText("mine.ts: the results are as pinned.").first().waitFor();
      await window.press("Report");
      await expect
        .poll(() => window.inFrames(() => document.querySelector("nav")?.textContent ?? []), SLOW)
        .toHaveLength(1);
      await window.page.getByRole("tab", { name: /Report: mine/ }).click({ button: "middle" });
    });

    test("unsaved edits run, a throw shows at its line, and a save changes only that cell", async () => {
      const code = '\nif (!process.env.NEVER) throw new Error("No " + "good");';
      await typeAtTheEnd(code);
      await window.page.locator(".focused .run-button-container .action-label").first().click();
      await expectShown(/Line 2 of this cell[^]*No good/);
      expect(user.read("mine.ts")).toBe(NOTEBOOK);
      await window.page.keyboard.press("Control+S");
      await expect
        .poll(() => user.read("mine.ts"), SLOW)
        .toBe(`${NOTEBOOK.trimEnd()}\r${code}\r\n`);
    });

    test("a long sweep shows progress, and Stop or a closed window ends it", async () => {
      await typeAtTheEnd("");
      await window.page.keyboard.press("Shift+Home");
      await window.page.keyboard.insertText(
        "note(); await lab.countOutcomes({ ...result.spec, axes: { vx: lab.integers(0, 9e5), vy: lab.integers(0, 9e5) } });",
      );
      const first = await startEndlessRun();
      await expectShown("Sweeping: 0%");
      await window.press("Interrupt");
      await expectShown("You stopped the run.");
      await expect.poll(() => isRunning(first), SLOW).toBe(false);
      const second = await startEndlessRun();
      window.page.on("dialog", (dialog) => dialog.accept());
      await window.page.goto("about:blank");
      await expect.poll(() => isRunning(second), SLOW).toBe(false);
    });

    test("a project with no sweptlab is told how to get it, and the text is one click away", async () => {
      const bare = project({ "mine.ts": NOTEBOOK });
      window = await vsCode.open(bare.folder);
      await window.openAsNotebook("mine.ts");
      await window.press("Run All");
      await window.page.getByRole("button", { name: /^Trust.*Continue/ }).click();
      await expectShown("This project has no sweptlab.");
      await window.press("Text");
      await window.page.locator(".view-line", { hasText: "[markdown]" }).waitFor();
    });
  },
);
