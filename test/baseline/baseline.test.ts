import { expect, test } from "vitest";
import * as lab from "sweptlab/lab";
import { compare } from "../../src/baseline/compare.ts";
import { decode, encode } from "../../src/baseline/format.ts";
import { changesChart } from "../../src/notebook/changes-chart.ts";
import { notebookWith } from "../support/notebook.ts";
import { project } from "../support/project.ts";

const pair = ({ x }) => [lab.ball({ r: 1 }), lab.ball({ x, r: 1 })];
const pins = async (x, detector, name = "line") =>
  new Map([[name, await lab.sweep({ axes: { x }, pair, detector })]]);
const stored = encode(await pins([3, 4, 5], (_, b) => b.x === 3));
const against = (current) => compare(decode(stored, "file"), current);

test("cells that swap outcomes differ, though the counts do not", async () => {
  expect(against(await pins([3, 4, 5], (_, b) => b.x === 3))).toEqual([]);
  const [{ message, changes }] = against(await pins([3, 4, 5], (_, b) => b.x === 5));
  expect(message).toMatch(
    /"line" changed in 2 of 3 cells[^]*clear → phantom at x = 5[^]*b = { x: 5,/,
  );
  expect(lab.toSvg(changesChart("line", changes))).toContain("now phantom: 1");
});

test("other axes and other names differ too", async () => {
  expect(against(await pins([3, 4.5, 5], (_, b) => b.x === 3))[0].message).toContain(
    "has other axes",
  );
  const renamed = against(await pins([3], () => true, "new")).map(({ message }) => message);
  expect(renamed.join()).toMatch(/"new" is not in the baseline.*"line".*no longer pins/);
});

test("line ends and a byte-order mark do not matter", () => {
  expect(decode(`\ufeff${stored.replaceAll("\n", "\r\n")}`, "file")).toEqual(
    decode(stored, "file"),
  );
});

test.each([
  ["", "is damaged"],
  ["null", "is damaged"],
  [stored.slice(0, 90), "is damaged"],
  [stored.replace("H4sI", "AAAA"), "is damaged"],
  [stored.replace(/("counts": \[\s*)2/, "$13"), "counts and cells disagree"],
  [stored.replace('"format": 1', '"format": 2'), "newer format 2"],
])("a bad baseline says what it is: %#", (text, message) => {
  expect(() => decode(text, "file")).toThrow(message);
});

test("only --update writes a baseline, and a change gives a map and a pair to replay", async () => {
  const user = project({ "notebooks/mine.ts": notebookWith() });
  expect(await user.sweptlab("test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("has no baseline"),
  });
  expect(user.list(".")).not.toContain("test");
  expect((await user.sweptlab("test --update")).status).toBe(0);
  expect(await user.sweptlab("test mine")).toMatchObject({
    status: 0,
    stdout: "mine: 1 sweep as pinned\n",
  });

  const pinned = user.read("test/baselines/mine.json");
  user.write("notebooks/mine.ts", notebookWith("", "lab.plainQuadratic"));
  const options = { baselines: user.path("test/baselines"), out: user.path("output") };
  const { message } = await lab
    .testNotebook(user.path("notebooks/mine.ts"), options)
    .catch((error) => error);
  expect(message).toMatch(/"cells" changed in 2 of 6 cells\.\n {2}missed → hit at vx = 40/);
  expect(user.read("output/_changes/mine/cells.svg")).toContain("now hit: 2");
  expect(user.read("test/baselines/mine.json")).toBe(pinned);

  const printed = message
    .match(/[ab] = {.*}/g)
    .slice(0, 2)
    .join(" ");
  expect((await user.sweptlab(`explain ${printed}`)).stdout).toContain(
    "exact     hit, at t = 0.125",
  );
});
