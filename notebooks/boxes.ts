// %% [markdown]
// # Boxes: five shortcuts, and where they fail
//
// Most games are built of upright boxes. The usual swept test treats each axis as a **slab**: it finds when the two boxes
// overlap along x, and when along y, and says yes if those times have a moment in common. The idea is exact, but it is
// usually written with a shortcut. We add one at a time, and compare each with `collides` from `sweptlab/shapes`.

// %%
import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import * as lab from "sweptlab/lab";
import { ball, box, integers, linear, percent, polar } from "sweptlab/lab";
import { type Ball, type Box, contact } from "sweptlab/shapes";

const nb = lab.notebook(
  import.meta.url,
  { width: 16, height: 6 },
  {
    width: { label: "Width of the brick", min: 4, max: 30, step: 1 },
    height: { label: "Height of the brick", min: 1, max: 12, step: 1 },
  },
);
const { width, height } = nb.params;

type Span = [entry: number, exit: number];
type Moving = Required<Box>;

/** When a point that starts at 0 is between low and high. */
function slab(low: number, high: number, speed: number): Span {
  if (speed === 0) return low <= 0 && 0 <= high ? [0, Infinity] : [Infinity, 0];
  return speed > 0 ? [low / speed, high / speed] : [high / speed, low / speed];
}

function slabs(a: Moving, b: Moving, spanOf: typeof slab): boolean {
  const [entryX, exitX] = spanOf(b.x - a.x - a.w, b.x + b.w - a.x, a.vx - b.vx);
  const [entryY, exitY] = spanOf(b.y - a.y - a.h, b.y + b.h - a.y, a.vy - b.vy);
  return Math.max(entryX, entryY, 0) <= Math.min(exitX, exitY, 1);
}
const slabTest = (a: Moving, b: Moving): boolean => slabs(a, b, slab);

// %% [markdown] A still axis, and a still paddle
// Code must not divide by a speed of 0. The first shortcut gives that axis all of time, as if the boxes overlapped along it.
// Then whatever moves straight up or sideways hits bricks that are not in its way. The second shortcut leaves out the other box's
// velocity, which is right for a tile and wrong for a paddle.

// %%
const always: typeof slab = (low, high, speed) => (speed ? slab(low, high, speed) : [0, Infinity]);
const stillAxis = await lab.sweep({
  axes: { vx: integers(-10, 30), vy: integers(-10, 30) },
  pair: ({ vx, vy }) => [box({ w: 4, h: 4, vx, vy }), box({ x: 10, y: 12, w: width, h: height })],
  detector: (a, b) => slabs(a, b, always),
});
const stillPaddle = await lab.sweep({
  axes: { x: linear(-30, 30, 200), speed: linear(-30, 30, 200) },
  pair: ({ x, speed }) => [
    box({ x: x - 2, y: 14, w: 4, h: 4, vy: -20 }),
    box({ x: -width / 2, y: -height, w: width, h: height, vx: speed }),
  ],
  detector: (a, paddle) => slabTest(a, { ...paddle, vx: 0 }),
});
nb.pin("still axis", stillAxis);
nb.pin("still paddle", stillPaddle);
const { hit, missed } = stillPaddle.tally;
nb.show(
  lab.panels(
    [
      lab.outcomeMap(stillAxis, {
        title: "A still axis is taken to overlap",
        subtitle: "The brick lies up and to the right.",
        labels: { vx: "vx (units a step)", vy: "vy (units a step)" },
      }),
      lab.outcomeMap(stillPaddle, {
        title: "The paddle is taken to be still",
        subtitle: "The box falls straight down.",
        labels: { x: "Offset from the paddle's middle", speed: "Paddle's speed (units a step)" },
      }),
    ],
    {
      title: `One shortcut fails on two lines, and the other loses ${percent(missed, hit + missed)} of the hits`,
      subtitle: `A 4 × 4 box against one of ${width} × ${height}.`,
    },
  ),
  "still",
);

// %% [markdown] Square corners for a ball
// The third shortcut tests a ball as the square around it. That is right on the faces. But the places that a ball's centre cannot
// reach make a box with _round_ corners, so the square claims hits that pass by.
//
// How many? Shoot from far away, at the angle $\theta$ to the x axis. A $w \times h$ brick casts a shadow of width $w \sin\theta + h \cos\theta$.
// A ball of radius $r$ widens that by $2r$, and its square by $2r(\sin\theta + \cos\theta)$. So the share of phantoms among the yeses is
//
// $$\frac{2r(\sin\theta + \cos\theta - 1)}{(w + 2r)\sin\theta + (h + 2r)\cos\theta}$$

// %%
const [RADII, SHOTS, SPREAD] = [[1, 3, 6], 1500, 30];
const squareAround = ({ x, y, vx, vy, r }: Ball): Moving =>
  box({ x: x - r, y: y - r, w: 2 * r, h: 2 * r, vx, vy });
const squares = await lab.sweep({
  axes: { angle: linear(0, 90, 13), radius: RADII, aside: linear(-SPREAD, SPREAD, SHOTS) },
  pair: ({ angle, radius, aside }) => {
    const [ahead, left] = [polar(40, angle), polar(aside, angle + 90)];
    const start = { x: left.x - ahead.x, y: left.y - ahead.y };
    return [
      ball({ ...start, vx: 2 * ahead.x, vy: 2 * ahead.y, r: radius }),
      box({ x: -width / 2, y: -height / 2, w: width, h: height }),
    ];
  },
  detector: (a, brick) => slabTest(squareAround(a), brick),
  margin: 1e-9,
});
const phantoms = lab.rate(squares, {
  keep: ["angle", "radius"],
  of: "phantom",
  among: ["hit", "phantom"],
});

