// %% [markdown]
// # Where do other libraries miss or invent a hit?
//
// The real packages, through the same sweeps. planck and @box2d/core answer with their time-of-impact
// call, rapier with a shape cast, and check2d and intersects with a segment against a circle of the
// summed radius. None of them claims to be exact; this shows what that means in practice.

// %%
import assert from "node:assert/strict";
import { collides } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, logarithmic, plainQuadratic, polar } from "sweptlab/lab";
import { ENGINE_MARGIN, PEERS } from "./support/peers.ts";

const nb = lab.notebook(import.meta.url);
const detectors = { ...PEERS, "plain quadratic": plainQuadratic };
const table = Object.keys(detectors).map((library): Record<string, string> => ({ library }));

async function compare<Name extends string>(
  name: string,
  pairs: Omit<lab.SweepSpec<Name>, "detector">,
): Promise<Record<string, lab.SweepResult<Name>>> {
  const results: Record<string, lab.SweepResult<Name>> = {};
  for (const [row, [library, detector]] of Object.entries(detectors).entries()) {
    const { tally } = (results[library] = nb.pin(
      `${name}, ${library}`,
      await lab.sweep({ ...pairs, detector }),
    ));
    table[row]![name] = `${figure(tally.missed)} / ${figure(tally.phantom)}`;
  }
  return results;
}

// %% Shallow hits
const shallow = await compare("shallow", {
  axes: { heading: linear(0, 360, 73), depth: linear(-0.0195, 0.0395, 60) },
  pair: ({ heading, depth }) => {
    const [ahead, aside] = [polar(10, heading), polar(2 - depth, heading + 90)];
    return [
      ball({ vx: 2 * ahead.x, vy: 2 * ahead.y, r: 1 }),
      ball({ x: ahead.x + aside.x, y: ahead.y + aside.y, r: 1 }),
    ];
  },
});
nb.show(
  lab.outcomeMap(shallow, {
    title: `planck and @box2d/core pass over hits less than ${ENGINE_MARGIN} deep: a margin by design, not a bug`,
    subtitle: "Radii 1; a moves 20 a step, and brushes b halfway.",
    labels: { heading: "Heading (°)", depth: "Deepest overlap (units)" },
  }),
);
for (const engine of [shallow.planck!, shallow["@box2d/core"]!]) {
  const beyondMargin = engine.indicesOf("missed").filter((index) => {
    const [a, b] = engine.pairAt(index);
    return collides({ ...a, r: a.r - ENGINE_MARGIN }, b);
  });
  assert.equal(beyondMargin.length, 0);
}

// %% A graze, double by double
const ULP = Number.EPSILON * 16;
const graze = await compare("graze", {
  axes: { i: integers(-24, 24), j: integers(-24, 24) },
  pair: ({ i, j }) => [
    ball({ vx: 33.3, vy: 44.4, r: 0.75 }),
    ball({ x: 19.2 + i * ULP, y: 23.1 + j * ULP, r: 0.75 }),
  ],
});
nb.show(
  lab.outcomeMap(graze, {
    title: "No library follows the exact border of a graze; intersects comes closest",
    subtitle:
      "Each cell is one double. The misses of planck and @box2d/core are their margin, and rapier works in float32, where all these pairs are one.",
    labels: { i: "x of b (doubles from the tie)", j: "y of b (doubles from the tie)" },
  }),
  "graze",
);

// %% Bullets
const bullets = await compare("bullets", {
  axes: { speed: logarithmic(1, 1e8, 72), aim: linear(0.025, 3.975, 80) },
  pair: ({ speed, aim }) => [
    ball({ vx: 0.6 * speed, vy: 0.8 * speed, r: 0.001 }),
    ball({ x: 0.3 * speed + 0.0016 * aim, y: 0.4 * speed - 0.0012 * aim, r: 0.001 }),
  ],
});
nb.show(
  lab.outcomeMap(bullets, {
    title: "Tiny, fast bullets: rapier's float32 fails first, then the quadratic formula",
    subtitle:
      "Radii 0.001; the target rests half a step ahead. The phantoms of planck and @box2d/core are by design: they treat no pair as smaller than their slop of 0.005.",
    labels: { speed: "Speed (units a step)", aim: "Aim, in summed radii" },
  }),
);

// %% Missed / phantom
nb.show(table);

const exactOnGraze = Object.values(graze).filter(({ tally }) => tally.missed + tally.phantom === 0);
nb.finding(`planck and @box2d/core keep a margin of ${ENGINE_MARGIN} by design. The others are right on ordinary
  pairs, and leave the rest to rounding: ${exactOnGraze.length} of the ${Object.keys(graze).length} get every pair around a graze right.`);
