// The real notebooks, against their baselines and against the committed output.
import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { testNotebook } from "sweptlab/lab";
import { ROOT, project, snapshot } from "./support/project.ts";

const names = readdirSync(join(ROOT, "notebooks"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));
const baselines = join(ROOT, "test/baselines");
const out = project().path("output");
const failures = {};

beforeAll(async () => {
  // A report links to the neighbours that it finds, by their manifests.
  for (const name of names)
    cpSync(join(ROOT, "output", name, ".sweptlab.json"), join(out, name, ".sweptlab.json"));
  const queue = names.values();
  const lane = async () => {
    for (const name of queue) {
      const file = join(ROOT, "notebooks", `${name}.ts`);
      failures[name] = await testNotebook(file, { baselines, out }).catch((error) => error.message);
    }
  };
  await Promise.all([lane(), lane()]);
}, 600_000);

/** Pages, and the folders that start with _, are not committed. */
const committable = (folder) =>
  Object.fromEntries(
    Object.entries(snapshot(folder)).filter(([name]) => !/^_|\.(html|ipynb|csv|png)$/.test(name)),
  );

test.each(names)("%s gives its pinned results, with no warning, and a page under 1 MiB", (name) => {
  expect(failures[name]).toBeUndefined();
  const files = snapshot(join(out, name));
  expect(Object.values(files).join()).not.toMatch(/⚠|\*\*Warning/);
  expect(Buffer.byteLength(files["index.html"])).toBeLessThan(2 ** 20);
});

test("only the notebooks that need Node have still pages", () => {
  const still = names.filter(
    (name) => !snapshot(join(out, name))["index.html"].includes("<script"),
  );
  expect(still).toEqual(["classic-mistakes", "peers"]);
});

test("the committed reports and gallery are up to date", () => {
  const [fresh, committed] = [out, join(ROOT, "output")].map(committable);
  const stale = Object.keys({ ...fresh, ...committed }).filter(
    (file) => fresh[file] !== committed[file],
  );
  expect(stale, "output/ is stale: run npm start, and look at what changed").toEqual([]);
});

test("every baseline has its notebook", () => {
  expect(readdirSync(baselines).toSorted()).toEqual(names.map((name) => `${name}.json`).toSorted());
});

test("the committed reports and baselines take under 4 MB", () => {
  const files = [out, baselines].flatMap((folder) => Object.values(committable(folder)));
  expect(Buffer.byteLength(files.join(""))).toBeLessThan(4e6);
});
