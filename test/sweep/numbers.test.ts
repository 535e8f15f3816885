import { afterEach, describe, expect, test, vi } from "vitest";
import { fourStage, timeOfImpact } from "sweptlab";
import * as lab from "sweptlab/lab";

const { ball } = lab;
// The gap is 5, so the time of impact is 5 / vx.
const headOn = ({ vx }) => [ball({ vx, r: 5 }), ball({ x: 15, r: 5 })];

test("a measurement holds a number a cell, and null is no value", async () => {
  const spec = { axes: { vx: [1, 10, 5, 20] }, pair: headOn, by: timeOfImpact };
  const times = await lab.measure(spec);
  expect(times.numbers).toEqual(Float64Array.of(NaN, 0.5, 1, 0.25));
  expect([times.numberAt(1), times.valuesAt(1), times.pairAt(1)]).toEqual([
    0.5,
    { vx: 10 },
    headOn({ vx: 10 }),
  ]);
  expect([times.largest(2), times.largest(9), times.largest(0)]).toEqual([[2, 1], [2, 1, 3], []]);
  expect((await lab.measure({ ...spec, dt: 5 })).numberAt(0)).toBe(5);
  await expect(lab.measure({ ...spec, by: () => true })).rejects.toThrow(
    "`by` returned true, not a number",
  );
});

test("largest agrees with a full sort", async () => {
  const random = { count: 5000, seed: 3, ranges: { vx: [0, 50] } };
  const times = await lab.measure({ random, pair: headOn, by: timeOfImpact });
  const sorted = [...times.numbers.keys()]
    .filter((at) => times.numbers[at] >= 0)
    .sort((p, q) => times.numbers[q] - times.numbers[p]);
  expect(times.largest(25)).toEqual(sorted.slice(0, 25));
});

describe("a rate", async () => {
  // A step of s lands within the 2 units of overlap for 2 / s of the phases.
  const result = await lab.sweep({
    axes: { step: [1, 4, 10], phase: lab.linear(0.005, 0.995, 100), y: [0, 9] },
    pair: ({ step, phase, y }) => [
      ball({ vx: step, r: 0.5 }),
      ball({ x: 1 + phase * step, y, r: 0.5 }),
    ],
    detector: lab.endOfFrame,
  });

  test("is the share worked out on paper, on the kept axes in their order", () => {
    const missed = lab.rate(result, {
      keep: ["y", "step"],
      of: "missed",
      among: ["hit", "missed"],
    });
    expect([...missed.numbers]).toEqual([0, 0.5, 0.8, NaN, NaN, NaN]);
    expect(missed.valuesAt(2)).toEqual({ y: 0, step: 10 });
    expect(lab.endOfFrame(...missed.pairAt(2))).toBe(false);
    expect([...lab.rate(result, { keep: ["step"], of: "missed" }).numbers]).toEqual([0, 0.25, 0.4]);
  });

  test.each([
    [{ keep: ["stpe"], of: "missed" }, 'Did you mean "step"?'],
    [{ keep: ["step"], of: "miss" }, "not one of the classes"],
    [{ keep: ["step"], of: "missed", among: ["hit"] }, "must include missed"],
    [{ of: "missed" }, "`keep` must list"],
  ])("refuses %j", (options, message) => {
    expect(() => lab.rate(result, options)).toThrow(message);
  });
});

describe("slips", () => {
  afterEach(() => vi.restoreAllMocks());
  const target = (y) => ball({ x: 40, y, r: 5 });
  const sound = {
    axes: { speed: lab.linear(1, 100, 10), offset: lab.linear(-9, 9, 10) },
    pair: ({ speed, offset }) => [ball({ vx: speed, r: 5 }), target(offset)],
    detector: lab.endOfFrame,
  };
  async function warningsOf(change) {
    const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
    await lab.sweep({ ...sound, ...change });
    return warn.mock.calls.join("\n");
  }

  test.each([
    [
      { pair: ({ sped, offset }) => [ball({ vx: sped, r: 5 }), target(offset)] },
      /"speed" changes no pair.*"sped"/,
    ],
    [
      { pair: ({ speed, offset }) => [ball({ vX: speed, r: 5 }), target(offset)] },
      /"vX".*Did you mean "vx"[^]*"speed" changes no pair/,
    ],
    [
      { pair: ({ speed }) => [ball({ vx: speed, r: 5 }), target(0)] },
      /"offset" changes no pair.*never reads it/,
    ],
    [
      {
        pair: ({ speed, offset, drift }) => [ball({ vx: speed, vy: drift, r: 5 }), target(offset)],
      },
      /"drift", which is no axis/,
    ],
    [
      { axes: undefined, random: { count: 9, seed: 1, ranges: { speed: [1, 9], ofset: [0, 1] } } },
      /"ofset" changes no pair/,
    ],
    [{ axes: { ...sound.axes, dt: [0.5, 1] } }, /"dt" changes no pair.*dt: \({ dt }\) => dt/],
    [{ axes: { ...sound.axes, dt: [0.5] } }, /"dt" changes no pair/],
    [
      {
        pair: ({ speed, offset }) => [
          ball({ x: 0, y: 0, vx: speed, vy: 0, r: 5, g: 1 }),
          target(offset),
        ],
      },
      /"g", so it is ignored.*\.\.\.ball/,
    ],
    [{ dt: 0.5, detector: fourStage }, /always take a step of 1/],
    [{ refrence: lab.sampling(4) }, /no option "refrence".*Did you mean "reference"/],
  ])("are named, and the sweep still runs: %#", async (change, message) => {
    expect(await warningsOf(change)).toMatch(message);
  });

  let substeps;
  test.each([
    ["a sound sweep", {}],
    [
      "a name with a default",
      { pair: ({ speed, offset, r = 5 }) => [ball({ vx: speed, r }), target(offset)] },
    ],
    [
      "an axis that matters in one cell",
      {
        pair: ({ speed, offset }) => [
          ball({ vx: speed, r: 5 }),
          target(speed === 100 && offset === 1 ? 1 : 0),
        ],
      },
    ],
    [
      "an axis that sets the step",
      { axes: { ...sound.axes, dt: [1, 2] }, dt: ({ dt }) => dt, detector: () => true },
    ],
    [
      "an axis that reaches only a method",
      {
        pair: ({ speed, offset }) => [
          ball({ vx: speed, r: 5 }),
          { ...target(0), lift: () => offset },
        ],
      },
    ],
    ["an axis of one value", { axes: { ...sound.axes, spare: [1] } }],
    [
      "an axis that reaches the detector another way",
      {
        pair: ({ speed, offset }) => ((substeps = offset), [ball({ vx: speed, r: 5 }), target(0)]),
        detector: () => substeps > 0,
      },
    ],
  ])("%s is none", async (_, change) => {
    expect(await warningsOf(change)).toBe("");
  });

  test.each([async () => true, () => Promise.resolve(true)])(
    "an async detector is named",
    async (detector) => {
      await expect(lab.sweep({ ...sound, detector })).rejects.toThrow("is async");
    },
  );
});
