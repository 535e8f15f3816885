import { renameSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { regress } from "../../src/baseline/regress.ts";
import { notebooksIn } from "../../src/load/find-notebooks.ts";
import { splitCells } from "../../src/report/cells.ts";
import { pinOf } from "../../src/report/pin.ts";
import { publish } from "../../src/site/publish.ts";
import { notebookWith } from "../support/notebook.ts";
import { project, snapshot } from "../support/project.ts";

const reportOf = (name, count = 0) => ({
  name,
  params: {},
  inputs: [],
  cells: splitCells(notebookWith()),
  pins: new Map([["count", pinOf("count", count)]]),
});
const run = (name, file = `notebooks/${name}.ts`, more = {}) =>
  publish(reportOf(name), file, { out: "output", ...more });
const check = (file, count, update) =>
  regress(reportOf("x", count), file, { baselines: "pins", out: "output", update });

test("a run says what it removes, and leaves the user's own index alone", () => {
  const user = project({ "notebooks/aux.ts": `\ufeff${notebookWith()}` }).enter();
  symlinkSync("nobody@nowhere.1", user.path("notebooks/.#aux.ts"));
  expect(notebooksIn("notebooks")).toEqual([user.path("notebooks/aux.ts")]);
  run("aux", undefined, { ipynb: true });
  expect(user.read("output/aux_/README.md")).toMatch(/^# A .*question/m);
  expect(user.read("output/aux_/.sweptlab.json")).not.toContain(user.folder);

  user.write("output/README.md", "# My game\n");
  expect(run("aux")).toMatch(/Removed .*\.ipynb[^]*README.md is not a file that sweptlab wrote/);
  expect(user.read("output/README.md")).toBe("# My game\n");
});

test("a notebook's twin takes neither its report nor its baseline, until the first is gone", () => {
  const user = project({ "a/x.ts": "", "b/x.ts": "" }).enter();
  run("x", "a/x.ts");
  check("a/x.ts", 1, true);
  const before = snapshot(user.folder);
  expect(() => run("x", "b/x.ts")).toThrow("belongs to a/x.ts");
  expect(() => check("b/x.ts", 2, true)).toThrow("belongs to a/x.ts");
  expect(snapshot(user.folder)).toEqual(before);

  rmSync(user.path("a"), { recursive: true });
  check("b/x.ts", 2, true);
  expect(user.read("pins/x.json")).toContain('"b/x.ts"');
});

test("the gallery drops a renamed notebook's old report, and no run touches another's page", () => {
  const user = project({
    "notebooks/a.ts": notebookWith(),
    "notebooks/old.ts": notebookWith(),
  }).enter();
  run("old");
  run("a");
  expect(user.read("output/a/README.md")).toContain("(../old/README.md)");
  const before = snapshot(user.path("output/a"));
  renameSync(user.path("notebooks/old.ts"), user.path("notebooks/new.ts"));
  run("new");
  expect(user.read("output/README.md").match(/(?<=Read \[)\w+/g)).toEqual(["a", "new"]);
  expect(snapshot(user.path("output/a"))).toEqual(before);
});

test("a difference is told even where its map cannot be written", () => {
  project({ "x.ts": "", "output/_changes": "in the way" }).enter();
  check("x.ts", 1, true);
  expect(check("x.ts", 2)).toMatchObject({
    kind: "difference",
    message: expect.stringMatching(/went from 1 to 2[^]*There is no map of the changes/),
  });
});
