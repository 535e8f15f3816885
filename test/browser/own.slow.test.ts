import { pathToFileURL } from "node:url";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { settingsOf } from "../../src/judge/settings.ts";
import explore from "../../src/cli/explore.ts";
import { exampleAddress, explorerIn } from "../../src/site/explorer.ts";
import { ball } from "../support/ball.ts";
import { browserPath, lacks } from "../support/browser.ts";
import { ROOT, project } from "../support/project.ts";
import { address, useTab } from "./tab.ts";

const AT_END = "Math.hypot(b.x + b.vx - a.x - a.vx, b.y + b.vy - a.y - a.vy) <= a.r + b.r";
const user = project({
  "late.ts": `import { readFileSync } from "node:fs";
    import { timeOfImpact } from "sweptlab";
    import { SLIP } from "./lib/slip.cjs";
    import sprite from "./lib/ball.png?url";
    export const look = [sprite.length, import.meta.env.DEV];
    export const level = (): unknown => readFileSync(import.meta.url);
    await Promise.resolve();
    export function late(a: any, b: any, dt: number): number | null {
      console.log("</script><!--");
      const time = timeOfImpact(a, b, dt);
      return time !== null && a.r === 7 ? time + SLIP : time;
    }`,
  "lib/slip.cjs": "Object.assign(exports, { SLIP: 0.125 });",
  "lib/ball.png": "",
  "game.js": `const canvas = document.getElementById("game");
    const touches = (a, b) => { answer = ${AT_END}; return answer; };
    addEventListener("keydown", () => {});
    missingLibrary.start();`,
  "moody.cjs": `module.exports = function (a, b) {
      while (b.r === 13);
      if (a.r === 13) throw new Error("<b>unlucky</b>");
      return ${AT_END};
    };`,
  "needy.mjs": 'import os from "node:os"; os.cpus(); export default () => true;',
  "flat.mjs": `export default (a, b) => a.z === b.z && ${AT_END};`,
});
beforeEach(() => void vi.spyOn(console, "log").mockImplementation(() => {}));
const urlOf = (name) => pathToFileURL(user.path(name)).href;

/** Without the search for the call, which starts a process. */
async function pageOf(name, as, expression, { spheres = false } = {}) {
  const file = user.path(name);
  const call = { expression, verdict: "result", time: "result", spheres };
  const aliases = as === "default" ? [expression.split("(")[0]] : [];
  const own = { source: { file }, title: name, call, aliases, settings: settingsOf({}) };
  user.write(
    `${name}.html`,
    (await explorerIn(user.folder, own, { out: user.folder, embed: true })).html,
  );
  return urlOf(`${name}.html`);
}

test("a file that cannot be explored gets a reason, and no page", async () => {
  const out = user.path("none");
  await expect(explore(user.path("absent.ts"), { out })).rejects.toThrow("no such file");
  await expect(explore("detector.py", { out })).rejects.toThrow("not a .ts");
  await expect(explore(undefined, { out, dt: true })).rejects.toThrow("Give its file");
  expect(user.list(".")).not.toContain("none");
});

