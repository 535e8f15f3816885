// Reports in a real browser, from disk.
import { existsSync } from "node:fs";
import { fileURLToPath, pathToFileURL } from "node:url";
import { gunzipSync } from "node:zlib";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { fromBase85 } from "../../src/text/base85.ts";
import { browserPath, launch } from "../support/browser.ts";
import { MAP, notebookWith } from "../support/notebook.ts";
import { ROOT, project } from "../support/project.ts";

const PATIENT = { timeout: 60_000 };
const SKETCH = '<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"/>';
const LIVE = notebookWith(`import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { word } from "./word.ts";
${MAP}
nb.finding(\`\${word} \${result.tally.missed} at \${nb.params.radius}; see [the other](still.ts).\`);
// %% Checks
assert(nb.params.radius < 50, "too large");
while (nb.params.loud);
nb.show({ title: "一个非常长的中文标题".repeat(8), marks: [Plot.barY([1.2e8], { fill: () => "<b>own</b>" })] });
nb.show(lab.barChart([{ label: "beginning of a long label ".repeat(5), value: 1234567 }], { title: "Bars", label: "a long name ".repeat(9) }));
const frames = [0, 1, 2].map((at) => ({ pair: result.pairAt(at * 2).map((ball) => ({ ...ball, y: at * 9 })), says: false, truth: false }));
nb.show(lab.replay(frames, { title: "Replay", stage: { width: 50, height: 40 } }));
// %% [markdown]
// $\\frac{a*b*c}{2}$ costs $5 and $6. ![A sketch](sketch.svg)`);

const user = project({
  "notebooks/live.ts": LIVE,
  "notebooks/word.ts": 'export const word = "Missed";',
  "notebooks/sketch.svg": SKETCH,
  "notebooks/still.ts": notebookWith(
    'import { existsSync } from "node:fs"; nb.show([existsSync, lab.audit].length); nb.say("![gone](gone.png)");',
  ),
  "notebooks/index.md": "# My *course*\n\nRead [this](still.ts), then [that](live.ts).",
});
let ran;
beforeAll(async () => void (ran = await user.sweptlab("run")));

test("the gallery follows index.md, and a picture comes along or is missed aloud", () => {
  expect(ran).toMatchObject({ status: 0, stderr: expect.stringContaining("gone.png is left out") });
  expect(user.read("output/README.md")).toMatch(
    /^# My \*course\*\n\nRead \[this\]\(still\/README\.md\)[^]*\[still\][^]*\[the other\]\(still\/README\.md\)[^]*\[live\]/,
  );
  expect(user.read("output/index.html")).toContain("<title>My course</title>");
  expect(user.read("output/still/README.md")).toMatch(
    /^\[All experiments\]\(\.\.\/README\.md\) · \[Next: .*\]\(\.\.\/live\/README\.md\)\n/,
  );
  expect(user.read("output/live/sketch.svg")).toBe(SKETCH);
});

test("a notebook that needs Node gets a still page that says why", () => {
  const html = user.read("output/still/index.html");
  expect(html).toMatch(/This page is still.*node:fs/);
  expect(html).not.toContain("<script");
});

test("a live page is under 1 MB, and names no folder of this machine", () => {
  const html = user.read("output/live/index.html");
  const { worker, imports, editor } = JSON.parse(/id="notebook">(.*?)<\/script>/.exec(html)[1]);
  const scripts = [worker, editor, imports ?? []]
    .flat()
    .map((each) => gunzipSync(fromBase85(each)));
  const all = [html, ...scripts].join();
  expect(Buffer.byteLength(html)).toBeLessThan(1e6);
  expect(
    [user.folder.split("/").at(-1), ROOT, "node_modules/@"].filter((path) => all.includes(path)),
  ).toEqual([]);
});

