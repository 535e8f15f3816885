// %% [markdown]
// # How do the four stages work, and which one goes wrong?
//
// Stand on ball b, so that only a moves, and give b both radii, so that a is a point. The question
// is then whether one arrow, a's step, reaches one circle. Four comparisons answer it, cheapest first.
//
// | Stage | Question | The answer is no when |
// | --- | --- | --- |
// | 1 reach | Is the step as long as the gap? | s < C − R |
// | 2 direction | Are they closing? | D ≤ 0 |
// | 3 aim | Does the path pass close enough? | F ≥ R |
// | 4 distance | Is contact reached in this step? | s < D − T |
//
// A pair that passes all four is a hit.

// %%
import assert from "node:assert/strict";
import { type Ball, type Quirks, collides, explain2004 } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, linear, percent } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { radius: 5 });
const { radius } = nb.params;
const NO_QUIRKS = { fold: false, reversedVelocity: false, roundedPi: false };

// %% The construction
const example: lab.Pair = [ball({ vx: 26, r: 4 }), ball({ x: 20, y: 6, r: 6 })];
nb.show(
  lab.construction(example, {
    title: "A hit: the path passes within R of b, and the step is longer than D − T",
    subtitle: "D and F are the sides of a right triangle on C; F and T, of one on R.",
  }),
);

// %% Which stage decides where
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
      "Each stage cuts away one shape: a disc, a half plane, two wedges, and the corners by the tip",
    subtitle: `The stage that says no. ${subtitle}`,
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

// %% The share of each exit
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

// %% Which stage each error comes from
// A missed hit comes from the stage that said no, and a phantom from the one that should have.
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
nb.pin("errors", errors);
const wrong = total - errors.tally.right!;
const atDirection =
  errors.tally["missed at 2 direction"]! + errors.tally["phantom at 2 direction"]!;
assert.equal(errors.tally["missed at 1 reach"]! + errors.tally["phantom at 1 reach"]!, 0);
nb.show(
  lab.barChart(
    ERRORS.map((name) => {
      const [series, label] = name.split(" at ");
      return { series, label: label!, value: errors.tally[name]! };
    }),
    {
      title: `${percent(atDirection, wrong)} of the 2004 test's errors come from stage 2`,
      subtitle: `${subtitle} ${figure(total)} pairs.`,
      label: "Wrong answers",
    },
  ),
  "errors",
);

nb.finding(`Stage 1 uses no angle and is never wrong. Stage 2, the first to use one, is behind
  ${figure(atDirection)} of the ${figure(wrong)} errors.`);
