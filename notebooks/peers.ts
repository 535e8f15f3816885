// %% [markdown]
// # Five other libraries, on the same sweeps
//
// These are the real packages. planck and @box2d/core, two ports of version 2 of the engine Box2D, answer with their
// time-of-impact call. rapier answers by sliding one shape at the other, and check2d and intersects with a segment against a
// circle of the summed radius. The sixth panel is [the plain quadratic](rounding.ts), for comparison. None of them
// claims to be exact; this shows what that means in practice.
//
// Box2D 2 lets bodies sink into each other a little, by a length that it calls the **slop**, 0.005 units. It looks for
// an overlap three slops deep, and accepts one within a quarter of a slop of that. Box2D 3 is a rewrite, and is not tested here.

// %%
import assert from "node:assert/strict";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, logarithmic, plainQuadratic, polar } from "sweptlab/lab";
import { ENGINE_LEAST_REACH, ENGINE_MARGIN, PEERS } from "./support/peers.ts";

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

/** Both engines must err on just the pairs that their design predicts. */
function checkEngines<Name extends string>(
  results: Record<string, lab.SweepResult<Name>>,
  shouldErr: (values: Record<Name, number>) => boolean,
): void {
  for (const engine of [results.planck!, results["@box2d/core"]!]) {
    const errs = (index: number): boolean => !["hit", "clear"].includes(engine.classAt(index));
    assert(engine.cells.every((_, index) => errs(index) === shouldErr(engine.valuesAt(index))));
  }
}
const [margin, leastReach] = [ENGINE_MARGIN, ENGINE_LEAST_REACH].map((length) => length.toFixed(5));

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
    title: `planck and @box2d/core pass over hits less than ${margin} deep: a margin by design, not a bug`,
    subtitle: "Radii 1; a moves 20 a step, and brushes b halfway.",
    labels: { heading: "Heading (°)", depth: "Deepest overlap (units)" },
  }),
  "shallow-hits",
);
checkEngines(shallow, ({ depth }) => depth > 0 && depth < ENGINE_MARGIN);

// %% [markdown] A graze, double by double
// Here the rims only just meet, and b moves by the smallest amounts that a double can hold. All the misses of planck and
// @box2d/core are their margin. rapier works in float32, where these pairs are all the same pair.

// %%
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
      "Each cell is one double. Radii 0.75; a moves (33.3, 44.4); b rests near (19.2, 23.1).",
    labels: { i: "x of b (doubles from the tie)", j: "y of b (doubles from the tie)" },
  }),
  "graze",
);

// %% [markdown] Bullets
// These balls are smaller than the slop. Box2D 2 then looks for centres that come within one slop of each other, again give
// or take a quarter. So it reports a band of **phantoms**, hits that never happen, at every speed. The other errors are
// rounding, and grow with the distance.

// %%
const bullets = await compare("bullets", {
  axes: { speed: logarithmic(1, 1e8, 72), aim: linear(0.025, 3.975, 80) },
  pair: ({ speed, aim }) => [
    ball({ vx: 0.6 * speed, vy: 0.8 * speed, r: 0.001 }),
    ball({ x: 0.3 * speed + 0.0016 * aim, y: 0.4 * speed - 0.0012 * aim, r: 0.001 }),
  ],
});
nb.show(
  lab.outcomeMap(bullets, {
    title:
      "Tiny, fast bullets: rounding defeats rapier's float32 first, then check2d and the plain quadratic",
    subtitle: `Radii 0.001; the target rests half a step ahead. By design, planck and @box2d/core report any pass nearer than ${leastReach}.`,
    labels: { speed: "Speed (units a step)", aim: "Aim: distance from the path, in summed radii" },
  }),
  "bullets",
);
checkEngines(bullets, ({ aim }) => aim > 1 && aim * 0.002 < ENGINE_LEAST_REACH);

// %% [markdown] All the errors
// Each entry gives the missed hits, and then the phantoms, in one of the three sweeps.

// %%
nb.show(table);

const libraries = Object.keys(PEERS);
const isRight = ({ tally }: lab.SweepResult<string>): boolean => tally.missed + tally.phantom === 0;
const rightOnShallow = libraries.filter((library) => isRight(shallow[library]!));
const rightOnGraze = libraries.filter((library) => isRight(graze[library]!));
nb.finding(`planck and @box2d/core pass over hits less than ${margin} deep, by design. Of the ${libraries.length} libraries,
  ${rightOnShallow.length} get every shallow hit right, and ${rightOnGraze.length > 0 ? `${rightOnGraze.length} get` : "none gets"} every pair around a graze right.`);
