import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { changesChart } from "../../src/baseline/changes-chart.ts";
import { compare } from "../../src/baseline/compare.ts";
import { decode, encode } from "../../src/baseline/format.ts";
import { pinOf } from "../../src/report/pin.ts";
import { regress } from "../../src/baseline/regress.ts";
import { cellsCsv } from "../../src/site/cells-csv.ts";
import { notebookWith } from "../support/notebook.ts";
import { project } from "../support/project.ts";

const pinned = (results, options) =>
  new Map(Object.entries(results).map(([name, result]) => [name, pinOf(name, result, options)]));
const differences = (before, now, options) =>
  compare(decode(encode(pinned(before)), "file"), pinned(now, options));
const chartOf = ({ name, cells }) => lab.toSvg(changesChart(name, cells.changes, cells.groups));

const pair = ({ x }) => [lab.ball({ r: 1 }), lab.ball({ x, r: 1 })];
const line = (x, at) => lab.sweep({ axes: { x }, pair, detector: (_, b) => b.x === at });
const first = { line: await line([3, 4, 5], 3) };
const stored = encode(pinned(first));

test("cells that swap outcomes differ, though the counts do not", async () => {
  expect(differences(first, { line: await line([3, 4, 5], 3) })).toEqual([]);
  const [difference] = differences(first, { line: await line([3, 4, 5], 5) });
  expect(difference.message).toMatch(
    /"line" changed in 2 of 3 cells[^]*clear → phantom at x = 5[^]*b = { x: 5,/,
  );
  expect(chartOf(difference)).toContain("clear → phantom: 1");
  expect(JSON.parse(stored).sweeps.line.counts).toMatchObject({ clear: 2, phantom: 1 });
});

test("other axes, names and kinds differ too", async () => {
  expect(differences(first, { line: await line([3, 4.5, 5], 3) })[0].message).toContain(
    "has other axes",
  );
  expect(
    differences(first, { new: 1 })
      .map(({ message }) => message)
      .join(),
  ).toMatch(/"new" is not in the baseline.*"line".*no longer pins/);
  expect(differences(first, { line: 1 })[0].message).toContain("was a sweep, and is now a number");
});

test.each([
  [
    "five axes",
    {
      axes: Object.fromEntries(["p", "x", "q", "y", "s"].map((name) => [name, lab.integers(0, 5)])),
    },
    /864 cells clear → phantom: p from 0 to 5, x from 4 to 5, q from 0 to 5, y from 0 to 1,/,
    "7,776",
  ],
  [
    "random ranges",
    {
      random: {
        count: 9000,
        seed: 1,
        ranges: { p: [0, 5], x: [0, 5], q: [0, 5], y: [0, 5], s: [0, 5] },
      },
    },
    /x from 4\.0\d+ to 4\.9/,
    "9,000",
  ],
])(
  "a change among %s is given by range, and mapped on the two that it depends on",
  async (_, space, message, size) => {
    const run = (detector) =>
      lab.sweep({
        ...space,
        pair: ({ p, x, q, y, s }) => [
          lab.ball({ x, y, r: 0 }),
          lab.ball({ x: 99 + p, y: q, vx: s, r: 0 }),
        ],
        detector,
      });
    const [difference] = differences(
      { all: await run(() => false) },
      { all: await run((a) => a.x >= 4 && a.y <= 1) },
    );
    expect(difference.message).toMatch(message);
    const svg = chartOf(difference);
    expect(
      Array.from(svg.matchAll(/axis label".*?>(\w+)<\/text>/g), ([, name]) => name).sort(),
    ).toEqual(["x", "y"]);
    expect(svg).toContain(`of ${size} cells`);
  },
);

test("numbers and measurements may move by their relative tolerance, and no further", async () => {
  const results = async (factor, gap = 4) => ({
    number: 1e-20 * factor,
    nothing: NaN,
    times: await lab.measure({
      axes: { x: [3, 4, 5] },
      pair,
      by: (_, b) => (b.x === gap ? null : b.x * factor),
    }),
  });
  const [before, options] = [await results(1), { tolerance: 1e-6 }];
  expect(differences(before, await results(1 + 9e-7), options)).toEqual([]);
  const [number, times] = differences(before, await results(1 + 2e-6, 5), options);
  expect(number.message).toContain("went from 1e-20 to 1.000002");
  expect(times.message).toMatch(
    /1 cell larger: x = 3\n.*no value → a value: x = 4\n.*a value → no value: x = 5/,
  );
});

test("a table is compared entry by entry, and a change names its row and column", () => {
  const table = (missed, more = {}) => ({
    rates: [
      { fps: 15, missed: NaN, interval: [0, Infinity], note: "NaN" },
      { fps: 30, missed, ...more },
    ],
  });
  const messageOf = (now) => differences(table(0.25), now, { tolerance: 1e-6 })[0]?.message;
  expect(messageOf(table(0.2500001))).toBeUndefined();
  expect(messageOf(table(0.26))).toContain('row 2 (fps = 30), column "missed": 0.25 → 0.26');
  expect(messageOf(table("0.25"))).toContain('0.25 → "0.25"');
  expect(messageOf(table(0.25, { ok: true }))).toContain('column "ok": nothing → true');
  expect(messageOf({ rates: [] })).toContain("2 rows removed");
  expect(() => pinned(table({}))).toThrow('Row 2 of "rates", column "missed"');
  expect(JSON.parse(encode(pinned(table(1))))).toMatchObject({ format: 2, sweeps: {} });
  expect([...cellsCsv(pinned(table(1)).get("rates").result)].join("")).toBe(
    "fps,missed,interval[0],interval[1],note\n15,,0,Infinity,NaN\n30,1,,,\n",
  );
});

test("a table's rows are matched, and named, by the columns that tell them apart", () => {
  const rates = [15, 30].flatMap((fps) => [1, 2].map((r) => ({ fps, r, missed: 0.5 })));
  const linesOf = (now) => differences({ rates }, { rates: now })[0].message.split(/\n */).slice(1);
  expect(linesOf([{ fps: 10, r: 1, missed: 1 }, ...rates])).toEqual([
    "1 row added:",
    "row 1 (fps = 10, r = 1, missed = 1)",
  ]);
  expect(linesOf(rates.with(1, { ...rates[1], missed: 0 }))).toEqual([
    'row 2 (fps = 15, r = 2), column "missed": 0.5 → 0',
  ]);
  expect(linesOf(rates.toReversed()).join()).toMatch(/3 rows added.*3 rows removed/);
});

test("line ends and a byte-order mark do not matter", () => {
  expect(
    compare(decode(`\ufeff${stored.replaceAll("\n", "\r\n")}`, "file"), pinned(first)),
  ).toEqual([]);
});

const bomb = gzipSync(new Uint8Array(1e7)).toString("base64");
test.each([
  ["", "is damaged"],
  ["null", "is damaged"],
  [stored.slice(0, 90), "is damaged"],
  [stored.replace("H4sI", "AAAA"), "is damaged"],
  [stored.replace('"clear": 2', '"clear": 3'), "counts and cells disagree"],
  [
    stored.replace('"clear": 2', '"clear": 1100000000'),
    "is damaged (its counts claim 1,100,000,001 cells)",
  ],
  [
    stored.replace('"clear": 2', '"clear": 9999999').replace(/H4sI[^"]*/, bomb),
    "is damaged (its cells and axes disagree)",
  ],
  [stored.replace('"format": 2', '"format": 3'), "newer format 3"],
])("a bad baseline says what it is: %#", (text, message) => {
  expect(() => compare(decode(text, "file"), pinned(first))).toThrow(message);
});

test("a released baseline of format 1 passes as it is, and only an update rewrites it", async () => {
  const released = readFileSync(new URL("../fixtures/format-1.json", import.meta.url), "utf8");
  const user = project({ "angles.json": released });
  const run = (detector) =>
    lab.sweep({
      axes: { bearing: lab.integers(0, 360), heading: lab.integers(0, 360) },
      pair({ bearing, heading }) {
        const { x: vx, y: vy } = lab.polar(20, heading);
        return [lab.ball({ vx, vy, r: 5 }), lab.ball({ ...lab.polar(21, bearing), r: 5 })];
      },
      detector,
    });
  const [published, repaired] = [await run(original2004), await run(fourStage)];
  const check = (results, update) =>
    regress({ name: "angles", pins: pinned(results) }, user.path("angles.ts"), {
      baselines: user.folder,
      out: user.path("out"),
      update,
    }).kind;
  expect([check({ 2004: published, repaired }), check({ 2004: repaired, repaired })]).toEqual([
    "done",
    "difference",
  ]);
  expect(user.read("angles.json")).toBe(released);
  check({ 2004: published, repaired }, true);
  expect(JSON.parse(user.read("angles.json"))).toMatchObject({
    format: 2,
    sweeps: { 2004: { counts: { missed: 1626 } } },
  });
});

test("only --update writes a baseline, and a change gives a map and a pair to replay", async () => {
  const user = project({ "notebooks/mine.ts": notebookWith() });
  expect(await user.sweptlab("test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("has no baseline"),
  });
  expect(user.list(".")).not.toContain("test");
  expect((await user.sweptlab("test --update")).status).toBe(0);

  const pinned = user.read("test/baselines/mine.json");
  user.write("notebooks/mine.ts", notebookWith("", "lab.plainQuadratic"));
  const options = { baselines: user.path("test/baselines"), out: user.path("output") };
  const { message } = await lab
    .testNotebook(user.path("notebooks/mine.ts"), options)
    .catch((error) => error);
  expect(message).toMatch(
    /changed in 2 of 6 cells\.\n {2}2 cells missed → hit: vx = 40, vy from 0 to 1/,
  );
  expect(user.read("output/_changes/mine/cells.svg")).toContain("missed → hit: 2");
  expect(user.read("test/baselines/mine.json")).toBe(pinned);

  const printed = message
    .match(/[ab] = {.*}/g)
    .slice(0, 2)
    .join(" ");
  expect((await user.sweptlab(`explain ${printed}`)).stdout).toContain(
    "exact     hit, at t = 0.125",
  );
});
