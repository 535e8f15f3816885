// Editing a report's code in a real browser, from disk.
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browserPath, lacks, launch } from "../support/browser.ts";
import { project } from "../support/project.ts";

const PATIENT = { timeout: 60_000 };
const DETECTOR = "const detector = (a, b) => lab.endOfFrame(a, b);";
const PARAMS = "const nb = lab.notebook(import.meta.url, { r: 5 }, { r: { min: 1, max: 9 } });";
const LINES = [
  "\ufeffimport * as lab from 'sweptlab/lab';",
  "// %% [markdown]",
  "// # Café </script>",
  "// %% Parameters",
  "",
  PARAMS,
  "// %% The detector",
  DETECTOR,
  "",
  "// %% The sweep",
  'import { count, raise as up } from "./helper.js"; import sizes from "./sizes.json"; void up;',
  "const { tally } = await lab.sweep({",
  "  axes: { vx: lab.integers(0, 40) },",
  "  pair: ({ vx }) => [lab.ball({ vx, r: nb.params.r }), lab.ball({ x: sizes.far, r: 1 })],",
  "  detector,",
  "});",
  "nb.show(`missed ${tally.missed}, counted ${count}, </script>",
  "// %% is no marker here`);",
];
/** With a byte order mark, and Windows's line ends. */
const fileOf = (lines) => Buffer.from(`${lines.join("\r\n")}\r\n// é`);

