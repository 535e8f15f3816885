// The packed tarballs, outside the checkout, used as the manual says.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build, transform } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { PAGES, commandsOf, filesOf, textOf } from "./support/manual.ts";
import { ROOT, project, snapshot } from "./support/project.ts";

const { version } = JSON.parse(textOf("package.json"));
const home = project();
const installed = home.path("node_modules/sweptlab");
const core = home.path("node_modules/sweptlab-core");
const CORE_README = "src/packaging/core-readme.md";

function link(target, path) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.symlinkSync(target, path);
}

async function npm(...words) {
  const { status, stdout, stderr } = await home.run("npm", ...words);
  if (status !== 0) throw new Error(stdout + stderr);
}

// With no network, npm can install only the core. Beside sweptlab, what it declares is linked in.
beforeAll(async () => {
  await npm("--prefix", ROOT, "run", "pack:core", "--", home.folder);
  await npm("install", "--no-audit", `./sweptlab-core-${version}.tgz`);
  await npm("pack", ROOT);
  fs.mkdirSync(installed, { recursive: true });
  await home.run("tar", "-xzf", `sweptlab-${version}.tgz`, "-C", installed, "--strip-components=1");
  const { dependencies, bin } = JSON.parse(home.read("node_modules/sweptlab/package.json"));
  for (const name of [...Object.keys(dependencies), "vitest", "@types/node"]) {
    link(join(ROOT, "node_modules", name), home.path(`node_modules/${name}`));
  }
  fs.chmodSync(join(installed, bin.sweptlab), 0o755);
  link(join(installed, bin.sweptlab), home.path("node_modules/.bin/sweptlab"));
  link(join(ROOT, "node_modules/vitest/vitest.mjs"), home.path("node_modules/.bin/vitest"));
});

function userWith(files) {
  const user = project(files, [join(installed, "dist/cli/main.js")]);
  link(home.path("node_modules"), user.path("node_modules"));
  return user;
}

const QUERIES = "collides contact timeOfImpact";
const EXPORTS = {
  sweptlab: "collides contact explain2004 fourStage original2004 timeOfImpact wallContact",
  "sweptlab/spheres": QUERIES,
  "sweptlab-core": `${QUERIES} wallContact`,
  "sweptlab-core/spheres": QUERIES,
};
const LAB =
  "audit ball barChart checkBySampling classify construction countOutcomes endOfFrame figure " +
  "integers lineChart linear logarithmic measure notebook outcomeMap percent plainQuadratic plot " +
  "polar rate replay sampling scene sweep testNotebook threadedSweep toPng toSvg valueMap";

/** They touch at 0.5 in the plane, and in space too. */
const PAIR = [0, 6].map((x) => ({ x, y: 0, z: 0, vx: 8 - (8 * x) / 6, vy: 0, vz: 0, r: 1 }));

test("the exports are the promised ones, and in Node `require` gives the same sweptlab", async () => {
  const script = `for (const name of ${JSON.stringify([...Object.keys(EXPORTS), "sweptlab/lab"])}) {
      console.log(Object.keys(await import(name)).join(" "));
    }
    const require = (await import("node:module")).createRequire(import.meta.url);
    console.log(require("sweptlab").collides === (await import("sweptlab")).collides);`;
  const { stdout } = await home.node("--input-type=module", "-e", script);
  expect(stdout.trim().split("\n")).toEqual([...Object.values(EXPORTS), LAB, "true"]);
});

test("jest loads the geometry of both packages, with no configuration", async () => {
  const user = userWith({
    "load.test.js": `test.each(${JSON.stringify(Object.entries(EXPORTS))})("%s", (name, names) => {
      expect(Object.keys(require(name)).sort().join(" ")).toBe(names);
      expect(require(name).timeOfImpact(...${JSON.stringify(PAIR)})).toBe(0.5);
    });`,
  });
  const { stderr } = await user.node(join(ROOT, "node_modules/jest/bin/jest.js"));
  expect(stderr).toMatch(/Tests: +4 passed, 4 total/);
});

