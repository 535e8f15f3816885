// %% [markdown]
// # How small and fast can a ball be before it slips through?
//
// Most games begin by moving both balls and then looking for an overlap. That end-of-frame test
// fails when one step carries a ball right through the other. A swept test should not care.

// %%
import assert from "node:assert/strict";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, endOfFrame, linear, logarithmic, percent } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { distance: 40, speed: 50 });
const { distance, speed } = nb.params;
const pinned: Record<string, lab.SweepResult> = {};

/** Runs the same pairs through the three tests. */
async function compare<Name extends string>(
  name: string,
  pairs: Omit<lab.SweepSpec<Name>, "detector">,
): Promise<Record<string, lab.SweepResult>> {
  const results: Record<string, lab.SweepResult> = {};
  for (const [test, detector] of Object.entries({
    "end of frame": endOfFrame,
    "2004": original2004,
    repaired: fourStage,
  })) {
    const result = nb.pin(`${name}, ${test}`, await lab.sweep({ ...pairs, detector }));
    results[test] = pinned[`${name}, ${test}`] = result as lab.SweepResult;
  }
  return results;
}

// %% Radius and speed
const bySpeed = await compare("radius and speed", {
  axes: { radius: logarithmic(0.1, 15, 160), speed: logarithmic(10, 1000, 160) },
  pair: ({ radius, speed }) => [ball({ vx: speed, r: radius }), ball({ x: distance, r: radius })],
});
nb.show(
  lab.outcomeMap(bySpeed, {
    title:
      "Head on, the end-of-frame test sees only the steps that happen to end inside the target",
    subtitle: `a moves along x at b, which rests ${distance} away. In this one direction the 2004 test is right.`,
    labels: { radius: "Radius of each ball (units)", speed: "Speed of a (units a step)" },
  }),
);

// %% Radius and offset
const byOffset = await compare("radius and offset", {
  axes: { offset: linear(-32, 32, 160), radius: linear(0.1, 15, 160) },
  pair: ({ radius, offset }) => [
    ball({ vy: speed, r: radius }),
    ball({ x: offset, y: distance, r: radius }),
  ],
});
nb.show(
  lab.outcomeMap(byOffset, {
    title:
      "Moving upwards, the 2004 test misses every target that is not to the left, whatever its size",
    subtitle: `a moves ${speed} along y; b rests ${distance} ahead, and off to one side.`,
    labels: { offset: "Offset of b along x (units)", radius: "Radius of each ball (units)" },
  }),
);

// %% Unequal radii
const unequal = await compare("unequal radii", {
  axes: { ar: linear(0.05, 20, 160), br: linear(0.05, 20, 160) },
  pair: ({ ar, br }) => [ball({ vy: speed, r: ar }), ball({ x: 8.3, y: distance, r: br })],
});
nb.show(
  lab.outcomeMap(unequal, {
    title: "Only the sum of the radii matters: every border is a diagonal",
    subtitle: `a moves ${speed} along y; b rests at (8.3, ${distance}), on the right, where the 2004 test misses it.`,
    labels: { ar: "Radius of a (units)", br: "Radius of b (units)" },
  }),
);

// %% How often the end-of-frame test tunnels
// A head-on pass overlaps for a length of 2R, so a step of s lands inside with the chance 2R / s.
const PHASES = 1000;
const steps = logarithmic(0.5, 100, 24);
const passes = await lab.sweep({
  axes: { step: steps, phase: linear(0.5 / PHASES, 1 - 0.5 / PHASES, PHASES) },
  pair: ({ step, phase }) => [ball({ vx: step, r: 0.5 }), ball({ x: 1 + phase * step, r: 0.5 })],
  detector: endOfFrame,
});
pinned.passes = nb.pin("passes", passes) as lab.SweepResult;
const tunnelled = passes.indicesOf("missed").map((index) => passes.valuesAt(index).step);
const shares = steps.map((step) => ({
  step,
  share: tunnelled.filter((each) => each === step).length / PHASES,
}));
assert(
  shares.every(({ step, share }) => Math.abs(share - Math.max(0, 1 - 2 / step)) <= 1 / PHASES),
);
nb.show(
  lab.lineChart(
    shares.map(({ step, share }) => ({ x: step, y: 100 * share })),
    {
      title: "Head-on tunnelling starts at a step of two summed radii",
      subtitle: `From there it follows 1 − 2R/s. The end-of-frame test, with ${lab.figure(PHASES)} starting places at each speed.`,
      x: {
        type: "log",
        label: "Step s, in summed radii R",
        ticks: [1, 2, 10, 20, 100],
        tickFormat: String,
      },
      y: { label: "Hits missed (%)", domain: [0, 100] },
    },
  ),
  "tunnelling",
);

// %% A second opinion from exhaustive sampling
const agreement = await lab.checkBySampling(pinned);
assert(agreement.every((row) => row.contradicted === 0));
nb.show(agreement);

const fastest = shares.at(-1)!;
nb.finding(`Once a step is longer than twice the summed radius, the end-of-frame test lets even head-on
  hits through: ${percent(fastest.share, 1)} of them at ${fastest.step} radii a step. The 2004 test does not
  tunnel; its errors depend on direction, not on size.`);
