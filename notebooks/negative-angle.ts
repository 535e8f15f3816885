// %% [markdown]
// # The negative-angle quirk, and the second mistake that it hides
//
// [Stage 2](stages.ts) asks whether the balls are closing. It takes the angle of $\vec d$, from a to b,
// and the angle of the relative step $\vec u$. If the cosine of their difference is positive, a is
// heading towards b.
//
// ## Why an angle comes out negative
//
// The angle of a vector $(x, y)$ comes from `atan2(y, x)`, which measures it from the positive x axis and
// answers between −180° and 180°. Vectors with $y < 0$ get a negative angle: $(0, -1)$ is at −90°, and
// not at 270°. Both numbers name the same direction, so nothing is wrong yet.
//
// ## The 2004 rule
//
// The tutorial wants no negative angles, and so it adds a rule. In radians, 3.14 is half a turn and
// 6.28 is a full turn.
//
// ```js
// const raw = Math.atan2(y, x);
// if (x < 0) return raw + 3.14;
// if (y < 0) return raw + 6.28;
// return raw;
// ```
//
// Adding a full turn is harmless. Adding half a turn is not: **every vector that points left is
// turned round**. We call this the **fold**, since it folds the left half of the plane on to the right.

// %%
import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import { type Ball, type Quirks, collides, explain2004, original2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, percent, polar } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { direction: 210, pairs: 1_000_000, seed: 2004 },
  {
    direction: { label: "Direction of the vector (°)", min: 0, max: 359, step: 1 },
    pairs: { label: "Random pairs", min: 10_000, max: 1_000_000, step: 10_000, whole: true },
    seed: { label: "Seed of the random pairs", min: 0, max: 9999, whole: true },
  },
);

/** The angles that a vector gets, in degrees. The test's own come from the test itself. */
function anglesOf(direction: number): { atan2: number; folded: number; fixed: number } {
  const { x, y } = polar(1, direction);
  const degrees = (radians: number): number => (radians * 180) / Math.PI;
  const inTest = (quirks: Quirks): number =>
    degrees(explain2004(ball({ vx: 1, r: 1 }), ball({ x, y, r: 1 }), quirks).angleD!);
  return {
    atan2: degrees(Math.atan2(y, x)),
    folded: inTest({}),
    fixed: inTest({ fold: false, roundedPi: false }),
  };
}

const [RIGHT, WRONG, FAINT, RULE] = ["#0072b2", "#d55e00", "#59636e", "#afb8c1"];
const ARROW = { x1: 0, y1: 0, x2: "x", y2: "y", strokeWidth: 3, headLength: 7 };

const inDegrees = (angle: number): string => `${Math.round(angle)}°`.replace("-", "−");

