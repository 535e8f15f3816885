// %% [markdown]
// # Substeps: how many an overlap test needs
//
// A test that only looks for an overlap lets fast balls [slip through](radii.ts). The usual cure is to cut
// each step into $n$ **substeps**, and look after each one. That catches the head-on hits first. A glancing
// hit overlaps for only a moment, so some always fall between two looks.
//
// Each cell of the map is one speed and radius. It averages over the **offset**, how far b lies to the side
// of a's path, and over the **phase**, where between two looks a passes b. Every one of these pairs touches.

// %%
import assert from "node:assert/strict";
import * as Plot from "@observablehq/plot";
import type { Ball } from "sweptlab";
import * as lab from "sweptlab/lab";
import { ball, endOfFrame, figure, linear, logarithmic, percent } from "sweptlab/lab";

const nb = lab.notebook(
  import.meta.url,
  { substeps: 4, allowed: 1 },
  {
    substeps: { label: "Substeps", min: 1, max: 32, whole: true },
    allowed: { label: "Hits that may be missed (%)", min: 0.5, max: 10, step: 0.5 },
  },
);
const { substeps } = nb.params;
const inSubsteps = `${substeps} substep${substeps === 1 ? "" : "s"}`;
const allowed = nb.params.allowed / 100;

/** The share of hits missed, as derived below. */
const onPaper = (q: number): number =>
  q >= 1 ? 1 - Math.PI / (4 * q) : 1 - Math.sqrt(1 - q * q) / 2 - Math.asin(q) / (2 * q);

// The share grows with q, so bisection finds the largest q that is allowed.
let limit = 0;
for (let leap = 1; leap > Number.EPSILON; leap /= 2) {
  if (onPaper(limit + leap) <= allowed) limit += leap;
}
const fastest = (radius: number): number => 4 * limit * substeps * radius;

const looks = linear(0, 1, substeps + 1);
const midpoints = (count: number): number[] => linear(0.5 / count, 1 - 0.5 / count, count);
const passing = (speed: number, r: number, offset: number, phase: number): lab.Pair => [
  ball({ vx: speed, r }),
  ball({ x: (phase * speed) / substeps, y: offset * 2 * r, r }),
];
const detector = (a: Ball, b: Ball): boolean => looks.some((time) => endOfFrame(a, b, time));

const [speeds, radii] = [logarithmic(1, 1000, 31), logarithmic(0.5, 50, 24)];
const passes = await lab.sweep({
  axes: { speed: speeds, radius: radii, offset: midpoints(100), phase: midpoints(8) },
  pair: ({ speed, radius, offset, phase }) => passing(speed, radius, offset, phase),
  detector,
});
const missed = lab.rate(passes, { keep: ["speed", "radius"], of: "missed" });
nb.show(
  lab.valueMap(nb.pin("missed", missed), {
    title: `With ${inSubsteps}, under ${nb.params.allowed}% of hits are missed up to a speed of ${Math.floor(10 * fastest(1)) / 10} radii a step`,
    subtitle: `The line is where the formula gives ${nb.params.allowed}%. Each cell is 100 offsets with 8 phases.`,
    labels: { speed: "Speed of a (units a step)", radius: "Radius of each ball (units)" },
    color: {
      type: "threshold",
      domain: [allowed, 0.2, 0.5, 0.9],
      scheme: "Oranges",
      label: "Hits missed",
    },
    marks: [Plot.line([0.1, 100], { x: fastest, y: (radius: number) => radius, strokeWidth: 2 })],
    aspect: 0.65,
  }),
  "map",
);

