import { pathToFileURL } from "node:url";
import { beforeAll, beforeEach, describe, expect, test, vi } from "vitest";
import explore from "../../src/cli/explore.ts";
import { browserPath, centreOf, lacks } from "../support/browser.ts";
import { project } from "../support/project.ts";
import { PHONE, address, useTab } from "./tab.ts";

const user = project();
const url = pathToFileURL(user.path("output/explorer.html")).href;
const write = (out) => explore(undefined, { out: user.path(out) });
beforeEach(() => void vi.spyOn(console, "log").mockImplementation(() => {}));
beforeAll(() => write("output"));

test("the explorer is one file under 600 kB, and spares a user's own", async () => {
  expect(user.list("output")).toEqual(["explorer.html"]);
  expect(Buffer.byteLength(user.read("output/explorer.html"))).toBeLessThan(600_000);
  user.write("site/explorer.html", "mine");
  await expect(write("site")).rejects.toThrow("not a file that sweptlab wrote");
  expect(user.read("site/explorer.html")).toBe("mine");
});

test("it links to those pages of the course that are there", async () => {
  const links = (out) => user.read(`${out}/explorer.html`).match(/(?<=<a href=")[^"]+/g);
  expect(links("output")).toBe(null);
  for (const page of ["index.html", "stages/index.html"]) user.write(`course/${page}`, "");
  await write("course");
  expect(links("course")).toEqual(["index.html", "stages/index.html"]);
});