describe.skipIf(lacks(browserPath, "chromium"))("editing in a page", () => {
  const user = project({
    "my.notes.js": fileOf(LINES),
    "helper.js": "export let count = 0;\nexport const raise = () => ++count;",
    "sizes.json": '{ "far": 15, "near": 2 }',
  });
  let browser;
  beforeAll(async () => {
    await user.sweptlab("run my.notes.js");
    browser = await launch();
  });
  afterAll(() => browser.close());

  async function open(prepare = () => {}) {
    const page = await (await browser.newContext({ offline: true })).newPage();
    await page.addInitScript(prepare);
    await page.goto(pathToFileURL(user.path("output/my.notes/index.html")).href);
    return page;
  }
  const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
  const settled = (page) => page.waitForSelector("body:not([data-state=running])", PATIENT);
  const result = async (page) => {
    await settled(page);
    expect(await page.locator(".error").allTextContents()).toEqual([]);
    return /missed \d+, counted \d+/.exec(await page.locator(".outputs pre").textContent())[0];
  };
  async function rewrite(page, cell, text) {
    const fold = page.locator("details.code").nth(cell);
    await press(fold, "Edit");
    await fold.getByRole("textbox").fill(text);
    await page.keyboard.press("Shift+Enter");
  }

  test("a fault is shown at its cell and line, over the last good output", async () => {
    const page = await open();
    await rewrite(page, 1, `// One more line\n${PARAMS}`);
    await rewrite(page, 2, "for (;;);");
    const faults = [
      ["const detector = () => {\n  return true;", "Line 10: Syntax error"],
      ["\nnb.say(`${nb)}`);", "Line 10: Syntax error"],
      [`${DETECTOR}\nlet detector;`, "Line 10: Identifier 'detector' has already"],
      ["const detector = (a) =>\n  a.no.such;", "Line 10: The sweep failed at vx = 0"],
      ['\nimport pad from "left-pad";', 'Line 10: This page does not hold "left-pad"'],
      ['import { audit } from "sweptlab/lab";\naudit();', "Line 9: audit needs Node"],
      ['import { auditFile } from "sweptlab/lab";\nauditFile();', "Line 9: auditFile needs Node"],
      ['import { rise } from "./helper.js";\nrise();', 'Did you mean "raise"?'],
      ["class A {\n  accessor size = 1;\n}", "Line 10: A page cannot compile `accessor`"],
      ['assert.throws(() => null.x, RangeError);\nimport assert from "node:assert";', "Line 9: "],
      ['import { doesNotThrow } from "assert";\ndoesNotThrow(() => null.x);', "Line 10: Got unw"],
    ];
    for (const [code, message] of faults) {
      await rewrite(page, 2, code);
      await settled(page);
      const errors = page.locator('.outputs[data-line="7"] > .error');
      expect(await errors.allTextContents()).toEqual([expect.stringContaining(message)]);
      expect(await page.locator(".stale").textContent()).toContain("missed 19");
    }
    await press(page, "Undo my edits");
    await settled(page);
    expect(await page.locator(".stale, .error").count()).toBe(0);
  });

  test("an endless run can be stopped, also after a reload", async () => {
    const page = await open();
    await rewrite(page, 2, "for (;;);");
    await page.reload();
    await press(page.locator("#edits"), "Stop");
    expect(await page.locator("#status").textContent()).toContain("You stopped the run");
    await expect.poll(() => page.workers().length).toBeLessThan(2);
    expect(await page.getByRole("button", { name: "Stop" }).count()).toBe(0);
  });

  test("inputs follow the parameters, and a value beyond the range is warned of", async () => {
    const page = await open();
    await page.getByLabel("r", { exact: true }).fill("20");
    await settled(page);
    expect(await page.locator(".warning").textContent()).toMatch(/r is 20, outside.*1 to 9/);
    await rewrite(page, 1, "const nb = lab.notebook(import.meta.url, { r: 2, loud: true });");
    expect(await result(page)).toBe("missed 22, counted 0");
    expect(await page.getByLabel("r", { exact: true }).inputValue()).toBe("2");
    await page.getByLabel("loud").uncheck();
    await page.reload();
    await settled(page);
    expect(page.url()).toMatch(/index\.html#loud=false$/);
    expect(await page.getByLabel("loud").isChecked()).toBe(false);
  });

  test("import.meta.env is empty where it is read, and absent where it is tested, as under Node", async () => {
    const page = await open();
    const size = "import.meta.env.R ?? (import.meta.env ?? { R: 2 }).R";
    await rewrite(page, 1, `const nb = lab.notebook(import.meta.url, { r: ${size} });`);
    expect(await result(page)).toBe("missed 22, counted 0");
  });

  test("no tab can replace another's edit, and each offer says where it came from", async () => {
    const SOLUTION = "const detector = () => false;";
    const offers = (tab) => tab.locator(".offer > p").allTextContents();
    async function beside(tab) {
      const other = await tab.context().newPage();
      await other.goto(tab.url());
      return other;
    }
    const first = await open();
    const early = await beside(first);
    await rewrite(first, 2, "const detector = () => fa");
    await rewrite(first, 2, SOLUTION);
    const late = await beside(first);
    await rewrite(late, 2, "const detector = () => true;");
    await rewrite(early, 2, `${DETECTOR} // early`);
    await late.reload();
    await press(late.locator(".offer", { hasText: SOLUTION }), "Discard it");
    await Promise.all([late.close(), early.close()]);
    await first.reload();
    expect(await result(first)).toBe("missed 31, counted 0");
    expect((await offers(first)).sort()).toEqual([
      expect.stringMatching(/another tab.*=> true;$/),
      expect.stringMatching(/another tab.*early$/),
    ]);

    await press(first.locator(".offer", { hasText: "early" }), "Apply it");
    const next = await beside(first);
    await first.close();
    expect(await offers(next)).toContainEqual(expect.stringMatching(/applied other.*=> false;$/));
  });

  test("an edit that is undone is offered back", async () => {
    const page = await open();
    await rewrite(page, 2, "const detector = () => false;");
    await press(page, "Undo my edits");
    await page.reload();
    expect(await result(page)).toBe("missed 19, counted 0");
    await press(page, "Apply it");
    expect(await result(page)).toBe("missed 31, counted 0");
  });

  test("without storage, edits run, and the page says that they are not kept", async () => {
    const page = await open(() =>
      Object.defineProperty(window, "localStorage", { get: () => null.refused }),
    );
    await rewrite(page, 2, "const detector = () => false;");
    expect(await result(page)).toBe("missed 31, counted 0");
    expect(await page.locator("#edits").textContent()).toContain("does not keep edits");
  });

  test("edits survive a reload, download exactly, agree with Node, and wait for a new version", async () => {
    const code = [
      "raise();",
      'import { raise } from "./helper.js";',
      "const detector = (a) => a.vx > 30; // é",
    ];
    const page = await open();
    await rewrite(page, 2, code.join("\n"));
    await page.reload();
    expect(await result(page)).toBe("missed 21, counted 1");
    expect(await page.locator("#edits").textContent()).toContain("shows edited code");
    const [download] = await Promise.all([page.waitForEvent("download"), press(page, "Download")]);
    const bytes = readFileSync(await download.path());
    expect(download.suggestedFilename()).toBe("my.notes.js");
    expect(bytes).toEqual(fileOf(LINES.flatMap((line) => (line === DETECTOR ? code : line))));

    user.write("downloaded.js", bytes);
    user.write("my.notes.js", fileOf(LINES.toSpliced(3, 0, "// More prose.")));
    expect((await user.sweptlab("run my.notes.js downloaded.js")).status).toBe(0);
    expect(user.read("output/downloaded/README.md")).toContain("missed 21, counted 1");
    await page.reload();
    expect(await result(page)).toBe("missed 19, counted 0");
    await press(page, "Apply it");
    expect(await result(page)).toBe("missed 21, counted 1");
  });
});
