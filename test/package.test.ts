// The packed tarball, outside the checkout, used as the manual says.
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { beforeAll, expect, test } from "vitest";
import { PAGES, commandsOf, filesOf, textOf } from "./support/manual.ts";
import { ROOT, project } from "./support/project.ts";

const home = project();
const installed = home.path("node_modules/sweptlab");

function link(target, path) {
  fs.mkdirSync(dirname(path), { recursive: true });
  fs.symlinkSync(target, path);
}

// As npm would install it, but with no network: only what it declares is linked in beside it.
beforeAll(async () => {
  const packed = await home.run("npm", "pack", ROOT, "--json");
  if (packed.status !== 0) throw new Error(packed.stdout + packed.stderr);
  fs.mkdirSync(installed, { recursive: true });
  await home.run(
    "tar",
    "-xzf",
    home.list(".").find((name) => name.endsWith(".tgz")),
    "-C",
    installed,
    "--strip-components=1",
  );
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

test("the exports are the promised ones, and the geometry also loads by require", async () => {
  const script = `console.log(Object.keys(require("sweptlab")).join(" "));
    import("sweptlab/lab").then((lab) => console.log(Object.keys(lab).join(" ")));`;
  expect((await home.node("-e", script)).stdout.split("\n", 2)).toEqual([
    "collides contact explain2004 fourStage original2004 timeOfImpact",
    "audit ball barChart checkBySampling classify construction countOutcomes endOfFrame figure " +
      "integers lineChart linear logarithmic notebook outcomeMap percent plainQuadratic plot polar " +
      "replay sampling scene sweep testNotebook threadedSweep toSvg",
  ]);
});

test("the exact detector bundles to under 3 kB gzipped, from the geometry alone", async () => {
  const contents = 'export { collides, timeOfImpact, contact } from "sweptlab";';
  const { outputFiles, metafile } = await build({
    stdin: { contents, resolveDir: home.folder },
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  expect(gzipSync(outputFiles[0].contents).length).toBeLessThan(3000);
  expect(
    Object.keys(metafile.inputs).filter((path) => !/stdin|dist\/(index|geometry)/.test(path)),
  ).toEqual([]);
  expect(outputFiles[0].text).not.toContain("atan2");
});

test("in an ESM folder, a bundled notebook runs by name, and a new one as a script", async () => {
  const user = userWith({ "package.json": '{ "type": "module" }' });
  expect((await user.sweptlab("run rounding")).status).toBe(0);
  expect(user.read("output/rounding/bullets.svg")).toBe(textOf("output/rounding/bullets.svg"));
  await user.sweptlab("new mine");
  expect((await user.node("--import", "tsx", "notebooks/mine.ts")).stdout).toContain(
    "wrote 1 chart",
  );
  expect(fs.existsSync(join(installed, "notebooks/peers.ts"))).toBe(false);
});

test("the manual's examples, the starter and the bundled notebooks type-check", async () => {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    module: "nodenext",
    target: "es2023",
    types: ["node"],
  };
  const files = PAGES.flatMap((page, at) =>
    Object.entries(filesOf(page)).map(([name, code]) => [`${at}/${name}`, code]),
  );
  const user = userWith({
    ...Object.fromEntries(files),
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

test.each(PAGES)("%s tells the truth, in a CommonJS folder", async (page) => {
  const user = userWith(filesOf(page));
  for (const script of user.list(".").filter((name) => name.startsWith("script"))) {
    const { status, stderr } = await user.node("--import", "tsx", script);
    expect([script, status, status && stderr]).toEqual([script, 0, 0]);
  }
  for (const { command, printed } of commandsOf(page)) {
    const { status, stdout, stderr } = await user.run("sh", "-c", command);
    const fails = printed.some((line) => line.startsWith("Failed"));
    expect([command, status, status > 1 && stderr]).toEqual([command, Number(fails), false]);
    expect((stdout + stderr).split("\n")).toEqual(expect.arrayContaining(printed));
  }
  const links = Array.from(textOf(page).matchAll(/\]\(([^)#]+)/g), ([, path]) => path);
  expect(links.filter((path) => !fs.existsSync(join(ROOT, dirname(page), path)))).toEqual([]);
});
