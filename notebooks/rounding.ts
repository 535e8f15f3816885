// %% [markdown]
// # Rounding: where a correct formula gives wrong answers
//
// Most code finds the time of a touch by solving a quadratic. With $\vec d$ from a to b, $\vec v$ the velocity
// of b minus that of a, and $R$ the summed radius, the balls touch when
//
// $$(\vec v \cdot \vec v)\,t^2 + 2(\vec d \cdot \vec v)\,t + \vec d \cdot \vec d - R^2 = 0.$$
//
// We call the usual code for this the **plain quadratic**. It is right in exact arithmetic, but a computer
// rounds each result to the nearest **double**, a number of about 16 digits. The first map starts from a
// **graze**, in which the rims only just meet, and moves b from one double to the next. The panel marked exact shows the truth.

// %%
import assert from "node:assert/strict";
import { type Ball, collides, timeOfImpact } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, figure, integers, linear, logarithmic, plainQuadratic } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { bulletRadius: 0.001, farthest: 10_000 },
  {
    bulletRadius: { label: "Radius of a bullet", min: 0.0001, max: 0.02, step: 0.0001 },
    farthest: {
      label: "Farthest target in float32 (summed radii)",
      min: 100,
      max: 20_000,
      step: 100,
    },
  },
);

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
  "a-graze",
);

// %% [markdown] Contact at the very end of the step
// The other close call is a touch at $t = 1$, where rounding decides whether it falls in this step or the next.

// %%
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

// %% [markdown] Bullets
// Errors of a few doubles harm no game. But the formula's discriminant, the part under the root, is the difference of two huge numbers
// that are nearly equal, and the radius is only a tiny part of them. With a small ball and a distant target,
// it is rounded away. Here a **phantom** is a hit that the formula reports and that never happens.

// %%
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
  "bullets",
);

// The aim alone tells the truth here, which gives a second opinion on the exact answers.
const { exact } = bullets;
assert(
  exact.cells.every(
    (_, index) => exact.valuesAt(index).aim < 1 === (exact.classAt(index) === "hit"),
  ),
);
nb.say(
  `As they should be, the ${figure(exact.tally.hit)} exact hits are just the pairs with an aim under 1.`,
);

// %% [markdown] The time of impact in float32
// Many engines work in **float32**, which keeps about 7 digits, so the same trouble begins much nearer. Here
// every pair truly touches, and we measure how far the time from a float32 quadratic is from the true one. The
// balls are rounded to float32 first, so that all of the error is the formula's.
// The cure for it is to work in doubles, or to use `timeOfImpact`.

// %%
const f = Math.fround;
function timeInFloat32(a: Ball, b: Ball): number {
  const [dx, dy, vx, vy, R] = [
    f(b.x - a.x),
    f(b.y - a.y),
    f(b.vx - a.vx),
    f(b.vy - a.vy),
    f(a.r + b.r),
  ];
  const A = f(f(vx * vx) + f(vy * vy));
  const B = f(f(dx * vx) + f(dy * vy));
  const C = f(f(f(dx * dx) + f(dy * dy)) - f(R * R));
  return f(f(-B - f(Math.sqrt(f(f(B * B) - f(A * C))))) / A);
}

const timeErrors = await lab.measure({
  axes: { distance: logarithmic(2, nb.params.farthest, 60), aim: linear(0, 0.975, 40) },
  pair: ({ distance, aim }) => [
    ball({ vx: f(1.2 * distance), vy: f(1.6 * distance), r: 0.5 }),
    ball({ x: f(0.6 * distance + 0.8 * aim), y: f(0.8 * distance - 0.6 * aim), r: 0.5 }),
  ],
  by: (a, b) => Math.abs(timeInFloat32(a, b) - timeOfImpact(a, b)!),
});
const [worst = 0] = timeErrors.largest(1);
const { distance, aim } = timeErrors.valuesAt(worst);
const worstError = timeErrors.numberAt(worst);
const lost = timeErrors.numbers.filter(Number.isNaN).length;
nb.show(
  lab.valueMap(nb.pin("float32 time", timeErrors, { tolerance: 1e-6 }), {
    title: `In float32 the error in time grows with distance, to ${worstError.toPrecision(2)} of a step`,
    subtitle: `Radii 0.5; b rests half a step ahead. The ring marks the largest error.${lost > 0 ? " No value: float32 misses the hit altogether." : ""}`,
    labels: {
      distance: "Distance to b, in summed radii",
      aim: "Aim: distance from the path, in summed radii",
    },
    color: { type: "log", label: "Error in the time of impact (steps)" },
    ring: { x: distance, y: aim },
    aspect: 0.65,
  }),
  "float32-time",
);
nb.say(
  lost > 0
    ? `Far away it gets worse than a wrong time: for ${figure(lost)} of these pairs the formula finds no touch at all.`
    : "At these distances the formula still finds every touch. Farther away, it begins to miss some altogether.",
);

// %% [markdown] The pair with the worst time
// The error is a small part of a step, but a step is long here. A game that stops the ball at the claimed time puts it
// at the dotted outline. The solid one is where the rims meet, and the two drift apart as the target gets farther.

// %%
const pair = timeErrors.pairAt(worst);
const misplaced = `${(worstError * 2 * distance).toPrecision(2)} summed radii`;
nb.show(
  lab.scene(pair, {
    title: `At the time that float32 gives, a is ${misplaced} from where it really touches b`,
    zoom: true,
    claimed: timeInFloat32(...pair),
  }),
  "float32-worst",
);

nb.finding(`In doubles, the usual quadratic formula errs where the balls only just touch, and where the distance is many millions of radii:
  it gets ${figure(errors(plain))} of our ${figure(plain.cells.length)} small, fast bullets wrong. In single precision (float32), a target
  ${figure(Math.round(distance))} summed radii away is enough to misplace the touch by ${misplaced}.`);
