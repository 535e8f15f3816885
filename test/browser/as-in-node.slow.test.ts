// A page gives what Node gives, or says why it cannot.
import { copyFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { browserPath, lacks, launch } from "../support/browser.ts";
import { MAP, notebookWith } from "../support/notebook.ts";
import { project } from "../support/project.ts";

const notebookOf = (code) => `// %%
import * as lab from "sweptlab/lab";
console.log("before", { the: "notebook" });
const nb = lab.notebook(import.meta.url, { n: 3 }, { n: { whole: true } });
// %%
${code}
`;
const FIELDS = notebookOf(`class Vec {
  #two = 2;
  length = Math.hypot(this.x, this.y);
  constructor(public x: number, public y: number) {}
  get twice() { return this?.length * this.#two; }
}
console.log("twice", new Vec(nb.params.n, 4).twice);`);

test.each([
  ["class A { accessor size = 1; }", "`accessor`"],
  ["{ using held = null; }", "`using`"],
])("a page of %s is still, and says why", async (code, word) => {
  const user = project({
    "mine.ts": notebookOf(code),
    "tsconfig.json": '{ "compilerOptions": { "target": "es2022" } }',
  });
  expect(await user.sweptlab("run mine.ts")).toMatchObject({ status: 0 });
  expect(user.read("output/mine/index.html")).toContain(`because it has ${word}`);
});

test("a report shows what each cell prints, up to a limit, and a count takes no fraction", async () => {
  const user = project({
    "mine.ts": notebookOf("for (let at = 0; at < 999; at++) console.log(at);"),
  });
  expect((await user.sweptlab("run mine.ts")).stdout).toContain("\n998\n");
  expect(user.read("output/mine/README.md")).toMatch(
    /text\nbefore { the: 'notebook' }\n[^]*<details>[^]*text\n0\n1\n[^]*\n199\n… A cell shows only/,
  );
  expect(await user.sweptlab("run mine.ts --set n=2.5")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("a whole number"),
  });
});

describe.skipIf(lacks(browserPath, "chromium"))("in a browser", () => {
  let browser;
  beforeAll(async () => void (browser = await launch()));
  afterAll(() => browser.close());
  async function open(path) {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
    await page.goto(pathToFileURL(path).href);
    await page.waitForSelector("body[data-state=done]");
    return page;
  }

  test.each([
    ["es2020", "twice 10", "twice 8"],
    ["es2022", "twice NaN", "twice NaN"],
  ])("class fields follow a target of %s", async (target, written, live) => {
    const user = project({
      "mine.ts": FIELDS,
      "tsconfig.json": JSON.stringify({ compilerOptions: { target } }),
    });
    await user.sweptlab("run mine.ts");
    expect(user.read("output/mine/README.md")).toContain(`\n${written}\n`);
    const page = await open(user.path("output/mine/index.html"));
    await page.getByLabel("n", { exact: true }).fill("2.5");
    expect(await page.locator("#status").textContent()).toContain("needs a whole number");
    await page.getByLabel("n", { exact: true }).fill("0");
    await page.waitForSelector("body[data-state=done]");
    expect(await page.locator(".outputs pre").allTextContents()).toEqual([
      "before { the: 'notebook' }\n",
      `${live}\n`,
    ]);
  });

  test("without the script of its own run, a page that imports the user's files is still", async () => {
    const user = project({
      "mine.ts": notebookOf('import { size } from "./size.ts";\nnb.show(size);'),
      "size.ts": "export const size = 1;",
    });
    await user.sweptlab("run mine.ts");
    user.write("mailed.html", user.read("output/mine/index.html"));
    user.write("output/mine/old.html", user.read("output/mine/index.html"));
    user.write("size.ts", "export const size = 2;");
    await user.sweptlab("run mine.ts");
    const page = await open(user.path("output/mine/index.html"));
    for (const name of ["mailed.html", "output/mine/old.html"]) {
      await page.goto(pathToFileURL(user.path(name)).href);
      expect(await page.locator(".still").textContent()).toMatch(/files of its author's.*--embed/);
      expect(await page.locator("input, button").count()).toBe(0);
    }
  });

  test("a cell's pair opens in view and gives the focus back, and a mailed page has no dead link", async () => {
    const spheres = notebookWith(`${MAP}
nb.say("[The data](../package.json)");
const { borders } = await lab.traceBorders(result, { along: "vx" });
nb.show("The first border is at " + borders[0].vx.toFixed(3));`).replaceAll(
      "lab.ball",
      "lab.sphere",
    );
    const user = project({ "notebooks/mine.ts": spheres });
    await user.sweptlab("run mine");
    const page = await open(user.path("output/mine/index.html"));
    expect(await page.locator("a[href]:visible").count()).toBe(3);
    await page.getByLabel("radius", { exact: true }).fill("4");
    await page.getByText("The first border is at 6.000").waitFor();
    await page.locator(".panel:visible").click();
    await page.locator(".pair").getByText("sweptlab/spheres").waitFor();
    const { y, height } = await page.locator(".pair").boundingBox();
    expect(y + height).toBeLessThanOrEqual(801);
    await page.getByRole("button", { name: "Close" }).click();
    expect(await page.locator("[data-map]:focus").count()).toBe(1);

    copyFileSync(user.path("output/mine/index.html"), user.path("mailed.html"));
    expect(await (await open(user.path("mailed.html"))).locator("a[href]:visible").count()).toBe(0);
  });
});
