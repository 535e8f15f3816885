// %% [markdown]
// # What does the negative-angle fix hide?
//
// The 2004 test has three quirks. Its **fold**, meant to avoid negative angles, turns every
// left-pointing vector by half a turn. Its relative **velocity is reversed**. And its **π is rounded**
// to 3.14. This notebook switches them off one at a time.

// %%
import assert from "node:assert/strict";
import { type Ball, type Quirks, collides, explain2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, percent, polar } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { pairs: 1_000_000, seed: 2004 });
const withQuirks = (quirks: Quirks) => (a: Ball, b: Ball) => explain2004(a, b, quirks).hit;
const labels = { bearing: "Bearing of b from a (°)", heading: "Heading of a (°)" };
const subtitle = "Radii 5; b rests 21 away; a moves 20 a step.";

function aimed({ bearing, heading }: { bearing: number; heading: number }): lab.Pair {
  const { x: vx, y: vy } = polar(20, heading);
  const { x, y } = polar(21, bearing);
  return [ball({ vx, vy, r: 5 }), ball({ x, y, r: 5 })];
}

// %% All eight combinations
const combinations = new Map<string, Quirks>([
  ["all three", {}],
  ["fold, reversed", { roundedPi: false }],
  ["fold, 3.14", { reversedVelocity: false }],
  ["fold", { reversedVelocity: false, roundedPi: false }],
  ["reversed, 3.14", { fold: false }],
  ["reversed", { fold: false, roundedPi: false }],
  ["3.14", { fold: false, reversedVelocity: false }],
  ["none", { fold: false, reversedVelocity: false, roundedPi: false }],
]);
const maps: Record<string, lab.CellMap> = {};
for (const [name, quirks] of combinations) {
  const axes = { bearing: linear(0, 360, 145), heading: linear(0, 360, 145) };
  maps[name] = nb.pin(
    `map: ${name}`,
    await lab.sweep({ axes, pair: aimed, detector: withQuirks(quirks) }),
  );
}
nb.show(
  lab.outcomeMap(maps, {
    title:
      "The fold and the reversed velocity hide each other: mend the fold alone, and every hit is missed",
    subtitle: `Each panel names the quirks left on. ${subtitle}`,
    labels,
    columns: 4,
  }),
  "combinations",
);

// %% The folded angle
const angles = integers(0, 359).flatMap((bearing) => {
  const { angleD } = explain2004(...aimed({ bearing, heading: 0 }));
  return [
    { x: bearing, y: bearing, series: "true angle" },
    { x: bearing, y: (angleD! * 180) / Math.PI, series: "angle in the 2004 test" },
  ];
});
const degrees = { domain: [0, 360], ticks: linear(0, 360, 9) };
nb.show(
  lab.lineChart(angles, {
    title: "The fold turns every vector that points left, from 90° to 270°, by half a turn",
    subtitle: "Elsewhere the two lines lie on each other.",
    x: { ...degrees, label: "Direction of the vector (°)" },
    y: { ...degrees, label: "Angle given to it (°)" },
  }),
);

// %% On random pairs
const speeds = [-10, 10] as const;
const random = {
  count: nb.params.pairs,
  seed: nb.params.seed,
  ranges: { gap: [0, 20], bearing: [0, 360], avx: speeds, avy: speeds, bvx: speeds, bvy: speeds },
} as const;
function scattered(values: Record<keyof typeof random.ranges, number>): lab.Pair {
  const { gap, bearing, avx, avy, bvx, bvy } = values;
  const { x, y } = polar(40 + gap, bearing);
  return [ball({ vx: avx, vy: avy, r: 20 }), ball({ x, y, vx: bvx, vy: bvy, r: 20 })];
}
const counts = new Map<string, lab.Counts>();
for (const [name, quirks] of combinations) {
  const spec = { random, pair: scattered, detector: withQuirks(quirks) };
  counts.set(name, await lab.countOutcomes(spec));
  // Random cells do not compress, so only the first of them are pinned.
  nb.pin(`random: ${name}`, await lab.sweep({ ...spec, random: { ...random, count: 50_000 } }));
}
const bars = [...counts].flatMap(([label, { hit, missed, phantom }]) => [
  { label, series: "missed", value: (100 * missed) / (hit + missed) },
  { label, series: "phantom", value: (100 * phantom) / (hit + phantom) },
]);
nb.show(
  lab.barChart(bars, {
    title: "Only mending the fold and the velocity together helps",
    subtitle: `Each row names the quirks left on. ${figure(random.count)} random pairs: radii 20, gap 0 to 20, velocity components within ±10.`,
    label: "Share of true hits that are missed, and of reported hits that are phantom (%)",
    format: (value) => percent(value, 100),
  }),
  "ablation",
);

// %% [markdown] Why mending the fold alone misses every hit
// Stage 2 asks whether the angle between d, from a to b, and the relative velocity u is under 90°. With
// u reversed, it lets only parting balls through. The fold turns u or d round again whenever exactly one
// of them points left, and in those cases the two mistakes cancel. Without the fold nothing cancels.

// %%
const mended = counts.get("reversed, 3.14")!;
nb.say(
  `With the fold mended, the test finds ${figure(mended.hit)} of ${figure(mended.hit + mended.missed)} hits.`,
);

// %% The slivers that 3.14 leaves
// The cone of hits ends 28.4° to either side of the bearing. This is a close look at one edge.
const slivers = await lab.sweep({
  axes: { bearing: integers(0, 360), aim: linear(-28.8, -28.1, 141) },
  pair: ({ bearing, aim }) => aimed({ bearing, heading: bearing + aim }),
  detector: withQuirks(combinations.get("3.14")!),
});
nb.show(
  lab.outcomeMap(nb.pin("slivers", slivers), {
    title: `With only 3.14 left, the cone's edge is ${((1 - 3.14 / Math.PI) * 360).toFixed(2)}° out wherever just one of the two angles is negative`,
    subtitle: `That is the difference between 2π and 6.28. ${subtitle}`,
    labels: { bearing: labels.bearing, aim: "Heading minus bearing (°)" },
    aspect: 0.5,
  }),
  "slivers",
);

// %% The law of reversed time
// With exact π: if just one of d and u points left the test is right, and otherwise it is right for
// time running backwards. Here that law stands in as the reference.
const backwards = ({ x, y, vx, vy, r }: Ball): Ball => ({ x, y, vx: -vx, vy: -vy, r });
const law = await lab.sweep({
  random: { ...random, count: 100_000 },
  pair: scattered,
  detector: withQuirks({ roundedPi: false }),
  reference: (a: Ball, b: Ball) =>
    b.x - a.x < 0 !== b.vx - a.vx < 0 ? collides(a, b) : collides(backwards(a), backwards(b)),
});
const exceptions = nb.pin("law", law).counts.missed + law.counts.phantom;
assert.equal(exceptions, 0);
nb.say(`The law has ${figure(exceptions)} exceptions in ${figure(law.cells.length)} random pairs.`);

const all = counts.get("all three")!;
nb.finding(`It hides a reversed velocity. As published, the test misses ${percent(all.missed, all.hit + all.missed)}
  of true hits; with only the fold mended, it misses ${percent(mended.missed, mended.hit + mended.missed)}.`);
