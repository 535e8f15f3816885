// %% [markdown]
// # Radii: small, fast balls slip through an overlap test
//
// Most games begin by moving both balls and then looking for an overlap. That **end-of-frame** test
// fails when one step carries a ball right through the other, which is called **tunnelling**. A **swept**
// test, such as [the four stages](stages.ts), looks at the whole path and should not care about size or speed.
//
// Each map compares three tests: that of 2004, the end-of-frame test, and the four stages repaired.

// %%
import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, endOfFrame, linear, logarithmic, percent } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { distance: 40, speed: 50 },
  {
    distance: { label: "How far ahead b rests", min: 35, max: 55, step: 1 },
    speed: { label: "Speed of a, in the second and third maps", min: 40, max: 200, step: 1 },
  },
);
const { distance, speed } = nb.params;
const pinned: Record<string, lab.SweepResult> = {};

/** Runs the same pairs through the three tests. */
async function threeTests<Name extends string>(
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

const bySpeed = await threeTests("radius and speed", {
  axes: { radius: logarithmic(0.1, 15, 160), speed: logarithmic(10, 1000, 160) },
  pair: ({ radius, speed }) => [ball({ vx: speed, r: radius }), ball({ x: distance, r: radius })],
});
nb.show(
  lab.outcomeMap(bySpeed, {
    title:
      "Head on, the end-of-frame test sees only the steps that happen to end inside the target",
    subtitle: `a moves along x at b, which rests ${distance} away. In this direction the two mistakes of the 2004 test cancel.`,
    labels: { radius: "Radius of each ball (units)", speed: "Speed of a (units a step)" },
  }),
  "radius-and-speed",
);

// %% [markdown] Radius and offset
// Now a moves up, and b lies off to one side. A larger ball is hit from a wider range of offsets.

// %%
const shape =
  speed >= distance ? "a wedge" : "a bowl, since this step stops short of the smallest balls";
nb.say(`The true hits form ${shape}. The 2004 test loses the right half, where nothing points left and so nothing
  [cancels the reversed velocity](negative-angle.ts).`);

const byOffset = await threeTests("radius and offset", {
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
  "radius-and-offset",
);

// %% [markdown] Unequal radii
// Two balls touch when their centres are no further apart than the **summed radius** $R$. It makes no
// difference how $R$ is shared between them.

// %%
const unequal = await threeTests("unequal radii", {
  axes: { ar: linear(0.05, 20, 160), br: linear(0.05, 20, 160) },
  pair: ({ ar, br }) => [ball({ vy: speed, r: ar }), ball({ x: 8.3, y: distance, r: br })],
});
nb.show(
  lab.outcomeMap(unequal, {
    title: "Only the sum of the radii matters: every border is a diagonal",
    subtitle: `a moves ${speed} along y; b rests at (8.3, ${distance}), on the right, where the 2004 test misses it.`,
    labels: { ar: "Radius of a (units)", br: "Radius of b (units)" },
  }),
  "unequal-radii",
);

// %% [markdown] How often the end-of-frame test tunnels
// Head on, the balls overlap along a stretch of $2R$. A step of length $s$ that is longer than that
// lands inside it with the chance $2R/s$, so the share of hits missed is $1 - 2R/s$. Glancing hits overlap
// for less, and are lost sooner: [substeps](substeps.ts) counts those too.

// %%
const PHASES = 1000;
const steps = logarithmic(0.5, 100, 24);
const passes = await lab.sweep({
  axes: { step: steps, phase: linear(0.5 / PHASES, 1 - 0.5 / PHASES, PHASES) },
  pair: ({ step, phase }) => [ball({ vx: step, r: 0.5 }), ball({ x: 1 + phase * step, r: 0.5 })],
  detector: endOfFrame,
});
pinned["head-on passes"] = nb.pin("passes", passes) as lab.SweepResult;
const tunnelled = lab.rate(passes, { keep: ["step"], of: "missed" });
const shares = steps.map((step, index) => ({ step, share: tunnelled.numberAt(index) }));
const onPaper = (step: number): number => Math.max(0, 1 - 2 / step);
nb.show(
  lab.lineChart(
    shares.map(({ step, share }) => ({ x: step, y: 100 * share })),
    {
      title: "Head-on tunnelling starts at a step of two summed radii",
      subtitle: `The grey band is 1 − 2R/s. Each dot is the end-of-frame test, with ${lab.figure(PHASES)} starting places.`,
      x: {
        type: "log",
        label: "Step s, in summed radii R",
        ticks: [1, 2, 10, 20, 100],
        tickFormat: String,
      },
      y: { label: "Hits missed (%)", domain: [0, 100] },
      marks: [
        Plot.line(logarithmic(0.5, 100, 200), {
          x: (step: number) => step,
          y: (step: number) => 100 * onPaper(step),
          stroke: "#d0d7de",
          strokeWidth: 9,
        }),
      ],
    },
  ),
  "tunnelling",
);
assert(shares.every(({ step, share }) => Math.abs(share - onPaper(step)) <= 1 / PHASES));

// %% [markdown] A second opinion
// Every sweep above is run again, with [brute-force sampling](sampling.ts) as the judge. Sampling can itself
// step over a small, fast ball. It then says undecided, and so never contradicts an outcome.

// %%
const agreement = await lab.checkBySampling(pinned);
nb.show(agreement);
assert(agreement.every((row) => row.contradicted === 0));

// %% [markdown] Between the cells
// Sampling judges only the cells. A test that took a radius a little too short would be wrong in a strip between them, so
// each border of the repaired test's three maps is [traced](angles.ts), and the strips along it are counted.

// %%
const traced = [];
for (const [map, along] of [
  ["radius and speed", "speed"],
  ["radius and offset", "offset"],
  ["unequal radii", "ar"],
] as const) {
  const { borders, slivers } = await lab.traceBorders(pinned[`${map}, repaired`]!, { along });
  traced.push({ map, along, borders: borders.length, strips: slivers.length });
}
nb.show(nb.pin("strips of the repaired test", traced));

const fastest = shares.at(-1)!;
nb.finding(`Once a step is longer than twice the summed radius, the end-of-frame test misses even head-on
  hits: ${percent(fastest.share, 1)} of them when a step is ${fastest.step} summed radii. The 2004 test does not
  tunnel; its errors come from direction, not from size.`);
