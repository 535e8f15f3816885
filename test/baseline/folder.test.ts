import { rmSync } from "node:fs";
import { expect, test } from "vitest";
import * as lab from "sweptlab/lab";
import { baselinesIn } from "../../src/baseline/folder.ts";
import { homeOf } from "../../src/baseline/home.ts";
import { regress } from "../../src/baseline/regress.ts";
import { pinOf } from "../../src/report/pin.ts";
import { notebookWith } from "../support/notebook.ts";
import { project } from "../support/project.ts";

const pair = ({ x }) => [lab.ball({ r: 1 }), lab.ball({ x, r: 1 })];
const line = (x, at) => lab.sweep({ axes: { x }, pair, detector: (_, b) => b.x === at });
const [near, broken, far] = await Promise.all([line([3, 4], 0), line([3, 4], 4), line([8, 9], 0)]);

function check(name, results, update = false) {
  const pins = new Map(Object.entries(results).map(([key, each]) => [key, pinOf(key, each)]));
  return regress({ name, pins }, `${name}.ts`, { baselines: "pins", out: "out", update });
}

/** A project with the baseline of old.ts, which is gone. */
function orphaned(results) {
  const user = project().enter();
  check("old", results, true);
  return user;
}

test("a renamed notebook or pin is recognised by its cells, and leaves no baseline behind", () => {
  const user = orphaned({ near, count: 0 });
  const now = { close: near, count: 0, far };
  expect(check("new", now).message).toMatch(/It was renamed[^]*"near" was renamed "close"/);
  check("new", now, true);
  expect(user.list("pins")).toEqual(["new.json"]);
});

test.each([
  ["only a number is alike", { missed: 0 }, { missed: 0 }],
  ["a sweep has changed", { near, far }, { near: broken, far }],
  ["a sweep is missing", { near, far }, { far }],
  ["a number has another name", { near, missed: 0 }, { near, phantoms: 0 }],
])("a baseline stays if %s", (_, before, now) => {
  const user = orphaned(before);
  expect(check("new", now, true).message).toContain("old.json stays");
  expect(user.list("pins")).toEqual(["new.json", "old.json"]);
});

test.each([false, true])("a renamed notebook's changed cells are shown (update: %s)", (update) => {
  orphaned({ near, far });
  expect(check("new", { near: broken, far }, update).message).toMatch(
    /may be the notebook of pins.old.json[^]*"near" changed in 1 of 2 cells/,
  );
});

test("a renamed pin is compared with the one of its axes that has gone", () => {
  const user = orphaned({ near, far });
  const { kind, message } = check("old", { close: broken });
  expect(kind).toBe("difference");
  expect(message).toMatch(
    /"close" is new, and may be "near".*1 of 2 cells[^]*"far" is in the base/,
  );
  expect(user.list("out/_changes/old")).toContain("close.svg");
});

test("an update takes no baseline of its name with which it shares no result", () => {
  const user = orphaned({ misses: 0 });
  const stored = user.read("pins/old.json").replace("old.ts", "other/old.ts");
  user.write("pins/old.json", stored);
  expect(check("old", { phantoms: 0 }, true).kind).toBe("refusal");
  expect(user.read("pins/old.json")).toBe(stored);
});

test("renumbered notebooks lose no baseline, and a change among them is shown", () => {
  const user = project().enter();
  check("1", { far }, true);
  check("2", { near }, true);
  for (const name of ["2.ts", "3.ts"]) user.write(name, notebookWith());
  const stored = user.read("pins/2.json");
  expect(check("2", { far }, true).kind).toBe("refusal");
  expect(check("3", { near: broken }, true).message).toMatch(/2.json[^]*changed in 1 of 2 cells/);
  expect(user.read("pins/2.json")).toBe(stored);
  rmSync(user.path("pins/2.json"));
  check("2", { far }, true);
  expect(user.list("pins")).toEqual(["2.json", "3.json"]);
});

test("a notebook may be rewritten or copied with no talk of renames", () => {
  const user = project({ "a.ts": notebookWith(), "b.ts": notebookWith() }).enter();
  check("a", { near }, true);
  const messages = [check("b", { near: broken }, true), check("a", { far }, true)];
  expect(messages.map(({ message }) => message).join()).not.toContain("renamed");
  expect(user.read("pins/a.json")).toContain('"far"');
});

test("a baseline follows its notebook into a sub-folder", () => {
  const user = orphaned({ near });
  expect(baselinesIn("pins")[0].notebook).toBeUndefined();
  user.write("notebooks/attic/old.ts", notebookWith());
  expect(baselinesIn("pins")[0].notebook).toMatch(/attic.old\.ts$/);
});

test("a changed measurement gives its worst cell", async () => {
  const gaps = (factor) => lab.measure({ axes: { x: [3, 40] }, pair, by: (_, b) => factor * b.x });
  orphaned({ gaps: await gaps(1) });
  expect(check("old", { gaps: await gaps(1.5) }).message).toMatch(
    /largest change is 20, or 50%.*x = 40/,
  );
});

test("a bare test fails on a baseline without a notebook, and shows prints only of a failure", async () => {
  const user = orphaned({ near });
  const printing = (word) => `console.log("${word}"); console.error("${word}");`;
  user.write("notebooks/sound.ts", notebookWith(printing("quiet")));
  user.write("notebooks/faulty.ts", notebookWith(`${printing("loud")} throw new Error("No");`));
  const { stdout, stderr } = await user.sweptlab("test --update --baselines pins");
  expect((stdout + stderr).match(/^(quiet|loud)$/gm)).toEqual(["loud", "loud"]);
  rmSync(user.path("notebooks/faulty.ts"));
  expect(await user.sweptlab("test --baselines pins")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/as pinned[^]*old.ts, which is gone/),
  });
});

test("a notebook's home is where its own baseline is, or else its package", () => {
  const files = { "game/package.json": "{}", "game/a.ts": "", "game/b.ts": "", "b.ts": "" };
  const user = project(files).enter();
  const pins = new Map([["near", pinOf("near", near)]]);
  const options = { baselines: "test/baselines", out: "out", update: true };
  regress({ name: "a", pins }, "game/a.ts", options);
  regress({ name: "b", pins }, "b.ts", options);
  expect(homeOf(user.path("game/a.ts"))).toBe(user.folder);
  expect(homeOf(user.path("game/b.ts"))).toBe(user.path("game"));
});
