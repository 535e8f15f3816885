// %% [markdown]
// # Sampling: brute force confirms the exact answer
//
// Our sweeps take the truth from `collides`, an exact formula. What if that is wrong too? **Sampling** checks
// it in the plainest way, and shares no arithmetic with it: move both balls to evenly spaced instants, and
// measure the distance between their centres.
//
// Let $m$ be the least distance seen, $R$ the summed radius, and $h$ how far one ball moves past the other
// between two samples.
//
// - If $m \le R$, we have seen the balls touch.
// - If $m^2 - (h/2)^2 > R^2$, they cannot have touched between the samples either.
// - Otherwise the pair is **undecided**, and counts neither for a test nor against it.

// %%
import assert from "node:assert/strict";
import { collides, fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, percent, polar, sampling } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { radius: 4, intervals: 32, pairs: 1_000_000 },
  {
    radius: { label: "Radius of each ball, in the maps", min: 1, max: 9, step: 0.5 },
    intervals: { label: "Intervals between samples, in the table", min: 1, max: 128, whole: true },
    pairs: {
      label: "Random pairs, in the table",
      min: 10_000,
      max: 1_000_000,
      step: 10_000,
      whole: true,
    },
  },
);
const { radius, intervals, pairs } = nb.params;

const velocities: Omit<lab.SweepSpec<"vx" | "vy">, "detector"> = {
  axes: { vx: linear(-60, 60, 200), vy: linear(-60, 60, 200) },
  pair: ({ vx, vy }) => [ball({ vx, vy, r: radius }), ball({ x: 5, y: 18, r: radius })],
};
const maps: Record<string, lab.CellMap> = {};
for (const [test, detector] of Object.entries({ "2004": original2004, repaired: fourStage })) {
  for (const count of [2, 4, 16]) {
    const name = `${test}, ${count + 1} samples`;
    maps[name] = nb.pin(
      name,
      await lab.sweep({ ...velocities, detector, reference: sampling(count) }),
    );
  }
}
nb.show(
  lab.outcomeMap(maps, {
    title: "With more samples fewer pairs are undecided, and the faults of the 2004 test remain",
    subtitle: `Radii ${radius}; b rests at (5, 18).`,
    labels: { vx: "vx of a (units a step)", vy: "vy of a (units a step)" },
  }),
  "maps",
);

// %% [markdown] How the undecided share falls
// We use two families of pairs. On the **lattice**, a rests at the origin, b's position and velocity run over the
// whole numbers from −12 to 12, and the summed radius runs from 1 to 6. Whole numbers make many exact ties, such as a path
// that just grazes. The **random** pairs have none: their radii are 20, the gap is up to 20, and each velocity component is within ±10.
//
// Twice the samples halve $h$, so the doubtful range of $m^2$ shrinks to a quarter. But no number of samples
// settles an exact tie.

// %%
const steps = integers(-12, 12);
const lattice = (r: number[], places: number[]): Omit<lab.SweepSpec, "detector"> => ({
  axes: { r, x: places, y: places, vx: steps, vy: steps },
  pair: ({ r, x, y, vx, vy }) => [ball({ r: r! }), ball({ x, y, vx, vy, r: 0 })],
});
const speeds = [-10, 10] as const;
const scattered = (count: number): Omit<lab.SweepSpec, "detector"> => ({
  random: {
    count,
    seed: 1,
    ranges: { gap: [0, 20], bearing: [0, 360], avx: speeds, avy: speeds, bvx: speeds, bvy: speeds },
  },
  pair: ({ gap, bearing, avx, avy, bvx, bvy }) => {
    const { x, y } = polar(40 + gap!, bearing!);
    return [ball({ vx: avx, vy: avy, r: 20 }), ball({ x, y, vx: bvx, vy: bvy, r: 20 })];
  },
});

// The lattice's other three quadrants are mirror images of this one.
const fewer = { lattice: lattice([5], integers(0, 12)), random: scattered(100_000) };
const shares = [];
for (const [series, spec] of Object.entries(fewer)) {
  for (const count of [1, 2, 4, 8, 16, 32]) {
    const counts = await lab.countOutcomes({
      ...spec,
      detector: collides,
      reference: sampling(count),
    });
    assert.equal(counts.missed + counts.phantom, 0);
    const all = counts.hit + counts.clear + counts.undecided;
    if (counts.undecided > 0) shares.push({ series, x: count, y: (100 * counts.undecided) / all });
  }
}
nb.show(
  lab.lineChart(shares, {
    title:
      "Doubling the samples leaves about a quarter as many undecided, until exact ties set a floor",
    subtitle:
      "One quadrant of the lattice, with a summed radius of 5, and 100,000 random pairs, of which 0.001% is one pair.",
    x: { type: "log", base: 2, label: "Intervals between samples", tickFormat: "d" },
    y: {
      type: "log",
      label: "Undecided (% of pairs)",
      ticks: [0.001, 0.01, 0.1, 1, 10],
      tickFormat: "~g",
    },
  }),
  "undecided",
);

// %% [markdown] Three tests, judged by sampling
// Now sampling judges the 2004 test, the same four stages repaired, and `collides`, on the whole lattice and
// on random pairs.
//
// On the lattice many balls start out overlapping, but are not closing. They touch, yet the four stages say no,
// which suits a game that wants to let them part. Either answer is reasonable, so we call this a **convention**, and
// do not count it as missed. The same goes for balls that only just touch. The 2004 test happens to say yes to more of these,
// which is why it has more hits. The random pairs are another draw than those of [the quirk's report](negative-angle.ts).

// %%
const families = { lattice: lattice(integers(1, 6), steps), random: scattered(pairs) };
const tests = { "2004": original2004, repaired: fourStage, collides };
const reference = sampling(intervals);
const runs: { family: string; test: string; result: lab.SweepResult }[] = [];
for (const [family, spec] of Object.entries(families)) {
  for (const [test, detector] of Object.entries(tests)) {
    const result = nb.pin(`${family}, ${test}`, await lab.sweep({ ...spec, detector, reference }));
    runs.push({ family, test, result });
  }
}
nb.say(`Each pair gets ${intervals + 1} samples.`);
nb.show(runs.map(({ family, test, result }) => ({ pairs: family, test, ...result.counts })));

/** Over a test's two rows. */
const total = (name: string, ...outcomes: lab.Outcome[]): number =>
  runs
    .filter(({ test }) => test === name)
    .flatMap(({ result }) => outcomes.map((outcome) => result.tally[outcome]))
    .reduce((sum, count) => sum + count);
assert.equal(total("collides", "missed", "phantom", "convention"), 0);
assert.equal(total("repaired", "missed", "phantom"), 0);

const drawn = runs.find(({ family, test }) => family === "random" && test === "collides")!.result;
const [doubt] = lab.rate(drawn, { keep: [], of: "undecided" }).rows();
const [decided, undecided] = [total("collides", "hit", "clear"), total("collides", "undecided")];
nb.finding(`Of ${figure(decided + undecided)} whole-number and random pairs, sampling decides all but ${percent(undecided, decided + undecided)},
  and never contradicts \`collides\`. Of the random pairs alone it leaves ${percent(doubt!.value)} undecided
  (95% interval: ${percent(doubt!.low!)} to ${percent(doubt!.high!)}). It finds no missed hit and no phantom in the repaired test, and plenty of both in that of 2004.`);