/** A vector, and where the 2004 rule believes it to point. The angles are in degrees. */
function foldPicture({ atan2, folded }: { atan2: number; folded: number }): lab.Chart {
  const [vector, believed] = [polar(1, atan2), polar(1, folded)];
  const isTurned = vector.x < 0;
  const names = [
    `the vector: atan2 gives ${inDegrees(atan2)}`,
    `after the 2004 rule: ${inDegrees(folded)}`,
  ];
  const arc = linear(atan2, atan2 + 180, 40).map((angle) => polar(0.4, angle));
  return lab.plot({
    title: isTurned
      ? "The 2004 rule turns a left-pointing vector to face the opposite way"
      : "The 2004 rule keeps the direction of a vector that does not point left",
    width: 560,
    aspectRatio: 1,
    margin: 4,
    axis: null,
    x: { domain: [-1.7, 1.7] },
    y: { domain: [-1.2, 1.2] },
    color: { domain: names, range: [RIGHT, WRONG], legend: true },
    marks: [
      Plot.rect([0], { x1: -1.7, x2: 0, y1: -1.2, y2: 1.2, fill: WRONG, fillOpacity: 0.08 }),
      Plot.ruleX([0], { stroke: RULE }),
      Plot.ruleY([0], { stroke: RULE }),
      Plot.text(["x < 0: add 3.14"], { frameAnchor: "top-left", dx: 6, dy: 6 }),
      Plot.text(["y < 0: add 6.28"], { frameAnchor: "bottom-right", dx: -6, dy: -6 }),
      Plot.text(["add nothing"], { frameAnchor: "top-right", dx: -6, dy: 6 }),
      Plot.text(["0°"], { frameAnchor: "right", dx: -6, dy: -9, fill: FAINT }),
      Plot.text(["±180°"], { frameAnchor: "left", dx: 6, dy: -9, fill: FAINT }),
      Plot.text(["90°"], { frameAnchor: "top", dx: 15, dy: 6, fill: FAINT }),
      Plot.text(["−90°"], { frameAnchor: "bottom", dx: 18, dy: -6, fill: FAINT }),
      isTurned ? Plot.line(arc, { x: "x", y: "y", stroke: FAINT }) : null,
      isTurned
        ? Plot.text([polar(0.7, atan2 + 90)], { x: "x", y: "y", text: () => "half a turn" })
        : null,
      Plot.arrow([vector], { ...ARROW, strokeWidth: 4, stroke: () => names[0] }),
      Plot.arrow([believed], { ...ARROW, strokeDasharray: "7 5", stroke: () => names[1] }),
    ],
  });
}

nb.show(foldPicture(anglesOf(nb.params.direction)), "the-fold");

// %% [markdown] The right fix for the angle
// The 2004 rule would be correct for `atan(y / x)`, which cannot tell left from right. But `atan2`
// has done that work already. To be rid of negative angles, add a full turn to them, and do nothing else.
// In [the exercise](exercise.ts), this is the whole body of `angle`:
//
// ```js
// const raw = Math.atan2(y, x);
// return raw < 0 ? raw + 2 * Math.PI : raw;
// ```
//
// Even that is not needed, because a full turn changes no cosine. Best of all, use no angles. The dot
// product gives stage 2 its length at once, and that is what our **repaired** test, `fourStage`, does:
//
// $$D = C \cos\theta = \frac{d_x u_x + d_y u_y}{s}$$
//
// But do not stop here. With this fix alone the test gets much worse, because it has a second mistake.

// %%
const RULES = { fixed: "the right fix", folded: "the 2004 rule", atan2: "atan2 alone" };
const curves = (["fixed", "folded", "atan2"] as const).flatMap((rule) => {
  let [piece, last] = [0, 0];
  return integers(0, 359).map((direction) => {
    const angle = anglesOf(direction)[rule];
    // Each jump starts a new line.
    if (Math.abs(angle - last) > 90) piece++;
    last = angle;
    return { direction, angle, rule: RULES[rule], piece: `${rule} ${piece}` };
  });
});
const WIDTHS = { [RULES.fixed]: 11, [RULES.folded]: 5, [RULES.atan2]: 1.5 };
nb.show(
  lab.plot({
    title: "The 2004 rule is half a turn out from 90° to 270°, where the vector points left",
    subtitle: "Lines that are 360° apart name the same direction.",
    height: 400,
    x: { label: "Direction of the vector (°)", domain: [0, 360], ticks: linear(0, 360, 5) },
    y: { label: "Angle given to it (°)", domain: [-180, 360], ticks: linear(-180, 360, 7) },
    grid: true,
    color: { domain: Object.values(RULES), range: ["#b9d3e6", WRONG, "#222222"], legend: true },
    marks: [
      Plot.line(curves, {
        x: "direction",
        y: "angle",
        z: "piece",
        stroke: "rule",
        strokeWidth: ({ rule }: { rule: string }) => WIDTHS[rule],
      }),
    ],
  }),
  "the-folded-angle",
);