// %% [markdown] The line, on paper
// Let $R$ be the summed radius and $s$ the speed, so that a moves $s/n$ between two looks. At an offset of
// $yR$ the balls overlap along a stretch of length $2R\sqrt{1 - y^2}$. Measure the substep against the
// longest such stretch:
//
// $$q = \frac{s}{2Rn}$$
//
// A stretch shorter than a substep holds a look with the chance $\sqrt{1 - y^2}/q$, and a longer one always
// does. For $q \le 1$ the short ones are those beyond $y_0 = \sqrt{1 - q^2}$, so the share of hits missed is
//
// $$P = \int_{y_0}^{1} \left(1 - \frac{\sqrt{1 - y^2}}{q}\right) dy$$
//
// $$P = 1 - \frac{\sqrt{1 - q^2}}{2} - \frac{\arcsin q}{2q} \approx \frac{q^2}{6}$$
//
// For $q \ge 1$ every stretch is short, and $P = 1 - \pi/(4q)$. So once $q$ is small, doubling the substeps
// leaves a quarter of the misses, though some always remain.

// %%
nb.say(
  `Here $P$ reaches ${nb.params.allowed}% at $q = ${limit.toFixed(3)}$, which is the line on the map.`,
);

// %% [markdown] The line, checked
// The sweep knows nothing of the formula. So we test the one against the other, first in every cell of the
// map, and then with many more offsets and phases at three points on the line itself.

// %%
const COLUMN = speeds[1]! / speeds[0]!;
const beside = Array.from(missed.numbers, (share, index) => {
  const { speed, radius } = missed.valuesAt(index);
  return { share, past: speed / fastest(radius) };
}).filter(({ past }) => past > COLUMN || past < 1 / COLUMN);
assert(beside.every(({ share, past }) => share > allowed === past > 1));
nb.say(
  `All ${figure(beside.length)} cells that are more than a column away from the line are on the side that it predicts.`,
);

const rows = [];
for (const radius of [1, 5, 25]) {
  const { tally, cells } = await lab.sweep({
    axes: { offset: midpoints(1000), phase: midpoints(40) },
    pair: ({ offset, phase }) => passing(fastest(radius), radius, offset, phase),
    detector,
  });
  rows.push({
    radius,
    speed: Number(fastest(radius).toFixed(1)),
    pairs: cells.length,
    missed: tally.missed,
    "on paper": Math.round(allowed * cells.length),
  });
}
nb.show(rows);
/** The offsets and phases are a finite grid, so their average is only near the integral. */
const GRID_ERROR = 0.02;
assert(rows.every((row) => Math.abs(row.missed / row["on paper"] - 1) < GRID_ERROR));

// %% [markdown] Against the frame rate
// A faster frame rate shortens the step, just as more substeps do. Here a ball of radius 1 moves 1,000
// units a second, and each frame rate draws offsets and phases of its own, at random.

// %%
const frames = await lab.sweep({
  axes: { fps: [15, 20, 30, 45, 60, 90, 120, 180, 240] },
  random: { count: 4000, seed: 1, ranges: { offset: [0, 1], phase: [0, 1] } },
  dt: ({ fps }) => 1 / fps,
  pair: ({ fps, offset, phase }) => passing(1000, 1, offset, phase / fps),
  detector: (a, b, dt) => looks.some((time) => endOfFrame(a, b, time * dt)),
});
const byFps = lab.rate(frames, { keep: ["fps"], of: "missed", among: ["hit", "missed"] });
const perFps = nb.pin("frame rates", byFps.rows());
const formula = perFps.map(({ fps }) => [fps, onPaper(1000 / fps / (4 * substeps))]);
nb.show(
  lab.rateChart(byFps, {
    title: `From 15 to 240 frames a second, misses fall from ${percent(perFps[0]!.value)} to at most ${percent(perFps.at(-1)!.high!)}`,
    subtitle: `${inSubsteps}; radii 1; a moves 1,000 a second. The dashed line is the formula.`,
    x: { label: "Frames a second", type: "log" },
    y: { label: "Hits missed", type: "log" },
    marks: [Plot.line(formula, { strokeDasharray: "4 4", clip: true })],
  }),
  "frame-rate",
);

nb.finding(`To miss under ${nb.params.allowed}% of the hits between equal balls, a ball may move about
  ${(4 * limit).toFixed(2)} times its radius in a substep. One that moves 20 radii a step needs ${Math.ceil(20 / (4 * limit))} substeps;
  with ${substeps}, it misses ${percent(onPaper(20 / (4 * substeps)), 1)} of its hits. A swept test needs none.`);
