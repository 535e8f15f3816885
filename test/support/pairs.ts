import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { ball, ulpsAway } from "./ball.ts";

export function readCases(name) {
  const text = readFileSync(new URL(`../cases/${name}.csv`, import.meta.url));
  return parse(text, { columns: true }).map((row) => ({
    ...row,
    a: ball(+row.ax, +row.ay, +row.avx, +row.avy, +row.ar),
    b: ball(+row.bx, +row.by, +row.bvx, +row.bvy, +row.br),
  }));
}

/** RUNS=100 npm test searches a hundred times longer. */
export function holds(arbitrary, check, runs = 1000) {
  const numRuns = runs * Number(process.env.RUNS ?? 1);
  fc.assert(
    fc.property(arbitrary, (value) => void check(value)),
    { seed: 2004, numRuns },
  );
}

export const scaled = (b, length, speed = length) =>
  ball(b.x * length, b.y * length, b.vx * speed, b.vy * speed, b.r * length);

const uniform = (low, high) =>
  fc
    .noBias(fc.integer({ min: 0, max: 2 ** 31 - 2 }))
    .map((k) => low + ((high - low) * k) / (2 ** 31 - 1));
const powerOfTen = (low, high) => uniform(low, high).map((exponent) => 10 ** exponent);
const isValid = ({ a, b }) =>
  [a, b].every((each) => Object.values(each).every(Number.isFinite) && each.r >= 0);
const pairsOf = (coordinate, radius, dt) => {
  const balls = fc.record({
    x: coordinate,
    y: coordinate,
    vx: coordinate,
    vy: coordinate,
    r: radius,
  });
  return fc.record({ a: balls, b: balls, dt });
};

export const ordinary = pairsOf(uniform(-20, 20), uniform(0, 10), fc.constant(1));

const halves = (min, max) => fc.integer({ min, max }).map((k) => k / 2);
const onGrid = pairsOf(
  halves(-8, 8),
  halves(0, 6),
  fc.constantFrom(0, 0.5, 1, 1, 2, 1 / 3, Infinity),
);

const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true });
const wild = pairsOf(anyDouble, anyDouble.map(Math.abs), fc.double({ min: 0, noNaN: true }));

/** Nearly nothing, on either side, at every size from beyond an error bound to far inside it. */
const hair = fc
  .tuple(fc.constantFrom(-1, 0, 1), powerOfTen(-17, -1))
  .map(([side, size]) => side * size);

/** Built backwards from the touch, so that it grazes, or falls at the very start or end. */
const nearTie = fc
  .record({
    angle: uniform(0, 2 * Math.PI),
    aim: fc.oneof(
      hair.map((h) => 1 + h),
      uniform(0, 1),
    ),
    when: fc.oneof(
      hair,
      hair.map((h) => 1 + h),
      uniform(0, 1),
    ),
    speed: powerOfTen(-9, 9),
    a: ordinary.map(({ a }) => a),
    place: fc.constantFrom(0, 1),
    r: uniform(0, 5),
    dt: fc.constantFrom(1, 1 / 60, 7),
  })
  .map(({ angle, aim, when, speed, a: drawn, place, r, dt }) => {
    const a = { ...scaled(drawn, place), r: drawn.r };
    const [cos, sin, reach] = [Math.cos(angle), Math.sin(angle), a.r + r];
    const along = speed * when * dt + reach * Math.sqrt(Math.max(0, 1 - aim * aim));
    const [x, y] = [along * cos - aim * reach * sin, along * sin + aim * reach * cos];
    return { a, b: ball(a.x + x, a.y + y, a.vx - speed * cos, a.vy - speed * sin, r), dt };
  });

/** Exact tangents, starts and ends on a 3-4-5 triangle, too large as well as small enough for floats. */
const integerTie = fc
  .record({
    size: powerOfTen(0, 9).map(Math.round),
    speed: powerOfTen(0, 9).map(Math.round),
    kind: fc.constantFrom("tangent", "start", "end"),
    nudge: fc.constantFrom(-1, -0.5, 0, 0, 0.5, 1),
  })
  .map(({ size, speed, kind, nudge }) => {
    const [vx, vy] = kind === "tangent" ? [-8 * speed, 6 * speed] : [2 * speed, 2 * speed + 1];
    const time = { tangent: 0.5, start: 0, end: 1 }[kind];
    const b = ball(3 * size + vx * time + nudge, 4 * size + vy * time, 0, 0, 4 * size);
    return { a: ball(0, 0, vx, vy, size), b, dt: 1 };
  });

const oneUlpOff = fc
  .tuple(
    fc.oneof(onGrid, integerTie),
    fc.constantFrom("x", "y", "vx", "vy", "r"),
    fc.integer({ min: -2, max: 2 }),
  )
  .map(([pair, field, steps]) => ({
    ...pair,
    b: { ...pair.b, [field]: ulpsAway(pair.b[field], steps) },
  }));

/** Powers of two at which a square, a fourth power or a guard in the code changes behaviour. */
const edgeScale = fc
  .tuple(
    fc.constantFrom(-1060, -1022, -537, -500, -450, -400, -268, -200, 0, 100, 256, 500, 512, 1000),
    fc.integer({ min: -14, max: 23 }),
  )
  .map(([edge, offset]) => 2 ** (edge + offset));

const rescaled = fc
  .tuple(
    fc.oneof(nearTie, onGrid, ordinary),
    edgeScale,
    fc.option(edgeScale, { freq: 2 }),
    fc.boolean(),
  )
  .map(([{ a, b, dt }, length, otherSpeed, ever]) => {
    const speed = otherSpeed ?? length;
    const step = ever ? Infinity : dt * (length / speed) || 0;
    return { a: scaled(a, length, speed), b: scaled(b, length, speed), dt: step };
  });

export const FAMILIES = Object.entries({
  ordinary,
  onGrid,
  wild,
  nearTie,
  integerTie,
  oneUlpOff,
  rescaled,
}).map(([name, family]) => [name, family.filter(isValid)]);