// %% [markdown] The two mistakes hide each other
// Seen from b, a's step is a's velocity minus b's. The tutorial takes b's minus a's. This **reversed
// velocity** turns $\vec u$ round for every pair.
//
// Two half turns make a whole one. When a moves right towards b, the reversed $\vec u$ points left, and
// the fold turns it back again. When a moves straight up, nothing points left, and $\vec u$ stays reversed.
//
// So the whole repair has two parts, and needs both. Where the step is found, take a's velocity minus b's:
//
// ```js
// const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
// ```
//
// And further down, in stage 2, find $D$ with no angles:
//
// ```js
// const D = (dx * ux + dy * uy) / s;
// ```
//
// Head on, this $D$ can round to just over $C$. Then $\sqrt{C^2 - D^2}$ is NaN, which fails every comparison and so loses the hit.
// Take the root of `Math.max(0, C * C - D * D)`, as [the exercise](exercise.ts) does.

// %%
/** A row for each pair: a's step, then reversed, then folded. a is at the origin, and b at rest. */
function halfTurnsPicture(pairs: Record<string, lab.Pair>): lab.Chart {
  const COLUMNS = ["true step", "reversed", "then folded"];
  const WAYS = ["towards b", "away from b"];
  const panels = Object.entries(pairs).flatMap(([row, [a, b]]) => {
    const { s, angleU } = explain2004(a, b);
    const steps = [
      { x: a.vx, y: a.vy },
      { x: -a.vx, y: -a.vy },
      polar(s, (angleU! * 180) / Math.PI),
    ];
    return steps.map(({ x, y }, at) => {
      const way = WAYS[x * b.x + y * b.y > 0 ? 0 : 1];
      return { row, column: COLUMNS[at], x, y, way, bx: b.x, by: b.y };
    });
  });
  const facets = { fx: "column", fy: "row" };
  const target = { ...facets, x: "bx", y: "by" };
  const centre = { ...facets, x: 0, y: 0 };
  const disc = { r: 9, fill: "white", stroke: FAINT };
  return lab.plot({
    title: "The two mistakes cancel when a moves right towards b, but not when it moves up",
    subtitle: "The arrow is a's step. The last column is the one that the test goes by.",
    width: 560,
    aspectRatio: 1,
    margin: 4,
    marginTop: 24,
    x: { domain: [-14, 21], axis: null },
    y: { domain: [-14, 21], axis: null },
    fx: { domain: COLUMNS, label: null, axis: "top" },
    fy: { domain: Object.keys(pairs), axis: null },
    color: { domain: WAYS, range: [RIGHT, WRONG], legend: true },
    marks: [
      Plot.frame({ stroke: RULE }),
      Plot.arrow(panels, { ...ARROW, ...facets, stroke: "way" }),
      Plot.dot(panels, { ...centre, ...disc }),
      Plot.dot(panels, { ...target, ...disc }),
      Plot.text(panels, { ...centre, text: () => "a" }),
      Plot.text(panels, { ...target, text: () => "b" }),
    ],
  });
}

const towards = (bearing: number, speed: number): lab.Pair => {
  const { x: vx, y: vy } = polar(speed, bearing);
  return [ball({ vx, vy, r: 5 }), ball({ ...polar(15, bearing), r: 5 })];
};
nb.show(
  halfTurnsPicture({ "b on the right": towards(0, 10), "b above": towards(90, 10) }),
  "half-turns",
);

// %% [markdown] The law of reversed time
// The fold acts on $\vec d$ too. So count the half turns: one for the reversed velocity, and one for each
// of $\vec d$ and the reversed $\vec u$ that points left. An even number cancels. An odd number sends
// ball a the opposite way, as in a film run backwards.
//
// > **If exactly one of $\vec d$ and the reversed $\vec u$ points left, the test gives the true answer.
// > Otherwise it gives the answer for time running backwards.**
//
// Backwards, closing balls seem to part, which makes a **missed** hit. Parting balls seem to close, which
// makes a **phantom**: a hit that never happens. The law is for balls that start apart, with exact π, and
// away from ties, where they only just touch. Here are six pairs with radii 5, in which b rests 15 away and a moves 10.

