// %% [markdown]
// # Where does rounding decide the answer?
//
// The quadratic formula is right in exact arithmetic, but doubles round. These maps step from one
// double to the next around a contact that is only just made, and then try bullets.

// %%
import assert from "node:assert/strict";
import { collides } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, logarithmic, percent, plainQuadratic } from "sweptlab/lab";

const nb = lab.notebook(import.meta.url, { bulletRadius: 0.001 });

/** The same pairs, through the pasted formula and through the exact detector. */
async function compare<Name extends string>(
  name: string,
  pairs: Omit<lab.SweepSpec<Name>, "detector">,
): Promise<Record<"plain quadratic" | "exact", lab.SweepResult<Name>>> {
  return {
    "plain quadratic": nb.pin(name, await lab.sweep({ ...pairs, detector: plainQuadratic })),
    exact: nb.pin(`${name}, exact`, await lab.sweep({ ...pairs, detector: collides })),
  };
}
const errors = ({ tally }: lab.CellMap<lab.Outcome>): number => tally.missed + tally.phantom;

// Between 16 and 32, neighbouring doubles are this far apart.
const ULP = Number.EPSILON * 16;
const axes = { i: integers(-32, 32), j: integers(-32, 32) };
const labels = { i: "x of b (doubles from the tie)", j: "y of b (doubles from the tie)" };

// %% A graze
// The path along (3, 4) passes exactly 1.5 from (19.2, 23.1), but for rounding.
const graze = await compare("graze", {
  axes,
  pair: ({ i, j }) => [
    ball({ vx: 33.3, vy: 44.4, r: 0.75 }),
    ball({ x: 19.2 + i * ULP, y: 23.1 + j * ULP, r: 0.75 }),
  ],
});
nb.show(
  lab.outcomeMap(graze, {
    title: `Around a graze, the exact border is straight, and the plain quadratic gets ${figure(errors(graze["plain quadratic"]))} pairs wrong`,
    subtitle:
      "Each cell is one double. Radii 0.75; a moves (33.3, 44.4); b rests near (19.2, 23.1).",
    labels,
  }),
);

// %% Contact at the very end of the step
const end = await compare("end of step", {
  axes,
  pair: ({ i, j }) => [
    ball({ vx: 18.3, vy: 21.9, r: 0.75 }),
    ball({ x: 19.2 + i * ULP, y: 23.1 + j * ULP, r: 0.75 }),
  ],
});
nb.show(
  lab.outcomeMap(end, {
    title: `At the end of the step, the plain quadratic gets ${figure(errors(end["plain quadratic"]))} pairs wrong`,
    subtitle:
      "Each cell is one double. Radii 0.75; a moves (18.3, 21.9); b rests near (19.2, 23.1).",
    labels,
  }),
  "end-of-step",
);

// %% Bullets
// The formula subtracts two numbers of the size of distance⁴, and the radius drowns in them.
const r = nb.params.bulletRadius;
const bullets = await compare("bullets", {
  axes: { speed: logarithmic(1e3, 1e8, 120), aim: linear(0, 4, 100) },
  pair: ({ speed, aim }) => [
    ball({ vx: 0.6 * speed, vy: 0.8 * speed, r }),
    ball({ x: 0.3 * speed + 0.8 * aim * 2 * r, y: 0.4 * speed - 0.6 * aim * 2 * r, r }),
  ],
});
const plain = bullets["plain quadratic"];
const [slowest] = plain
  .indicesOf("phantom")
  .map((index) => plain.valuesAt(index))
  .filter(({ aim }) => aim > 2);
nb.show(
  lab.outcomeMap(bullets, {
    title: slowest
      ? `From about ${figure(Number(slowest.speed.toPrecision(1)))} units a step, the plain quadratic hits targets that it passes by a whole summed radius`
      : "At this size the plain quadratic errs only close to the edge",
    subtitle: `Radii ${r}; the target rests half a step ahead.`,
    labels: { speed: "Speed (units a step)", aim: "Aim: distance from the path, in summed radii" },
  }),
);

// %% A second opinion on the bullets
// Here the aim alone tells the truth: under one summed radius is a hit.
const byAim = bullets.exact
  .indicesOf("hit")
  .filter((index) => bullets.exact.valuesAt(index).aim < 1);
assert.equal(byAim.length, bullets.exact.counts.hit);
nb.say(`All ${figure(byAim.length)} exact hits have an aim under 1.`);

nb.finding(`Within a few dozen doubles of a tie, and wherever the distance is many millions of radii. The plain
  quadratic gets ${percent(errors(plain), plain.cells.length)} of the bullets wrong, some by several radii.`);
