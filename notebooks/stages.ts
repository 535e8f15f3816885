// %% [markdown]
// # The four stages of the 2004 test
//
// Two balls, a and b, each move in a straight line for one step. Do they touch on the way?
//
// Two changes of view make this easier. Ride along with b, so that only a moves. Then give b both
// radii, so that a is a point. What is left is whether one arrow, a's step, reaches one circle.
// The picture draws a at its real size, but only its centre and the dotted circle matter. Six lengths settle that:
//
// - $R$ is the radius of the circle: the two radii added together.
// - $C$ is the distance between the centres. The vector from a to b is $\vec d$.
// - $s$ is the length of a's step $\vec u$, which is a's velocity minus b's.
// - $D$ is how far a must go to be closest to b. With $\theta$ the angle between $\vec d$ and $\vec u$,
//   it is $C \cos\theta$.
// - $F$ is the distance between the centres at that closest point.
// - $T$ is how far before the closest point the path enters the circle. So the balls touch after $D - T$.

// %%
import assert from "node:assert/strict";
import { type Ball, type Quirks, collides, explain2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, linear, percent } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { radius: 5, speed: 26, offset: 6 },
  {
    radius: { label: "Radius of each ball", min: 1, max: 9, step: 0.5 },
    speed: { label: "Step of a along x, in the first picture", min: -30, max: 40, step: 1 },
    offset: { label: "Height of b, in the first picture", min: 0, max: 20, step: 1 },
  },
);
const { radius, speed, offset } = nb.params;
const NO_QUIRKS = { fold: false, reversedVelocity: false, roundedPi: false };

const example: lab.Pair = [ball({ vx: speed, r: radius }), ball({ x: 20, y: offset, r: radius })];
const { hit, stage, R, C, s, D = NaN, F = NaN, T = NaN } = explain2004(...example, NO_QUIRKS);
const REASONS = [
  "the step is shorter than the gap, C − R",
  "a is not closing on b",
  "the path does not pass within R of b",
  "the step ends before D − T",
];
nb.show(
  lab.construction(example, {
    title: hit
      ? "A hit: the path passes within R of b, and the step reaches D − T"
      : `Stage ${stage} says no: ${REASONS[stage - 1]}`,
  }),
  "the-construction",
);

// %% [markdown] The four comparisons
// The test asks four questions, cheapest first, and stops at the first no. A pair that passes all
// four is a hit. $F$ and $T$ come from Pythagoras: $D$ and $F$ are the sides of a right triangle
// on $C$, and $F$ and $T$ are the sides of one on $R$.

// %%
const n = (length: number): string => String(Number(length.toFixed(2)));
const stages = [
  [
    "**Reach.** Is the step as long as the gap? No if $s < C - R$.",
    `s = ${n(s)}`,
    `C - R = ${n(C - R)}`,
  ],
  ["**Direction.** Are they closing? Find $D = C \\cos\\theta$. No if $D \\le 0$.", `D = ${n(D)}`],
  [
    "**Aim.** Does the path pass near enough? Find $F = \\sqrt{C^2 - D^2}$. No if $F \\ge R$.",
    `F = ${n(F)}`,
    `R = ${n(R)}`,
  ],
  [
    "**Distance.** Does a get there in this step? Find $T = \\sqrt{R^2 - F^2}$. No if $s < D - T$.",
    `s = ${n(s)}`,
    `D - T = ${n(D - T)}`,
  ],
];
const items = stages.map(([rule, ...values], index) => {
  const result =
    index + 1 < stage ? "the test goes on" : hit ? "it is **a hit**" : "the answer is **no**";
  const here = `In the picture ${values.map((value) => `$${value}$`).join(" and ")}, so ${result}.`;
  return `${index + 1}. ${rule}\\\n   ${index < stage ? here : "The pair in the picture does not get this far."}`;
});
nb.say(`Where two lengths are equal, rounding may tip a comparison either way.

${items.join("\n")}`);

// %% [markdown] Which stage decides where
// Now leave b in one place and try every velocity of a. Each point of this map is one velocity,
// coloured by the stage that says no to it. Those that no stage removes are what the test calls hits, rightly or not.
//
// The first panel is the test as described above. The second is the code that the tutorial
// published, which has three slips, or **quirks**. [The next report](negative-angle.ts) takes them apart.