describe.skipIf(!browserPath && !process.env.REQUIRE_BROWSER)("in a browser", () => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterEach(() => Promise.all(browser.contexts().map((context) => context.close())));
  afterAll(() => browser.close());

  async function open(file, { hash = "", from = user, ...options } = {}) {
    const page = await (await browser.newContext({ offline: true, ...options })).newPage();
    await page.goto(pathToFileURL(from.path(`output/${file}`)).href + hash);
    return page;
  }
  const settled = (page, state = "done") =>
    page.waitForSelector(`body[data-state=${state}]`, PATIENT);
  const results = (page) =>
    page.locator(".outputs :is(td, .wide text, p:not(.readout))").allTextContents();

  test("a change gives what --set gives, and the address holds it", async () => {
    expect((await user.sweptlab("run live --set radius=0.5 --static")).status).toBe(0);
    expect(user.read("output/_variants/live_radius=0.5/index.html")).not.toContain("<script");
    const expected = await results(await open("_variants/live_radius=0.5/index.html"));
    const page = await open("live/index.html");
    await settled(page);
    expect(await results(page)).not.toEqual(expected);
    await page.getByLabel("radius", { exact: true }).fill("0.5");
    await settled(page);
    expect(await results(page)).toEqual(expected);
    expect(page.url()).toMatch(/#radius=0\.5$/);
    await page.reload();
    await settled(page);
    expect(await results(page)).toEqual(expected);
  });

  test("an endless run shows what it has, marks the rest, and gives way; a failure shows at its cell", async () => {
    const page = await open("live/index.html", { hash: "#loud=true&radius=6" });
    await page.getByText("at 6;").waitFor(PATIENT);
    expect(await page.locator(".stale").count()).toBe(3);
    await page.getByLabel("loud").uncheck();
    await settled(page);
    expect(await page.locator(".stale").count()).toBe(0);
    await page.getByLabel("radius", { exact: true }).fill("60");
    await settled(page, "failed");
    expect(
      await page.locator('h2:text("Checks") + details + .outputs > .error').textContent(),
    ).toMatch(/^Line 22: too large\n/);
  });

  test("a cell shows its values when pointed at, and its pair by click or key", async () => {
    const page = await open("live/index.html");
    const panel = page.locator(".wide rect.panel");
    const { width, height } = await panel.boundingBox();
    await panel.hover({ position: { x: 0.9 * width, y: 0.9 * height } });
    await page.getByText("missed, at vx = 40, vy = 0").waitFor(PATIENT);
    await panel.click({ position: { x: 0.9 * width, y: 0.9 * height } });
    await page.getByText("these balls touch, at t = 0.125").waitFor();
    await page.keyboard.press("ArrowLeft");
    await page.getByText("these balls touch, at t = 0.5").waitFor();
    expect(await page.locator(".pair pre").textContent()).toContain("vx: 10, vy: 0");
    // The explorer cannot show this map's test, which is endOfFrame.
    expect(await page.locator(".pair a").count()).toBe(0);
  });

  test("on a phone, a tapped cell and its details are both in view", async () => {
    const page = await open("live/index.html", { viewport: { width: 390, height: 500 } });
    await page.locator(".narrow rect.panel").click();
    const details = await page.locator(".pair").boundingBox(PATIENT);
    const cursor = await page.locator(".cursor").boundingBox();
    expect(details.y + details.height).toBeLessThanOrEqual(500);
    expect(cursor.y + cursor.height).toBeLessThan(details.y);
  });

  test("under a held key the address changes seldom, and ends at the last value", async () => {
    const page = await open("live/index.html");
    await page.evaluate(() => {
      window.writes = 0;
      navigation.addEventListener("navigate", () => window.writes++);
      const field = document.querySelector("[name=radius]");
      for (field.value = 0; field.value < 300;) {
        field.value++;
        field.dispatchEvent(new Event("input", { bubbles: true }));
      }
    });
    await expect.poll(() => page.url(), PATIENT).toMatch(/#radius=300$/);
    expect(await page.evaluate(() => window.writes)).toBeLessThan(20);
  });

  test("with scripts off it has its formula, its picture and working links", async () => {
    const page = await open("live/index.html", { javaScriptEnabled: false });
    expect((await page.locator("math mfrac").boundingBox()).height).toBeGreaterThan(12);
    expect(await page.locator("main").textContent()).toContain("costs $5 and $6");
    expect((await page.getByAltText("A sketch").boundingBox()).width).toBe(30);
    for (const each of [page, await open("index.html"), await open("still/index.html")]) {
      const links = await each.locator("a").evaluateAll((all) => all.map((a) => a.href));
      expect(links.filter((href) => !existsSync(fileURLToPath(href)))).toEqual([]);
    }
  });

  test.each([390, 1200])("at %i px, no chart's text is small or cut", async (width) => {
    for (const file of ["live/index.html", "index.html"]) {
      const page = await open(file, { viewport: { width, height: 800 } });
      const texts = await page.locator("figure text").evaluateAll((all) =>
        all.flatMap((text) => {
          const [box, card] = [text, text.closest("[role=img]")].map((each) =>
            each.getBoundingClientRect(),
          );
          const { a, b } = text.getScreenCTM() ?? {};
          const size = parseFloat(getComputedStyle(text).fontSize) * Math.hypot(a, b);
          const isCut = box.left < card.left || box.right > card.right || box.bottom > card.bottom;
          return card.width > 0 ? { text: text.textContent, size, isCut } : [];
        }),
      );
      // The gallery holds its charts as images.
      if (file !== "index.html") expect(texts.length).toBeGreaterThan(9);
      expect(texts.filter(({ size, isCut }) => size < 10 || isCut)).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        width,
      );
    }
  });

  test("the animation can be paused, and respects reduced motion", async () => {
    const playing = (page) =>
      page.evaluate(
        () => document.getAnimations().filter((each) => each.playState === "running").length,
      );
    const page = await open("live/index.html");
    expect(await playing(page)).toBeGreaterThan(0);
    await page.getByLabel("Pause").check();
    expect(await playing(page)).toBe(0);
    await page.getByLabel("radius", { exact: true }).fill("6");
    await settled(page);
    expect(await playing(page)).toBe(0);
    expect(await playing(await open("live/index.html", { reducedMotion: "reduce" }))).toBe(0);
  });

  test("under --watch the open page follows an imported file, keeps its place, and shows errors", async () => {
    const from = project({
      "mine.ts": notebookWith(
        `import { word } from "./word.ts"; ${MAP} nb.say("tall\\n\\n".repeat(30) + word);`,
      ),
      "word.ts": 'export const word = "first";',
    });
    const { child, seen, ended } = from.begin("run mine.ts --watch");
    try {
      await expect.poll(() => seen.stderr, PATIENT).toContain("Watching");
      const page = await open("mine/index.html", { from, viewport: { width: 900, height: 400 } });
      await page.evaluate(() => scrollTo(0, 1200));
      from.write("word.ts", "export const word = ;");
      await page.getByRole("alert").getByText("word.ts:1").waitFor(PATIENT);
      from.write("word.ts", 'console.log("spinning"); for (;;); export const word = "never";');
      await expect.poll(() => seen.stdout, PATIENT).toContain("spinning");
      from.write("word.ts", 'export { word } from "./new/later";');
      await page.getByRole("alert").getByText("new/later").waitFor(PATIENT);
      from.write("new/later.ts", 'export const word = "second";');
      await page.getByText("second", { exact: true }).waitFor(PATIENT);
      await settled(page);
      expect(await page.evaluate(() => scrollY)).toBe(1200);
      expect(from.read("output/mine/README.md")).toMatch(/^second$/m);
    } finally {
      child.kill();
      await ended;
    }
  });
});