describe.skipIf(lacks(browserPath, "chromium"))("a user's function, in Chromium", () => {
  const tab = useTab();
  const { text, field, settled } = tab;
  const answer = () => text("#verdicts div:first-child dd");

  test("`explore file` finds the call, keeps dt, marks a wrong time, and names no path", async () => {
    const { status, stdout } = await user.sweptlab("explore late.ts --dt --export late");
    expect([status, stdout]).toEqual([0, expect.stringContaining("late(a, b, dt)")]);
    for (const path of [user.folder, "sweptlab test", ROOT.slice(0, -1), "slip.cjs", "0.125"])
      expect(user.read("output/explorer.html")).not.toContain(path);

    const at = address([0, 0, 4, 0, 5, 20, 0, 0, 0, 5], "dt=3&detector=own&map=radii&t=0");
    await tab.page.goto(urlOf("output/explorer.html") + at);
    await settled();
    expect([await answer(), await text("#message")]).toEqual(["hit, at t = 2.5", ""]);
    expect(await text("#blame")).toContain("is right");
    await field("a.r").fill("7");
    await settled();
    expect(await text("#blame")).toContain("A wrong time");
    expect(await text(".legend")).toContain("claimed, at t = 2.125");
    expect(await text("#map desc")).toMatch(/phantom: 0;.* wrong time: [1-9]/);

    await tab.page.goto(urlOf("output/explorer.html") + address([0, 0, 4, 30, 5, -4, 21, 0, 0, 5]));
    await expect.poll(() => text("#verdicts dt >> nth=0")).toBe("The 2004 test");
    expect(await tab.page.locator("body").innerText()).not.toContain("Your function");
    await tab.page.getByRole("button", { name: "Put this pair to late" }).click();
    await expect.poll(() => text("#verdicts dt >> nth=0")).toBe("Your function");
    expect(await tab.value("a.vy")).toBe(30);
  });

  test("an audit's report opens its example in an explorer of the same function", async () => {
    expect((await user.sweptlab("audit game.js --no-test --no-patch --count 1000")).status).toBe(1);
    await tab.page.goto(urlOf("output/_audits/game/report.html"));
    const example = await tab.page.locator("pre", { hasText: "a = {" }).first().textContent();
    await tab.page.getByRole("link", { name: "in the explorer" }).first().click();
    await tab.page.waitForURL(/explorer/);
    await settled();
    expect(await field("Preset").locator(":checked").textContent()).toBe("Fault 1: misses hits");
    for (const line of example.split("\n")) expect(await text("#code")).toContain(line);
    expect([await answer(), await text("#blame")]).toEqual([
      "clear",
      expect.stringMatching(/^A missed hit/),
    ]);
    await field("Preset").selectOption({ label: "An exact tangent" });
    await expect.poll(() => text("#blame")).toContain("a convention: exact tangent");
    // As a released audit wrote it.
    await tab.page.goto(tab.page.url().split("#")[0] + address([0, 0, 40, 0, 5, 20, 0, 0, 0, 5]));
    await expect.poll(() => text("#blame")).toMatch(/^A missed hit, by more than rounding/);
  });

  test("sent without the user's code, the page says why it is still", async () => {
    user.write("mailed.html", user.read("output/_audits/game/explorer.html"));
    expect(user.read("mailed.html")).not.toContain("missingLibrary");
    await tab.page.route(/code\.js$/, (route) => route.fulfill({ body: "" }));
    await tab.page.goto(urlOf("mailed.html"));
    await settled();
    expect(await text("#blame")).toMatch(/is still.*sweptlab audit.*--embed/);
    await tab.page.unrouteAll();
  });

  test("a function that throws or hangs says so, and the page lives on", async () => {
    const url = await pageOf("moody.cjs", "default", "detect(a, b)");
    await tab.page.goto(url + address([0, 0, 4, 0, 5, 20, 0, 0, 0, 13], "map=radii&t=0"));
    await settled();
    expect([await answer(), await text("#blame")]).toEqual([
      "hangs",
      "It did not return within 2 s.",
    ]);
    expect(await text("#trouble")).toMatch(/did not return.*Radius of b \(units\) = 13,/);
    await field("a.r").fill("13");
    await field("b.r").fill("1");
    await expect.poll(() => text("#blame"), { timeout: 30_000 }).toBe("It throws: <b>unlucky</b>");
  });

  test("a file that needs Node to load says so", async () => {
    await tab.page.goto(await pageOf("needy.mjs", "default", "detect(a, b)"));
    await settled();
    expect(await text("#blame")).toContain(
      "could not be loaded in a page: node:os is part of Node",
    );
  });

  test("spheres keep their place in space, also under a drag", async () => {
    const url = await pageOf("flat.mjs", "default", "detect(a, b)", { spheres: true });
    const sphere = (z, vz) => ({ ...ball(0, 0, 0, 0, 1), z, vz });
    await tab.page.goto(url + exampleAddress({ a: sphere(0, 5), b: sphere(5, 0), dt: 1 }));
    await expect.poll(() => text("#blame"), { timeout: 30_000 }).toContain("A missed hit");
    expect(await text("#verdicts")).toContain("t = 0.6");
    await field("a.y").fill("7");
    await field("b.y").fill("7");
    await field("position of b").press("ArrowUp");
    expect([await tab.value("b.y"), (await tab.value("b.z")) > 5]).toEqual([7, true]);
  });
});
