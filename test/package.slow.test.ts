// The packed tarballs, outside the checkout, used as the manual says.
import * as fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { runInNewContext } from "node:vm";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import MarkdownIt from "markdown-it";
import * as vite from "vite";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import * as lab from "sweptlab/lab";
import { browserPath, lacks, launch } from "./support/browser.ts";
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
  "sweptlab/shapes": QUERIES,
  "sweptlab/spheres": QUERIES,
  "sweptlab-core": `${QUERIES} wallContact`,
  "sweptlab-core/shapes": QUERIES,
  "sweptlab-core/spheres": QUERIES,
};
const LAB =
  "audit auditFile ball barChart box checkBySampling classify compare construction countOutcomes endOfFrame figure " +
  "integers lineChart linear logarithmic measure notebook outcomeMap panels percent plainQuadratic plot polar polygon rate " +
  "rateChart replay sampling scene sphere substeps summarise sweep testNotebook threadedSweep toPng toSvg traceBorders valueMap";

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
  expect(stderr).toMatch(/Tests: +6 passed, 6 total/);
});

test("sweptlab-core installs alone, in under 250 kB, and runs from a script tag", () => {
  const { packages } = JSON.parse(home.read("package-lock.json"));
  expect(Object.keys(packages)).toEqual(["", "node_modules/sweptlab-core"]);
  const files = snapshot(core);
  expect(JSON.parse(files["package.json"]).scripts).toBeUndefined();
  expect(Buffer.byteLength(Object.values(files).join(""))).toBeLessThan(250_000);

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

test("a resolver that ignores `exports` finds the geometry and its types", async () => {
  const { main, types } = JSON.parse(home.read("node_modules/sweptlab/package.json"));
  const names = Object.keys(createRequire(import.meta.url)(join(installed, main)));
  expect(names.sort().join(" ")).toBe(EXPORTS.sweptlab);
  expect(fs.readFileSync(join(installed, types), "utf8")).toContain("fourStage");
});

test("every relative link and picture in the installed Markdown leads to an installed file", () => {
  const pages = Object.entries(snapshot(installed)).filter(([name]) => name.endsWith(".md"));
  expect(pages.map(([name]) => name)).toEqual(expect.arrayContaining(PAGES));
  const dead = pages
    // The gallery's source links to notebooks, and drops the link to one that is absent.
    .filter(([page]) => page !== "notebooks/index.md")
    .flatMap(([page, text]) =>
      Array.from(new MarkdownIt().render(text).matchAll(/ (?:href|src)="(?!\w+:)([^"#]+)/g))
        .map(([, path]) => join(dirname(page), decodeURI(path)))
        .filter((path) => !fs.existsSync(join(installed, path)))
        .map((path) => `${page} → ${path}`),
    );
  expect(dead).toEqual([]);
});

/** The files of a Vite build of the user's index.html, by their address. */
async function viteBuild(user) {
  const options = { root: user.folder, configFile: false, logLevel: "silent" };
  const { output } = await vite.build({ ...options, build: { write: false } });
  return Object.fromEntries(output.map((file) => [`/${file.fileName}`, file.code ?? file.source]));
}
const INDEX = '<script type="module" src="main.js"></script>';

test.skipIf(lacks(browserPath, "chromium"))(
  "built by Vite, the lab sweeps and draws in a page and in a worker, as under Node",
  async () => {
    async function draw({ ball, linear, outcomeMap, plainQuadratic, sweep, toSvg }) {
      const result = await sweep({
        axes: { vx: linear(-30, 30, 21), vy: linear(-30, 30, 21) },
        pair: ({ vx, vy }) => [ball({ vx, vy, r: 5 }), ball({ x: 3, y: 18, r: 5 })],
        detector: (a, b) => a.vx > 0 && plainQuadratic(a, b),
      });
      return toSvg(outcomeMap(result, { title: "R&D" }));
    }
    const drawing = `import * as lab from "sweptlab/lab"; const svg = (${draw.toString()})(lab);`;
    const files = await viteBuild(
      userWith({
        "index.html": INDEX,
        "worker.js": `${drawing} svg.then((text) => postMessage(text));`,
        "main.js": `${drawing}
          const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
          const heard = new Promise((resolve, reject) => {
            Object.assign(worker, { onmessage: ({ data }) => resolve(data), onerror: reject });
          });
          Object.assign(window, { names: Object.keys(lab), svgs: Promise.all([svg, heard]) });`,
      }),
    );
    const browser = await launch();
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    await page.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      const contentType = pathname.endsWith(".js") ? "text/javascript" : "text/html";
      return route.fulfill({ contentType, body: files[pathname] ?? "" });
    });
    await page.goto("http://localhost/index.html");

    const [names, svgs] = await page.evaluate("Promise.all([names, svgs])");
    const absent = Object.keys(lab).filter((name) => !names.includes(name));
    expect(absent.sort().join(" ")).toBe(
      "audit auditFile notebook testNotebook threadedSweep toPng",
    );
    const read = (svg) =>
      page.evaluate((text) => {
        const root = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
        const paths = Array.from(root.querySelectorAll("path"), (path) => path.getAttribute("d"));
        return [root.namespaceURI, root.textContent, paths];
      }, svg);
    const expected = await read(await draw(lab));
    expect(await Promise.all(svgs.map(read))).toEqual([expected, expected]);
  },
);

test.each([
  ["sweep", []],
  ["outcomeMap", ["Plot"]],
  ["toSvg", ["linkedom"]],
])("a bundle of %s carries no large library but %j", async (name, expected) => {
  const { metafile } = await build({
    stdin: { contents: `export { ${name} } from "sweptlab/lab";`, resolveDir: home.folder },
    bundle: true,
    format: "esm",
    write: false,
    metafile: true,
  });
  const used = Object.keys(Object.values(metafile.outputs)[0].inputs).join();
  const carried = ["Plot", "linkedom"].filter((each) => used.includes(`/${each.toLowerCase()}/`));
  expect(carried).toEqual(expected);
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
    const options = { bundle: true, packages: "external", format: "esm", write: false };
    const [{ text }] = (await build({ ...options, entryPoints: [user.path(script)] })).outputFiles;
    const { status, stderr } = await user.node("--input-type=module", "-e", text);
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
});