describe.skipIf(lacks(browserPath, "chromium"))("in Chromium", () => {
  const tab = useTab();
  const { text, field, value, drag, onMap } = tab;
  let page;
  beforeEach(() => void ({ page } = tab));
  // Loading the page anew for each test would take most of the time.
  async function open(hash = address([0, 0, 4, 30, 5, -4, 21, 0, 0, 5])) {
    if (!page.url().startsWith(url)) await page.goto(url);
    await page.evaluate((to) => (scrollTo(0, 0), (location.hash = to)), hash);
  }
  const preset = (label) => field("Preset").selectOption({ label });
  const button = (name) => page.getByRole("button", { name });
  const isInView = async (selector) => {
    const { y, height } = await page.locator(selector).boundingBox();
    return y >= 0 && y + height <= page.viewportSize().height;
  };

  test("it says what it is about, and a laptop shows the scene, verdicts and blame", async () => {
    await open();
    expect(await text("header")).toContain("2004");
    expect(await text("footer")).toMatch(/Reach.*Direction.*Aim.*Distance.*fold.*Reversed.*π/s);
    for (const part of ["#scene", ".time", "#verdicts", "#blame", "#map"])
      expect([part, await isInView(part)]).toEqual([part, true]);
  });

  test("a ball, a velocity and a radius follow a drag, and so does the map", async () => {
    for (const [name, right, up, expected] of [
      ["position of b", 10, -3, { "b.x": 6, "b.y": 18 }],
      ["velocity of a", -12, -5, { "a.vx": -8, "a.vy": 25 }],
      ["radius of b", -3, 3, { "b.r": 5 + 3 * Math.SQRT2 }],
    ]) {
      await open();
      const [a, b] = [
        await centreOf(field("position of a")),
        await centreOf(field("position of b")),
      ];
      const [pixels, map] = [(a[1] - b[1]) / 21, await page.locator("#map").innerHTML()];
      await drag(name, right * pixels, up * pixels);
      expect(await page.locator("#map").innerHTML()).not.toBe(map);
      await page.mouse.up();
      for (const [label, number] of Object.entries(expected))
        expect(await value(label)).toBeCloseTo(number, 0);
    }
  });

  test("a drag by a pixel changes little, and the right button nothing", async () => {
    await open(address([0, 0, 4, 30, 1, -4, 21, 0, 0, 1]));
    for (const name of ["radius of b", "velocity of b"]) {
      await drag(name, 1, 0);
      await page.mouse.up();
    }
    expect(await value("b.r")).toBeCloseTo(1, 0);
    expect(await value("b.vx")).toBeCloseTo(0, 0);
    expect(await value("b.vx")).toBeGreaterThan(0);
    await drag("position of b", 40, 0, "right");
    await page.mouse.up({ button: "right" });
    expect(await value("b.x")).toBe(-4);
  });

  test.each([
    ["an arrow that ends on b", [0, 0, 40, 0, 1, 40, 0, 0, 0, 1]],
    ["small neighbours", [0, 0, 0, 0, 0.1, 7, 0, 0, 60, 0.1]],
    ["two balls in one place", [0, 0, 0, 0, 5, 0, 0, 0, 0, 5]],
    ["a rim through a centre", [0, 0, 0, 0, 10, -7, 7, 0, 0, 0.1]],
  ])("no handle covers another: %s", async (_, numbers) => {
    await open(address(numbers));
    const reached = await page.$$eval(
      ".handle",
      (handles) =>
        handles.filter((handle) => {
          const { x, y, width, height } = handle.getBoundingClientRect();
          return document.elementFromPoint(x + width / 2, y + height / 2) === handle;
        }).length,
    );
    expect(reached).toBe(6);
  });

  test("the marked stage is the one that went wrong, and follows the quirks", async () => {
    await open();
    await preset("A phantom hit");
    expect(await text(".decides.wrong")).toMatch(/^2 direction.*go on/);
    await preset("A missed hit");
    await field("negative-angle fold").uncheck();
    expect(await text("#map desc")).toContain("hit: 0;");
    await field("reversed velocity").uncheck();
    await field("rounded π").uncheck();
    expect(await text("#map desc")).toContain("missed: 0; phantom: 0");
    expect(await text(".decides:not(.wrong)")).toContain("4 distance");
  });

  test("a cell tells its values, a click loads its pair, and a reload keeps it", async () => {
    await open();
    await field("velocities").check();
    const place = await onMap(0.53, 0.25);
    await page.mouse.move(...place);
    const [, vy] = /^phantom.*vy of a.* = (.*)$/.exec(await text("#cell"));
    await page.mouse.click(...place);
    expect(await value("a.vy")).toBe(Number(vy));
    expect(Number(vy)).toBeCloseTo(-16, 0);
    expect(await text("#blame")).toContain("A phantom hit");

    const before = await text("#code");
    await page.reload();
    expect(await field("velocities").isChecked()).toBe(true);
    expect([await text("#code"), await text("#message")]).toEqual([before, ""]);
  });

  test("a double click loads its cell, and the map keeps its scale", async () => {
    await open(address([0, 0, 200, 0, 5, 20, 0, 0, 0, 5], "quirks=&map=velocities&t=0"));
    const place = await onMap(0.55, 0.55);
    await page.mouse.move(...place);
    const readout = await text("#cell");
    await page.mouse.dblclick(...place);
    await page.mouse.click(...place);
    expect(readout).toContain(`= ${await value("a.vx")}, `);
    expect(await text("#cell")).toBe(readout);
  });

  test("the readout never keeps an old outcome", async () => {
    await open();
    await page.mouse.move(0, 0);
    await page.locator("#map").press("ArrowUp");
    expect(await text("#cell")).toMatch(/^missed/);
    // Without taking the focus from the map.
    for (const quirk of ["negative-angle fold", "reversed velocity"])
      await field(quirk).evaluate((box) => box.click());
    expect(await text("#cell")).toMatch(/^hit/);
    await field("reversed velocity").press("Space");
    expect(await text("#cell")).toMatch(/^clear|^missed/);
  });

  test("a refused number has its reason, until a preset replaces it", async () => {
    await open();
    await field("a.r").fill("-3");
    expect(await text(".numbers")).toContain("a.r must be 0 or more, so 5 is used.");
    await preset("A phantom hit");
    expect(await value("a.r")).toBe(5);
    expect(await text(".numbers")).not.toContain("must");
  });

  test("the keyboard alone moves a ball, walks the map, types and copies", async () => {
    await open();
    await field("position of b").press("Shift+ArrowRight");
    expect(await value("b.x")).toBe(6);
    await field("radii").press("Space");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowUp");
    expect(await value("b.r")).toBe(5 + 8 / 256);
    await field("a.vx").clear();
    await field("a.vx").pressSequentially("-2.05");
    await button("Copy as code").press("Enter");
    const code = await page.evaluate("navigator.clipboard.readText()");
    expect(code).toContain("const a = { x: 0, y: 0, vx: -2.05, vy: 30, r: 5 };");
    expect(code).toMatch(
      /^import { explain2004, timeOfImpact } from "sweptlab".*explain2004\(a, b\)/s,
    );
  });

  test("time can be typed, scrubbed and played, and a button finds the touch", async () => {
    await open();
    const time = async () => Number(/&t=(.*)/.exec(await page.evaluate("location.hash"))[1]);
    // The lesser root of (4t + 4)² + (30t − 21)² = 100.
    const touch = (614 - Math.sqrt(614 ** 2 - 916 * 357)) / 916;
    await field("Time").fill("0.4262");
    await expect.poll(time).toBeCloseTo(touch, 12);
    const before = await page.locator("#scene svg").innerHTML();
    await page.getByRole("slider", { name: "Time, as a share of the step" }).fill("0.9");
    expect(await page.locator("#scene svg").innerHTML()).not.toBe(before);
    await button("Play").click();
    await expect.poll(() => value("Time"), { timeout: 10_000 }).toBe(1);
    await button("First touch").click();
    expect(await time()).toBeCloseTo(touch, 12);
  });

  test("Back brings a typed pair back, and stops Play", async () => {
    await page.goto(url);
    await field("b.y").fill("33");
    await preset("A phantom hit");
    await button("Play").click();
    await page.goBack();
    await expect.poll(() => value("b.y")).toBe(33);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    expect([await value("Time"), await text(".play")]).toEqual([0, "Play"]);
    await page.goBack();
    await expect.poll(() => value("b.y")).toBe(21);
  });

  test("a cut address warns, and one with another step says what became of it", async () => {
    await open(address([0, 0, 4, 30, 5, -4, 22, 0, 0, 4], "quirks="));
    expect(await text("#message")).toContain("may be cut off");
    expect(await value("b.y")).toBe(22);
    await open(address([0, 0, 4, 30, 5, -4, 22, 0, 0, 4], "dt=0.5&quirks=&map=radii&t=0"));
    expect(await text("#message")).toContain("multiplied by dt = 0.5");
    expect(await value("a.vy")).toBe(15);
  });

  test("Back brings a shared case back, although the first key typed changed nothing", async () => {
    await open(address([0, 0, 4, 30, 5, -4, 22, 0, 0, 5]));
    await expect.poll(() => value("b.y")).toBe(22);
    await field("a.x").selectText();
    await page.keyboard.type("0.5");
    await page.goBack();
    await expect.poll(async () => [await value("a.x"), await value("b.y")]).toEqual([0, 22]);
  });

  test("a damaged address falls back with a message, whose going moves nothing", async () => {
    await open("#ax=<img src=x>");
    expect(await text("#message")).toContain("ax must be a number");
    const [x, y] = await centreOf(field("position of b"));
    await drag("position of b", 20, 0);
    const [right, same] = await centreOf(field("position of b"));
    await page.mouse.up();
    expect([await text("#message"), await value("b.y"), same]).toEqual(["", 21, y]);
    expect(right - x).toBeCloseTo(20, 0);
  });

  test("on a phone the verdict stays in view, and numbers and ticks can be read", async () => {
    await page.setViewportSize(PHONE);
    await open(address([1e12, 1e12, -0.00012345678901234567, 30, 5, 1e12 + 9, 1e12, 0, 0, 5]));
    await field("b.r").fill("6");
    expect(await page.evaluate("scrollY")).toBeGreaterThan(300);
    expect([await isInView("#verdicts"), await isInView("#blame")]).toEqual([true, true]);
    const cut = await page.$$eval(".number input, dd, #blame", (all) =>
      all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML),
    );
    expect(cut).toEqual([]);
    const ticks = await page
      .locator('#scene [aria-label="x-axis tick label"] text')
      .allTextContents();
    expect(new Set(ticks).size).toBeGreaterThan(1);
    expect(new Set(ticks).size).toBe(ticks.length);
  });

  test("every preset and degenerate pair fits a dark phone, with dark charts", async () => {
    await page.setViewportSize({ width: 340, height: 700 });
    await page.emulateMedia({ colorScheme: "dark" });
    await open();
    const overflow = () => page.evaluate("document.documentElement.scrollWidth - innerWidth");
    for (const label of await page.locator("option").allTextContents()) {
      await preset(label);
      expect(await overflow()).toBeLessThanOrEqual(0);
    }
    for (const [map, size] of Object.entries({ angles: 0, velocities: 5e-324, radii: 1e150 })) {
      await open(address([0, 0, size, 0, 0, size, 0, 0, 0, size], `map=${map}&t=0`));
      expect([await field(map).isChecked(), await value("b.r")]).toEqual([true, size]);
      expect(await overflow()).toBeLessThanOrEqual(0);
    }
    const fill = (selector) => page.$eval(selector, (node) => getComputedStyle(node).fill);
    expect(await fill("#map > svg > rect")).toBe("rgb(13, 17, 23)");
    expect(await fill("#map > svg > text")).toBe("rgb(230, 237, 243)");
    expect(await fill('#scene [aria-label="x-axis label"]')).toBe("rgb(230, 237, 243)");
  });
});
