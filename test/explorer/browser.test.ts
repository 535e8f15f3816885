import { pathToFileURL } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from "vitest";
import { browserPath, centreOf, launch } from "../support/browser.ts";
import { project } from "../support/project.ts";

const user = project();
const url = pathToFileURL(user.path("output/explorer.html")).href;
beforeAll(() => user.sweptlab("explore"));

test("the explorer is one file under 600 kB, and spares a user's own", async () => {
  expect(user.list("output")).toEqual(["explorer.html"]);
  expect(Buffer.byteLength(user.read("output/explorer.html"))).toBeLessThan(600_000);
  user.write("site/explorer.html", "mine");
  expect((await user.sweptlab("explore --out site")).status).toBe(2);
  expect(user.read("site/explorer.html")).toBe("mine");
});

const skipped = !browserPath && !process.env.REQUIRE_BROWSER;
if (skipped)
  console.warn("Skipped the browser tests: there is no chromium on the PATH, or in $CHROMIUM.");

describe.skipIf(skipped)("in a browser", () => {
  let browser, page, trouble;
  beforeAll(async () => (browser = await launch()) && undefined);
  afterAll(() => browser?.close());
  beforeEach(async () => {
    page = await browser.newPage({
      viewport: { width: 1200, height: 1200 },
      permissions: ["clipboard-read", "clipboard-write"],
    });
    trouble = [];
    page.on("pageerror", (error) => trouble.push(error.message));
    page.on("console", (message) => trouble.push(message.text()));
    page.on("request", (request) => request.url().startsWith(url) || trouble.push(request.url()));
    await page.goto(url);
  });
  afterEach(async () => {
    await page.close();
    if (trouble.length > 0) throw new Error(`The page logged or fetched: ${trouble.join("\n")}`);
  });

  const text = (selector) => page.locator(selector).textContent();
  const field = (name) => page.getByLabel(name, { exact: true });
  const value = async (name) => Number(await field(name).inputValue());
  /** How many pixels one unit is, by the two balls of the first preset. */
  const scale = async () =>
    ((await centreOf(field("position of a")))[1] - (await centreOf(field("position of b")))[1]) /
    21;
  async function drag(name, right, up) {
    const [[x, y], pixels] = [await centreOf(field(name)), await scale()];
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.mouse.move(x + right * pixels, y - up * pixels, { steps: 3 });
  }

  test("a ball, a velocity and a radius follow a drag, and so does the map", async () => {
    const map = await text("#map desc");
    await drag("position of b", 10, -3);
    expect(await text("#map desc")).not.toBe(map);
    await page.mouse.up();
    expect([await value("b.x"), await value("b.y")]).toEqual([6, 18]);
    expect(await text("#blame")).toContain("are right");

    await page.goto(url);
    await drag("velocity of a", -12, -5);
    await page.mouse.up();
    expect([await value("a.vx"), await value("a.vy")]).toEqual([-8, 25]);

    await page.goto(url);
    await drag("radius of b", -3, 3);
    await page.mouse.up();
    expect(await value("b.r")).toBeCloseTo(5 + 3 * Math.SQRT2, 0);
  });

  test("switching quirks changes the deciding stage and the map", async () => {
    expect(await text(".decides")).toContain("2 direction");
    await field("negative-angle fold").uncheck();
    expect(await text("#map desc")).toContain("hit: 0;");
    await field("reversed velocity").uncheck();
    await field("rounded π").uncheck();
    expect(await text("#map desc")).toContain("missed: 0; phantom: 0");
    expect(await text(".decides")).toContain("4 distance");
  });

  test("a cell tells its values, a click loads its pair, and a reload keeps it", async () => {
    await field("velocities").check();
    const { x, y, width, height } = await page.locator(".panel").boundingBox();
    const place = [x + width * 0.5 + 10, y + height * 0.75];
    await page.mouse.move(...place);
    const [, vy] = /^phantom.*vy of a.*: (.*)\.$/.exec(await text("#cell"));
    await page.mouse.click(...place);
    expect(await value("a.vy")).toBe(Number(vy));
    expect(Number(vy)).toBeCloseTo(-16, 0);
    expect(await text("#blame")).toContain("A phantom hit");

    const before = await text("main");
    await page.reload();
    expect(await field("velocities").isChecked()).toBe(true);
    expect(before).toContain(await text("#code"));
    expect(await text("#message")).toBe("");
  });

  test("a damaged address falls back with a message", async () => {
    await page.goto(`${url}#ax=<img src=x>`);
    await expect.poll(() => text("#message")).toContain("ax must be a number");
    expect(await value("b.y")).toBe(21);
  });

  test("the keyboard alone moves a ball, walks the map, types and copies", async () => {
    await field("position of b").press("Shift+ArrowRight");
    expect(await value("b.x")).toBe(6);
    await field("radii").press("Space");
    await page.keyboard.press("Tab");
    await page.keyboard.press("ArrowUp");
    expect(await value("b.r")).toBe(5.0625);
    await field("a.vx").clear();
    await field("a.vx").pressSequentially("-2.05");
    await field("a.r").fill("-1");
    await page.getByText("Copy as code").press("Enter");
    expect(await page.evaluate("navigator.clipboard.readText()")).toContain(
      "const a = { x: 0, y: 0, vx: -2.05, vy: 30, r: 5 };",
    );
  });

  test("it plays to the end of the frame, and can be scrubbed", async () => {
    const start = await page.locator("#scene svg").innerHTML();
    await page.locator("[type=range]").fill("0.9");
    expect(await page.locator("#scene svg").innerHTML()).not.toBe(start);
    await page.getByRole("button", { name: "Play" }).click();
    await expect.poll(() => value("Time"), { timeout: 10_000 }).toBe(1);
  });

  test("every preset and degenerate pair fits a dark phone", async () => {
    await page.setViewportSize({ width: 340, height: 700 });
    await page.emulateMedia({ colorScheme: "dark" });
    const overflow = () => page.evaluate("document.documentElement.scrollWidth - innerWidth");
    for (const label of await page.locator("option").allTextContents()) {
      await field("Preset").selectOption({ label });
      expect(await overflow()).toBeLessThanOrEqual(0);
    }
    for (const size of [0, 5e-324, 1e12]) {
      for (const map of ["angles", "velocities", "radii"]) {
        await page.goto(
          `${url}#ax=0&ay=0&avx=${size}&avy=0&ar=0&bx=${size}&by=0&bvx=0&bvy=0&br=${size}&map=${map}`,
        );
        await expect.poll(() => field(map).isChecked()).toBe(true);
        expect(await overflow()).toBeLessThanOrEqual(0);
      }
    }
    expect(await page.evaluate("getComputedStyle(document.body).backgroundColor")).toBe(
      "rgb(13, 17, 23)",
    );
  });
});