test("sweptlab-core installs alone, in under 100 kB, and runs from a script tag", () => {
  const { packages } = JSON.parse(home.read("package-lock.json"));
  expect(Object.keys(packages)).toEqual(["", "node_modules/sweptlab-core"]);
  const files = snapshot(core);
  expect(JSON.parse(files["package.json"]).scripts).toBeUndefined();
  expect(Buffer.byteLength(Object.values(files).join(""))).toBeLessThan(100_000);

  const page = {};
  runInNewContext(files["sweptlab-core.min.js"], page);
  const { timeOfImpact, spheres } = page.sweptlab;
  expect([Object.keys(page), timeOfImpact(...PAIR), spheres.timeOfImpact(...PAIR)]).toEqual([
    ["sweptlab"],
    0.5,
    0.5,
  ]);
});

test("the three flat queries bundle to under 4.5 kB gzipped, from the geometry alone", async () => {
  const contents = 'export { collides, timeOfImpact, contact } from "sweptlab";';
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: home.folder },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(4500);
  const [{ inputs }] = Object.values(metafile.outputs);
  const used = Object.keys(inputs).filter((path) => inputs[path].bytesInOutput > 0);
  expect(used.filter((path) => !/dist\/geometry\/(?!wall)/.test(path))).toEqual([]);
});

test("in an ESM folder, a bundled notebook runs by name, and a new one as a script", async () => {
  const user = userWith({ "package.json": '{ "type": "module" }' });
  expect((await user.sweptlab("run rounding")).status).toBe(0);
  expect(user.read("output/rounding/bullets.svg")).toBe(textOf("output/rounding/bullets.svg"));
  await user.sweptlab("new mine");
  expect((await user.node("--import", "tsx", "notebooks/mine.ts")).stdout).toContain(
    "wrote 1 chart",
  );
  expect(user.read("output/mine/index.html")).toContain('id="params"');
  expect(fs.existsSync(join(installed, "notebooks/peers.ts"))).toBe(false);
});

test("the manual's examples, the starter and the bundled notebooks type-check", async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    // The strictest about types for `require`.
    module: "node16",
    target: "es2023",
    types: ["node"],
  };
  const files = [...PAGES, CORE_README].flatMap((page, at) =>
    Object.entries(filesOf(page)).map(([name, code]) => [`${at}/${name}`, code]),
  );
  const user = userWith({
    ...Object.fromEntries(files),
    "required.cts": Object.keys(EXPORTS)
      .map((name, at) => `export { type Contact as C${at}, contact as c${at} } from "${name}";`)
      .join("\n"),
    "package.json": '{ "type": "module" }',
    "tsconfig.json": JSON.stringify({ compilerOptions }),
  });
  fs.cpSync(join(installed, "notebooks"), user.path("copied"), { recursive: true });
  await user.sweptlab("new mine");
  expect(await user.run(join(ROOT, "node_modules/.bin/tsc"))).toMatchObject({
    status: 0,
    stdout: "",
  });
});

test.each([...PAGES, CORE_README])("%s tells the truth, in a CommonJS folder", async (page) => {
  const user = userWith(filesOf(page));
  for (const script of user.list(".").filter((name) => name.startsWith("script"))) {
    const { code } = await transform(user.read(script), { loader: "ts" });
    const { status, stderr } = await user.node("--input-type=module", "-e", code);
    expect([script, status, status && stderr]).toEqual([script, 0, 0]);
  }
  for (const { command, printed } of commandsOf(page)) {
    // npx takes a second to start, so only the README goes through it.
    const line = page === "README.md" ? command : command.replace("npx ", "node_modules/.bin/");
    const { status, stdout, stderr } = await user.run("sh", "-c", line);
    const fails = printed.some((line) => line.startsWith("Failed"));
    expect([command, status, status > 1 && stderr]).toEqual([command, Number(fails), false]);
    expect((stdout + stderr).split("\n")).toEqual(expect.arrayContaining(printed));
  }
  const links = Array.from(textOf(page).matchAll(/\]\(([^)#]+)/g), ([, path]) => path);
  expect(links.filter((path) => !fs.existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
});
