import { describe, expect, test } from "vitest";
import { collides, explain2004, fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { withOnly } from "../../src/four-stage/original-2004.ts";
import { ball } from "../support/ball.ts";
import { judge } from "../support/judge.ts";

// The gap is 5, so a speed of 5 just reaches.
const headOn = ({ vx }) => [ball(0, 0, vx, 0, 5), ball(15, 0, 0, 0, 5)];
const line = { axes: { vx: [-10, 0, 4, 5, 10, 20] }, pair: headOn };
const outcomes = (result) => Array.from(result.cells, (_, index) => result.classAt(index));

test("every outcome, on a line worked out on paper", async () => {
  const result = await lab.sweep({ ...line, detector: (a) => Math.abs(a.vx) === 10 });
  expect(outcomes(result)).toEqual(["phantom", "clear", "clear", "convention", "hit", "missed"]);
  const counts = { hit: 1, clear: 2, missed: 2, phantom: 1, undecided: 0, missedByConvention: 1 };
  expect(result.counts).toEqual(counts);
  expect(await lab.countOutcomes(result.spec)).toEqual(counts);
  expect(result.cells).toBeInstanceOf(Uint8Array);
});

test("cells run as nested loops do, across batches, and agree with the judge", async () => {
  const axes = { "b.x": lab.integers(-9, 9), 'v"y': lab.linear(-9, 9, 60), r: [1, 2.5, 4] };
  const pair = (values) => [
    ball(0, 0, 3, values['v"y'], values.r),
    ball(values["b.x"], 6, 0, 0, 1),
  ];
  const result = await lab.sweep({ axes, pair, detector: () => true });
  const all = axes["b.x"].flatMap((x) =>
    axes['v"y'].flatMap((vy) => axes.r.map((r) => ({ "b.x": x, 'v"y': vy, r }))),
  );
  expect(all.map((_, index) => result.valuesAt(index))).toEqual(all);
  expect(outcomes(result)).toEqual(
    all.map((each) => (judge(...pair(each)).touches() ? "hit" : "phantom")),
  );
  expect(result.pairAt(3000)).toEqual(pair(all[3000]));
  expect(() => result.pairAt(all.length)).toThrow("There is no cell");
});

test("what sampling cannot decide is never a miss", async () => {
  const axes = { vx: [4, 10, 1000] };
  const result = await lab.sweep({
    axes,
    pair: headOn,
    detector: () => false,
    reference: lab.sampling(2),
  });
  expect(outcomes(result)).toEqual(["clear", "missed", "undecided"]);
});

test("the second opinion notices a wrong reference", async () => {
  const right = await lab.sweep({ ...line, detector: fourStage });
  const wrong = await lab.sweep({ ...right.spec, reference: () => false });
  const rows = await lab.checkBySampling({ right, wrong });
  expect(rows.map((row) => [row.confirmed, row.undecided, row.contradicted])).toEqual([
    [5, 1, 0],
    [3, 1, 2],
  ]);
});

test("dt reaches the detector and the reference", async () => {
  const { counts } = await lab.sweep({ ...line, detector: collides, dt: 2 });
  expect(counts).toMatchObject({ hit: 4, clear: 2 });
});

test("a detector that overwrites a shared ball spoils no other cell", async () => {
  const target = ball(15, 0, 0, 0, 5);
  const detector = (a, b) => ((b.x -= a.vx), b.x <= 10);
  const result = await lab.sweep({
    ...line,
    pair: (values) => [headOn(values)[0], target],
    detector,
  });
  expect(result.counts).toMatchObject({ hit: 3, clear: 3 });
  expect(target.x).toBe(15);
});

test("axes keep their ends, and short decimals", () => {
  expect(lab.linear(0, 1, 11)[3]).toBe(0.3);
  expect(lab.linear(-1e308, 1e308, 5)).toEqual([-1e308, -5e307, 0, 5e307, 1e308]);
  expect(lab.logarithmic(1e-4, 1, 5)).toEqual([1e-4, 1e-3, 0.01, 0.1, 1]);
  expect(lab.integers(-1, 1)).toEqual([-1, 0, 1]);
  expect(() => lab.logarithmic(0, 1, 5)).toThrow("above 0");
  expect(() => lab.linear(0, 1, 1e12)).toThrow("10,000,000");
});

const wide = lab.integers(1, 2000);
const thrower = (a) => a.vx !== 4 || JSON.parse("oops");
test.each([
  [{ axes: { vx: [] } }, 'Axis "vx" is empty'],
  [{ axes: { vx: [1, NaN] } }, "NaN at [1]"],
  [{ axes: undefined }, "either `axes` or `random`"],
  [{ axes: { vx: wide, p: wide, q: wide } }, "8,000,000,000 cells"],
  [
    { pair: ({ vx }) => [ball(0, 0, 0, 0, vx), ball(0, 0, 0, 0, 1)] },
    "at vx = -10: a.r must be 0 or more",
  ],
  [{ pair: () => undefined }, "must return two shapes"],
  [{ detector: thrower }, "The sweep failed at vx = 4"],
  [{ detector: () => 0.5 }, "returned 0.5, not true or false"],
  [{ detector: undefined }, "`detector` must be a function"],
])("a bad sweep says why: %#", async (change, message) => {
  await expect(lab.sweep({ ...line, detector: fourStage, ...change })).rejects.toThrow(message);
});

describe("random pairs", () => {
  const speed = [-10, 10];
  const ranges = {
    gap: [0, 20],
    bearing: [0, 360],
    avx: speed,
    avy: speed,
    bvx: speed,
    bvy: speed,
  };
  const pair = ({ gap, bearing, avx, avy, bvx, bvy }) => {
    const { x, y } = lab.polar(40 + gap, bearing);
    return [ball(0, 0, avx, avy, 20), ball(x, y, bvx, bvy, 20)];
  };
  const run = (count, seed, detector) =>
    lab.sweep({ random: { count, seed, ranges }, pair, detector });

  test("depend on the seed and the index alone", async () => {
    const [first, longer, other] = await Promise.all([
      run(99, 1, original2004),
      run(500, 1, original2004),
      run(99, 2, original2004),
    ]);
    expect(longer.pairAt(98)).toEqual(first.pairAt(98));
    expect(other.pairAt(98)).not.toEqual(first.pairAt(98));
  });

  // Shares in per cent from an independent implementation, and how far another random source moves them.
  const SHARES = [
    [["fold", "reversedVelocity", "roundedPi"], 16.3, 50, 0.4],
    [["fold", "roundedPi"], 16.2, 50, 0.4],
    [["reversedVelocity", "roundedPi"], 100, 100, 0.01],
    [["roundedPi"], 0.05, 0.05, 0.02],
    [[], 0, 0, 0],
  ] as const;

  test("a million of them give the known shares, with each set of quirks", async () => {
    const tallies = SHARES.map(([on]) => ({ quirks: withOnly(on), hit: 0, phantom: 0 }));
    // Making the pairs takes longest, so all the sets share one pass.
    const { counts } = await run(1e6, 7, (a, b) => {
      const touches = collides(a, b);
      for (const tally of tallies) {
        if (explain2004(a, b, tally.quirks).hit) tally[touches ? "hit" : "phantom"]++;
      }
      return touches;
    });
    expect(counts.hit / 1e4).toBeCloseTo(14.8, 0);
    SHARES.forEach(([on, missedShare, phantomShare, spread], at) => {
      const { hit, phantom } = tallies[at];
      const errors = [
        100 * (1 - hit / counts.hit) - missedShare,
        (100 * phantom) / (hit + phantom) - phantomShare,
      ];
      expect(Math.max(...errors.map(Math.abs)), `with [${on.join()}] on`).toBeLessThanOrEqual(
        spread,
      );
    });
  });
});
