// %% [markdown]
// # Does brute force agree?
//
// Exhaustive sampling moves both balls to evenly spaced instants and measures the distance. It can
// witness a hit, and it can rule one out when the balls stay far enough apart. Otherwise it is
// **undecided**, which is never counted as a miss. It shares no arithmetic with the other detectors.

// %%
import assert from "node:assert/strict";
import { collides, fourStage, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, percent, polar, sampling } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { intervals: 32, pairs: 1_000_000 });
const { intervals, pairs } = nb.params;
const reference = sampling(intervals);

// %% What the samples can tell
const velocities: Omit<lab.SweepSpec<"vx" | "vy">, "detector"> = {
  axes: { vx: linear(-60, 60, 200), vy: linear(-60, 60, 200) },
  pair: ({ vx, vy }) => [ball({ vx, vy, r: 4 }), ball({ x: 5, y: 18, r: 4 })],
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
    title: "With more samples the undecided rim thins, and the faults of the 2004 test remain",
    subtitle: "Sampling is the reference. Radii 4; b rests at (5, 18).",
    labels: { vx: "vx of a (units a step)", vy: "vy of a (units a step)" },
  }),
  "maps",
);

// %% The whole lattice, and random pairs
const steps = integers(-12, 12);
const speeds = [-10, 10] as const;
const families: Record<string, Omit<lab.SweepSpec, "detector">> = {
  lattice: {
    axes: { r: integers(1, 6), x: steps, y: steps, vx: steps, vy: steps },
    pair: ({ r, x, y, vx, vy }) => [ball({ r: r! }), ball({ x, y, vx, vy, r: 0 })],
  },
  random: {
    random: {
      count: pairs,
      seed: 1,
      ranges: {
        gap: [0, 20],
        bearing: [0, 360],
        avx: speeds,
        avy: speeds,
        bvx: speeds,
        bvy: speeds,
      },
    },
    pair: ({ gap, bearing, avx, avy, bvx, bvy }) => {
      const { x, y } = polar(40 + gap!, bearing!);
      return [ball({ vx: avx, vy: avy, r: 20 }), ball({ x, y, vx: bvx, vy: bvy, r: 20 })];
    },
  },
};
const rows = [];
for (const [family, spec] of Object.entries(families)) {
  for (const [test, detector] of Object.entries({
    "2004": original2004,
    repaired: fourStage,
    collides,
  })) {
    const { counts } = nb.pin(
      `${family}, ${test}`,
      await lab.sweep({ ...spec, detector, reference }),
    );
    rows.push({ pairs: family, test, ...counts });
  }
}
nb.say(`Against ${intervals + 1} samples a pair. On the lattice a rests at the origin, b's position and velocity run
  over the whole numbers from −12 to 12, and the summed radius from 1 to 6.`);
nb.show(rows);

const exact = rows.filter((row) => row.test === "collides");
assert(exact.every((row) => row.missed + row.phantom === 0));
const repaired = rows.filter((row) => row.test === "repaired");
assert(repaired.every((row) => row.missed - row.missedByConvention + row.phantom === 0));

// %% How the undecided share falls
const fewer: Record<string, Omit<lab.SweepSpec, "detector">> = {
  "lattice, summed radius 5": { ...families.lattice!, axes: { ...families.lattice!.axes, r: [5] } },
  "random pairs": { ...families.random!, random: { ...families.random!.random!, count: 300_000 } },
};
const shares = [];
for (const [series, spec] of Object.entries(fewer)) {
  for (const count of [1, 2, 4, 8, 16, 32, 64]) {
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
      "390,625 lattice pairs, which have exact ties, and 300,000 random pairs, which have none.",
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

const decided = exact.reduce((sum, row) => sum + row.hit + row.clear, 0);
const undecided = exact.reduce((sum, row) => sum + row.undecided, 0);
nb.finding(`Yes. Sampling decides ${figure(decided)} pairs and never contradicts \`collides\`; it leaves
  ${percent(undecided, decided + undecided)} undecided. It finds no fault in the repaired test, and
  ${figure(rows[0]!.phantom)} phantoms on the lattice in that of 2004.`);