// %%
const pointLeft = (a: Ball, b: Ball) => ({ d: b.x - a.x < 0, u: b.vx - a.vx < 0 });
nb.show(
  Object.entries({ right: 0, left: 180, above: 90 }).flatMap(([place, bearing]) =>
    Object.entries({ "towards b": 10, away: -10 }).map(([motion, speed]) => {
      const pair = towards(bearing, speed);
      const { d, u } = pointLeft(...pair);
      const [says, truth] = [original2004(...pair), collides(...pair)];
      return {
        "b is": place,
        "a moves": motion,
        "points left": d && u ? "d and the reversed u" : d ? "d" : u ? "the reversed u" : "neither",
        "half turns": 1 + Number(d) + Number(u),
        outcome: truth ? (says ? "hit" : "missed") : says ? "phantom" : "clear",
      };
    }),
  ),
);

// %% [markdown] Switching the quirks off
// The fold and the reversed velocity are two of the test's three **quirks**. The third, 3.14 in place of π,
// is small. Each panel below leaves some of them on, and tries every direction in which b can lie (its bearing) against every
// direction in which a can move (its heading). A correct test shows only the pale band of hits, where a heads for b.
//
// Mending the fold alone makes things worse. Nothing cancels the reversed velocity any more, so time
// always runs backwards. Mending the velocity alone changes almost nothing, because the fold gives
// $\vec u$ and its opposite the same angle. Both must go.

// %%
const withQuirks = (quirks: Quirks) => (a: Ball, b: Ball) => explain2004(a, b, quirks).hit;
const labels = { bearing: "Bearing of b from a (°)", heading: "Heading of a (°)" };
const subtitle = "Radii 5; b rests 21 away; a moves 20 a step.";

function aimed({ bearing, heading }: { bearing: number; heading: number }): lab.Pair {
  const { x: vx, y: vy } = polar(20, heading);
  const { x, y } = polar(21, bearing);
  return [ball({ vx, vy, r: 5 }), ball({ x, y, r: 5 })];
}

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
const maps: Record<string, lab.CellMap<lab.Outcome, "bearing" | "heading">> = {};
const axes = { bearing: linear(0, 360, 145), heading: linear(0, 360, 145) };
for (const [name, quirks] of combinations) {
  const result = await lab.sweep({ axes, pair: aimed, detector: withQuirks(quirks) });
  maps[name] = nb.pin(`map: ${name}`, result);
}
const { slivers } = await lab.traceBorders(maps["3.14"]!, { along: "heading" });
nb.show(
  lab.outcomeMap(maps, {
    title: "With the fold mended and the velocity still reversed, every hit is missed",
    subtitle: `Each panel names the quirks left on. ${subtitle}`,
    labels,
    columns: 4,
    slivers: { "3.14": slivers },
  }),
  "combinations",
);

// %% [markdown] The small errors that 3.14 leaves
// With both mistakes mended, a negative angle still gains 6.28 where it should gain 2π. That moves an edge of the band
// by less than a cell, so no cell of the "3.14" panel is wrong. Its dots come from `traceBorders`, which searches the
// gap between any two neighbours that differ for every change of outcome.

// %%
const SHORTFALL = (1 - 3.14 / Math.PI) * 360;
const strips = (["missed", "phantom"] as const).map((outcome) => {
  const widths = slivers.filter((strip) => strip.class === outcome).map(({ width }) => width);
  return { outcome, strips: widths.length, "widest (°)": Math.max(...widths) };
});
nb.show(nb.pin("strips", strips));
assert(strips.every((row) => row["widest (°)"].toFixed(5) === SHORTFALL.toFixed(5)));
nb.say(`The widest strips are as wide as 2π − 6.28, which is ${SHORTFALL.toFixed(6)}°. To see them as cells, look
  closely at one edge of the band, where a heads 28.4° to one side of b.`);