function onPaper(angle: number, r: number): number {
  const { x: cos, y: sin } = polar(1, angle);
  return (2 * r * (sin + cos - 1)) / ((width + 2 * r) * sin + (height + 2 * r) * cos);
}
const rows = nb.pin("square corners", phantoms.rows());
// Each of the two strips of phantoms may hold one shot more or fewer than its width says.
assert.ok(
  rows.every((row) => Math.abs(row.count! - onPaper(row.angle, row.radius) * row.total!) < 3),
);
const worst = phantoms.largest()[0]!;
const theory = linear(0, 90, 46);
nb.show(
  lab.rateChart(phantoms, {
    title: `With square corners, up to ${percent(phantoms.numberAt(worst))} of a ball's hits never happen`,
    subtitle: `A ${width} × ${height} brick. Dashed: the formula.`,
    labels: { angle: "Direction of the shot (°)" },
    y: { label: "Phantoms among the yeses" },
    marks: RADII.map((r) =>
      Plot.line(theory, {
        x: Plot.identity,
        y: (angle: number) => onPaper(angle, r),
        strokeDasharray: "4 4",
        strokeWidth: 1,
      }),
    ),
  }),
  "square-corners",
);
nb.show(
  lab.scene(phantoms.pairAt(worst), {
    title: "The ball passes the corner, but its square does not",
    zoom: true,
  }),
  "a-corner",
);

// %% [markdown] The box around a turned plank
// A box that is turned is a polygon, and the slab test no longer fits it. The fourth shortcut tests the upright box around it.

// %%
function uprightAround({ x, y, w, h, angle }: Box & { angle: number }): Moving {
  const { x: cos, y: sin } = polar(1, angle);
  const [across, up] = [
    Math.abs(w * cos) + Math.abs(h * sin),
    Math.abs(w * sin) + Math.abs(h * cos),
  ];
  return box({ x: x + (w - across) / 2, y: y + (h - up) / 2, w: across, h: up });
}
const planks = await lab.sweep({
  axes: { angle: linear(0, 180, 181), aside: linear(-18, 18, 120) },
  pair: ({ angle, aside }) => [
    box({ x: aside - 41, y: -41, w: 2, h: 2, vx: 80, vy: 80 }),
    box({ x: -width / 2, y: -0.5, w: width, h: 1, angle }),
  ],
  detector: (a, plank) => slabTest(a, uprightAround(plank)),
});
nb.pin("planks", planks);
nb.show(
  lab.outcomeMap(planks, {
    title: "The box around a plank is worst when the shot runs along the plank",
    subtitle: `A 2 × 2 box flies at 45° past a ${width} × 1 plank.`,
    labels: { angle: "The plank's angle (°)", aside: "Offset of the shot along x" },
    aspect: 0.5,
  }),
  "planks",
);
const passing = planks.indicesOf("phantom").filter((cell) => planks.valuesAt(cell).angle === 30);
nb.show(
  lab.scene(planks.pairAt(passing[0]!), { title: "One of those phantoms", zoom: true }),
  "a-plank",
);

// %% [markdown] A slide that catches on a seam
// The fifth shortcut stops a box at any touch. A player who runs along a floor of tiles touches the next tile corner to corner,
// and stops dead on level ground. What should stop the player is a touch that is `closing`, so that is our reference here.

// %%
const closing = (a: Moving, b: Moving): boolean => contact(a, b)?.closing ?? false;
const seams = await lab.sweep({
  axes: { speed: linear(0.25, 10, 40), rise: linear(-1, 1, 17) },
  pair: ({ speed, rise }) => [
    box({ x: -7, w: 4, h: 8, vx: speed }),
    box({ y: rise - height, w: width, h: height }),
  ],
  detector: slabTest,
  reference: closing,
});
nb.pin("seams", seams);
assert.ok(seams.indicesOf("phantom").every((cell) => seams.valuesAt(cell).rise === 0));
nb.show(
  lab.outcomeMap(seams, {
    title: "It catches only where the floor is exactly level, as a floor of tiles is",
    subtitle: "The player starts 3 units before the next tile.",
    labels: { speed: "Speed (units a step)", rise: "Rise of the next tile" },
    aspect: 0.5,
  }),
  "seams",
);

// %% [markdown] Checked by sampling
// [Sampling](sampling.ts) judges the first four again. It moves the shapes to 129 instants of the step, and measures the gap between them.
// It cannot see whether a touch is closing, so the seams are left out.

// %%
const checks = await lab.checkBySampling(
  { "still axis": stillAxis, "still paddle": stillPaddle, "square corners": squares, planks },
  128,
);
assert.ok(checks.every(({ contradicted }) => contradicted === 0));
nb.show(checks);

// %% [markdown] The cures
// On a still axis, ask whether the boxes overlap along it. Subtract the other's velocity. Test a ball against a box's corners as against
// balls of radius 0. Give a turned box its corners. And stop only for a touch that is closing. `contact` from `sweptlab/shapes` does all five.
// To try a box function of your own, run `sweptlab audit` on its file.

// %%
nb.finding(`The slab test is exact, but its usual shortcuts are not. A paddle that is taken to be still loses ${percent(missed, hit + missed)} of these hits,
  and with square corners up to ${percent(phantoms.numberAt(worst))} of a ball's hits never happen.`);
