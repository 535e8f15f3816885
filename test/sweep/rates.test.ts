import { describe, expect, test } from "vitest";
import * as lab from "sweptlab/lab";
import { compare } from "../../src/baseline/compare.ts";
import { decode, encode } from "../../src/baseline/format.ts";
import { pinOf } from "../../src/report/pin.ts";
import { cellsCsv } from "../../src/site/cells-csv.ts";
import { wilson } from "../../src/sweep/wilson.ts";

const { ball } = lab;
// A step of s = 120 / fps ends within the 2 units of overlap for 2 / s of the phases.
const onPaper = (fps) => Math.max(0, 1 - fps / 60);
const spec = {
  axes: { fps: [15, 30, 60] },
  random: { count: 1000, seed: 1, ranges: { phase: [0, 1] } },
  dt: ({ fps }) => 1 / fps,
  pair: ({ fps, phase }) => [ball({ vx: 120, r: 1 }), ball({ x: 1 + (phase * 120) / fps, r: 0 })],
  detector: lab.endOfFrame,
};
const MISSED = { of: "missed", among: ["hit", "missed"] };
const result = await lab.sweep(spec);
const missed = lab.rate(result, { keep: ["fps"], ...MISSED });

test("each cell of the grid draws its own values, and the first draws those of a random sweep", async () => {
  const { random } = spec;
  const pair = (values) => spec.pair({ ...values, fps: 15 });
  const alone = await lab.sweep({ random, pair, dt: 1 / 15, detector: lab.endOfFrame });
  expect(result.cells.slice(0, 1000)).toEqual(alone.cells);
  expect(result.valuesAt(2999).fps).toBe(60);
  expect(result.valuesAt(1007).phase).not.toBe(result.valuesAt(7).phase);
  await expect(lab.sweep({ ...spec, axes: { phase: [1] } })).rejects.toThrow("both an axis and");
});

test("whatever shows a cell uses that cell's step", async () => {
  expect([result.dt, result.dtAt(1000), missed.dtAt(2)]).toEqual([NaN, 1 / 30, 1 / 60]);
  expect([...cellsCsv(result)].join("").split(",").at(-2)).toBe(String(1 / 60));
  const plane = lab.rate(result, { keep: ["fps", "phase"], bins: 3, ...MISSED });
  expect(lab.valueMap(plane, { title: "" }).cellAt({ panel: 0, column: 1, row: 0 }).dt).toBe(
    1 / 30,
  );
  expect(await lab.checkBySampling({ result })).toMatchObject([{ contradicted: 0 }]);
  const pins = (each) => new Map([["cells", pinOf("cells", each)]]);
  const now = await lab.sweep({ ...spec, detector: () => false });
  expect(compare(decode(encode(pins(result)), ""), pins(now))[0].message).toContain(
    `dt = ${1 / 60}`,
  );
  await expect(lab.sweep({ ...spec, dt: () => undefined })).rejects.toThrow(/fps = 15.*dt must be/);
});

describe("an interval", () => {
  // Newcombe (1998), Statistics in Medicine 17, 857–872: the score method without continuity correction.
  test.each([
    [81, 263, 0.2553, 0.3662],
    [15, 148, 0.0624, 0.1605],
    [0, 20, 0, 0.1611],
    [1, 29, 0.0061, 0.1718],
  ])("for %d of %d is the published one", (count, total, ...ends) => {
    expect(wilson(count, total).map((end) => Number(end.toFixed(4)))).toEqual(ends);
  });

  test.each([
    ["one frame rate", [30], 0.935, 0.965],
    ["pooled frame rates, where it is too wide", [15, 60], 0.98, 1],
  ])("covers the share worked out on paper, for %s", async (_, fps, least, most) => {
    const trials = await lab.sweep({
      ...spec,
      axes: { trial: lab.integers(1, 1500), fps },
      random: { ...spec.random, count: 150 / fps.length },
      pair: (values) => spec.pair(values).map((each) => ({ ...each, y: values.trial })),
    });
    const truth = fps.reduce((sum, each) => sum + onPaper(each), 0) / fps.length;
    const rows = lab.rate(trials, { keep: ["trial"], ...MISSED }).rows();
    const coverage = rows.filter(({ low, high }) => low <= truth && truth <= high).length / 1500;
    expect(coverage).toBeGreaterThanOrEqual(least);
    expect(coverage).toBeLessThanOrEqual(most);
  });

  test("is absent from a grid, whose rows keep an axis's name", async () => {
    const pair = ({ count }) => spec.pair({ fps: 120, phase: count });
    const grid = await lab.sweep({ axes: { count: [0.5] }, pair, detector: () => true });
    const share = lab.rate(grid, { keep: ["count"], of: "hit" });
    expect(share.intervalAt(0)).toBeNull();
    expect(share.rows()).toEqual([{ count: 0.5, value: 1, "cell count": 1, total: 1 }]);
  });
});

test("bins count what a plain loop counts, and an empty one has no value", () => {
  const rows = lab.rate(result, { keep: ["phase"], bins: 5, ...MISSED }).rows();
  expect(rows.map(({ phase }) => phase)).toEqual([0.1, 0.3, 0.5, 0.7, 0.9]);
  const inSecond = (index) => Math.abs(result.valuesAt(index).phase - 0.3) < 0.1;
  expect(rows[1].count).toBe(result.indicesOf("missed").filter(inSecond).length);
  expect(lab.rate(result, { keep: [], ...MISSED }).rows()).toMatchObject([
    { count: result.tally.missed, total: 3000 },
  ]);

  const fine = lab.rate(result, { keep: ["phase"], bins: 5000, ...MISSED });
  const empty = fine.numbers.findIndex(Number.isNaN);
  expect(fine.intervalAt(empty)).toEqual([0, 1]);
  expect(fine.pairAt(empty)).toEqual(spec.pair({ fps: 15, ...fine.valuesAt(empty) }));
  expect(() => lab.rate(result, { keep: ["phase"], ...MISSED })).toThrow("bins: 20");
});

test("a chart draws a band, and on a log scale a rate of 0 as its upper bound", () => {
  const svg = (options) => lab.toSvg(lab.rateChart(missed, { title: "Missed", ...options }));
  expect(svg()).toContain('aria-label="area"');
  expect(svg()).not.toContain("triangle");
  const log = svg({ x: { type: "log" }, y: { type: "log" } });
  expect(log).toContain("A triangle is a rate of 0");
  expect(log.match(/rotate\(180\)/g)).toHaveLength(1);
  expect(log).not.toMatch(/NaN|Infinity/);
  expect(() => lab.rateChart(result, { title: "" })).toThrow("Take a rate()");
});

test("a logarithmic axis is drawn as one", async () => {
  const result = await lab.sweep({
    axes: { vx: lab.logarithmic(1, 1000, 4) },
    pair: ({ vx }) => [lab.ball({ vx, r: 1 }), lab.ball({ x: 9, r: 1 })],
    detector: lab.endOfFrame,
  });
  const missed = lab.rate(result, { keep: ["vx"], of: "missed" });
  const drawn = (x) => lab.toSvg(lab.rateChart(missed, { title: "t", x }));
  expect(drawn()).toBe(drawn({ type: "log" }));
  expect(drawn()).not.toBe(drawn({ type: "linear" }));
});