const closeUp = await lab.sweep({
  axes: { bearing: integers(0, 360), aim: linear(-28.8, -28.1, 141) },
  pair: ({ bearing, aim }) => aimed({ bearing, heading: bearing + aim }),
  detector: withQuirks(combinations.get("3.14")!),
});
nb.show(
  lab.outcomeMap(nb.pin("slivers", closeUp), {
    title: `With only 3.14 left, the edge is ${SHORTFALL.toFixed(2)}° out wherever just one of the two angles is negative`,
    subtitle,
    labels: { bearing: labels.bearing, aim: "Heading minus bearing (°)" },
    aspect: 0.5,
  }),
  "slivers",
);

// %% [markdown] On random pairs
// In a game both balls move, and the gap varies. These pairs are drawn at random, near enough to
// each other that about one in seven touches.

// %%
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
const shares: { name: string; error: string; share: number; low: number; high: number }[] = [];
for (const [name, quirks] of combinations) {
  const spec = { random, pair: scattered, detector: withQuirks(quirks) };
  const result = await lab.sweep(spec);
  for (const error of ["missed", "phantom"] as const) {
    const share = lab.rate(result, { keep: [], of: error, among: ["hit", error] });
    const [low, high] = share.intervalAt(0)!;
    shares.push({ name, error, share: share.numberAt(0), low, high });
  }
  // Random cells do not compress, so only the first of them are pinned.
  nb.pin(`random: ${name}`, await lab.sweep({ ...spec, random: { ...random, count: 50_000 } }));
}
const bars = shares.map(({ name, error, share }) => ({
  label: name,
  series: error,
  value: 100 * share,
}));
nb.show(
  lab.barChart(bars, {
    title: "Mending either mistake alone does not help; mending both removes nearly every error",
    subtitle: `Each row names the quirks left on. ${figure(random.count)} random pairs: radii 20, gap 0 to 20, velocity components within ±10.`,
    label: "Share of true hits that are missed, and of reported hits that are phantoms (%)",
    format: (value) => percent(value, 100),
  }),
  "ablation",
);

const shareOf = (name: string, error: string) =>
  shares.find((each) => each.name === name && each.error === error)!;
const stated = (name: string, error: string): string => {
  const { share, low, high } = shareOf(name, error);
  return `${percent(share)} (${percent(low)} to ${percent(high)})`;
};
nb.say(
  "Other random pairs would give slightly other shares. The brackets hold Wilson's 95% interval of each.",
);
nb.show(
  Array.from(combinations.keys(), (name) => ({
    "quirks left on": name,
    "true hits missed": stated(name, "missed"),
    "reported hits that are phantoms": stated(name, "phantom"),
  })),
);

const backwards = ({ x, y, vx, vy, r }: Ball): Ball => ({ x, y, vx: -vx, vy: -vy, r });
const law = await lab.sweep({
  random: { ...random, count: 100_000 },
  pair: scattered,
  detector: withQuirks({ roundedPi: false }),
  reference(a: Ball, b: Ball) {
    const { d, u } = pointLeft(a, b);
    return d !== u ? collides(a, b) : collides(backwards(a), backwards(b));
  },
});
const lawful = nb.pin("law", law).tally.hit + law.tally.clear;
assert.equal(lawful, law.cells.length);
nb.say(
  `With exact π, the law of reversed time predicts the test's answer on all ${figure(lawful)} random pairs that we put to it.`,
);

const published = shareOf("all three", "missed");
nb.finding(`The rule against negative angles turns left-pointing vectors round. For many pairs that cancels a second
  mistake, a reversed velocity. As published, the test misses ${percent(published.share)} of the hits among random pairs
  (95% interval: ${percent(published.low)} to ${percent(published.high)}). With only the rule mended, it misses
  ${percent(shareOf("reversed, 3.14", "missed").share)}. Both must be mended together.`);