// %%
const EXITS = ["1 reach", "2 direction", "3 aim", "4 distance", "hit"] as const;
type Exit = (typeof EXITS)[number];

function exitOf(a: Ball, b: Ball, quirks: Quirks): Exit {
  const { hit, stage } = explain2004(a, b, quirks);
  return hit ? "hit" : EXITS[stage - 1]!;
}

const axes = { vx: linear(-30, 30, 300), vy: linear(-30, 30, 300) };
const pair = ({ vx, vy }: { vx: number; vy: number }): lab.Pair => [
  ball({ vx, vy, r: radius }),
  ball({ x: 6, y: 18, r: radius }),
];
const maps: Record<string, lab.CellMap<Exit>> = {};
for (const [name, quirks] of Object.entries({ "quirks off": NO_QUIRKS, "as published": {} })) {
  const map = await lab.classify({
    axes,
    pair,
    classes: EXITS,
    by: (a, b) => exitOf(a, b, quirks),
  });
  maps[name] = nb.pin(name, map);
}
const subtitle = `Radii ${radius}; b rests at (6, 18); a takes every velocity up to ±30.`;
nb.show(
  lab.outcomeMap(maps, {
    title:
      "With the quirks off, the stages remove a disc, a half plane, two wedges and the corners beside the tip",
    subtitle,
    labels: { vx: "vx of a (units a step)", vy: "vy of a (units a step)" },
    colours: {
      "1 reach": "#999999",
      "2 direction": "#f5e6b8",
      "3 aim": "#cc79a7",
      "4 distance": "#222222",
    },
  }),
  "map",
);

const total = axes.vx.length * axes.vy.length;
const shares = Object.entries(maps).flatMap(([series, { tally }]) =>
  EXITS.map((label) => ({ label, series, value: (100 * tally[label]) / total })),
);
const early = maps["quirks off"]!.tally;
nb.show(
  lab.barChart(shares, {
    title: `With the quirks off, the first two stages settle ${percent(early["1 reach"] + early["2 direction"], total)} of the pairs`,
    subtitle: `${subtitle} ${figure(total)} pairs.`,
    label: "Share of pairs that leave here (%)",
    format: (value) => percent(value, 100),
  }),
  "shares",
);

// %% [markdown] Which stage each error comes from
// The published code can be wrong in two ways. A **missed** hit is one that it says no to, and we
// blame the stage that said so. A **phantom** is a hit that it reports and that never happens, and
// we blame the stage that should have said no.

// %%
const ERRORS = ["missed", "phantom"].flatMap((kind) =>
  EXITS.slice(0, 4).map((exit) => `${kind} at ${exit}`),
);
const errors = await lab.classify({
  axes,
  pair,
  classes: ["right", ...ERRORS],
  by(a, b) {
    const exit = exitOf(a, b, {});
    if (collides(a, b)) return exit === "hit" ? "right" : `missed at ${exit}`;
    return exit === "hit" ? `phantom at ${exitOf(a, b, NO_QUIRKS)}` : "right";
  },
});
const { tally } = nb.pin("errors", errors);
const errorsAt = (exit: Exit): number => tally[`missed at ${exit}`]! + tally[`phantom at ${exit}`]!;
const wrong = total - tally.right!;
nb.show(
  lab.barChart(
    ERRORS.map((name) => {
      const [series, label] = name.split(" at ");
      return { series, label: label!, value: tally[name]! };
    }),
    {
      title: `${percent(errorsAt("2 direction"), wrong)} of the 2004 test's errors come from stage 2`,
      subtitle: `${subtitle} ${figure(total)} pairs.`,
      label: "Wrong answers",
    },
  ),
  "errors",
);
assert.equal(errorsAt("1 reach"), 0);

nb.finding(`Four comparisons decide whether the balls touch. In the published code, stage 1 uses no angle and
  makes no error. Stage 2, the first to use one, is behind ${figure(errorsAt("2 direction"))} of the ${figure(wrong)} errors
  in our ${figure(total)} pairs.`);
