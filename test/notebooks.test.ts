// The real notebooks, against their baselines and against the committed output.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { testNotebook } from "sweptlab/lab";
import { ROOT, project, snapshot } from "./support/project.ts";

const names = readdirSync(join(ROOT, "notebooks"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => file.slice(0, -".ts".length));
const baselines = join(ROOT, "test/baselines");
const out = project().path("output");
const STALE = "output/ is stale: run npm start, and look at what changed";

test.each(names)("%s gives its pinned results and its committed report", async (name) => {
  await testNotebook(join(ROOT, "notebooks", `${name}.ts`), { baselines, out });
  const [fresh, committed] = [out, join(ROOT, "output")].map((each) => snapshot(join(each, name)));
  const files = Object.keys({ ...fresh, ...committed });
  expect(
    files.filter((file) => fresh[file] !== committed[file]),
    STALE,
  ).toEqual([]);
  expect(Object.values(fresh).join()).not.toContain("⚠");
});

test.each(["README.md", "index.html"])("the gallery's %s is up to date", (file) => {
  const [fresh, committed] = [out, join(ROOT, "output")].map((each) =>
    readFileSync(join(each, file), "utf8"),
  );
  expect(committed, STALE).toBe(fresh);
});

test("every baseline has its notebook", () => {
  expect(readdirSync(baselines).toSorted()).toEqual(names.map((name) => `${name}.json`).toSorted());
});

test("the reports and baselines take under 4 MB", () => {
  const files = [out, baselines].flatMap((folder) => Object.values(snapshot(folder)));
  expect(Buffer.byteLength(files.join(""))).toBeLessThan(4e6);
});
