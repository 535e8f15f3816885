import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import fc from "fast-check";
import { ball, ulpsAway } from "./ball.ts";
import { approximately, exactly, judge, mul, sub } from "./judge.ts";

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

/** A ball, a sphere or a wall. */
export function scaled(shape, length, speed = length) {
  const copy = {};
  for (const field in shape) copy[field] = shape[field] * (field[0] === "v" ? speed : length);
  return copy;
}

export const uniform = (low, high) =>
  fc
    .noBias(fc.integer({ min: 0, max: 2 ** 31 - 2 }))
    .map((k) => low + ((high - low) * k) / (2 ** 31 - 1));
export const powerOfTen = (low, high) => uniform(low, high).map((exponent) => 10 ** exponent);
const isValid = ({ a, b }) =>
  [a, b].every((each) => Object.values(each).every(Number.isFinite) && !(each.r < 0));
const shapesOf = (fields, coordinate, radius) =>
  fc.record(
    Object.fromEntries(fields.split(" ").map((name) => [name, name === "r" ? radius : coordinate])),
  );
export const BALL = "x y vx vy r";
const SPHERE = "x y z vx vy vz r";

const halves = (min, max) => fc.integer({ min, max }).map((k) => k / 2);
const anyDouble = fc.double({ noNaN: true, noDefaultInfinity: true });

/** Three families in which every number is drawn by itself, for any two kinds of shape. */
export function freeFamilies(aFields, bFields = aFields) {
  const pairsOf = (coordinate, radius, dt) =>
    fc.record({
      a: shapesOf(aFields, coordinate, radius),
      b: shapesOf(bFields, coordinate, radius),
      dt,
    });
  return {
    ordinary: pairsOf(uniform(-20, 20), uniform(0, 10), fc.constant(1)),
    onGrid: pairsOf(halves(-8, 8), halves(0, 6), fc.constantFrom(0, 0.5, 1, 1, 2, 1 / 3, Infinity)),
    wild: pairsOf(anyDouble, anyDouble.map(Math.abs), fc.double({ min: 0, noNaN: true })),
  };
}

const FREE = freeFamilies(BALL);
export const { ordinary } = FREE;

/** Nearly nothing, on either side, at every size from beyond an error bound to far inside it. */
export const hair = fc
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

export const oneUlpOff = (pairs) =>
  fc
    .tuple(pairs, fc.constantFrom("a", "b"), fc.nat(419), fc.integer({ min: -2, max: 2 }))
    .map(([pair, which, pick, steps]) => {
      const [field, value] = Object.entries(pair[which])[pick % Object.keys(pair[which]).length];
      return { ...pair, [which]: { ...pair[which], [field]: ulpsAway(value, steps) } };
    });

/**
 * The pair with its radii changed to tie to about 105 bits, and then to miss that by a relative `miss`.
 * b's radius gives the first half of the bits, and a's the rest.
 */
export function tiedDeeply({ a, b, dt }, miss, axes) {
  const leastSquare = judge(a, b, axes).leastSquare(dt);
  const r = Math.sqrt(approximately(leastSquare)) * (1 - 2 ** -52);
  const rest = approximately(sub(leastSquare, mul(exactly(r), exactly(r)))) / (2 * r);
  return { a: { ...a, r: Math.max(rest + miss * r, 0) || 0 }, b: { ...b, r }, dt };
}

const deepTie = (pairs, axes) =>
  fc
    .tuple(pairs.filter(isValid), fc.constantFrom(-1, 1), uniform(-110, -55))
    .map(([pair, side, exponent]) => tiedDeeply(pair, side * 2 ** exponent, axes));

/** Powers of two at which a square, a fourth power or a guard in the code changes behaviour. */
const edgeScale = fc
  .tuple(
    fc.constantFrom(
      -1060,
      -1022,
      -537,
      -500,
      -450,
      -400,
      -268,
      -200,
      0,
      100,
      190,
      256,
      500,
      512,
      1000,
    ),
    fc.integer({ min: -14, max: 23 }),
  )
  .map(([edge, offset]) => 2 ** (edge + offset));

export const rescaled = (pairs) =>
  fc
    .tuple(pairs, edgeScale, fc.option(edgeScale, { freq: 2 }), fc.boolean())
    .map(([{ a, b, dt }, length, otherSpeed, ever]) => {
      const speed = otherSpeed ?? length;
      const step = ever ? Infinity : dt * (length / speed) || 0;
      return { a: scaled(a, length, speed), b: scaled(b, length, speed), dt: step };
    });

/** Into a coordinate plane, or, three times as large, into an oblique one. Both keep whole numbers whole. */
export const LIFTS = [
  (x, y) => [x, 0, y],
  (x, y) => [0, y, x],
  (x, y) => [2 * x - 2 * y, 2 * x + y, x + 2 * y],
  (x, y) => [x + 2 * y, 2 * x - 2 * y, -2 * x - y],
];

export function lifted(flat, lift) {
  const [[x, y, z], [vx, vy, vz]] = [lift(flat.x, flat.y), lift(flat.vx, flat.vy)];
  return { x, y, z, vx, vy, vz, r: flat.r * Math.round(Math.hypot(...lift(1, 0))) };
}

const inSpace = (pairs) =>
  fc
    .tuple(pairs, fc.constantFrom(...LIFTS))
    .map(([{ a, b, dt }, lift]) => ({ a: lifted(a, lift), b: lifted(b, lift), dt }));

export const listOf = (families) =>
  Object.entries(families).map(([name, family]) => [name, family.filter(isValid)]);

function familiesFrom(free, near, tie, axes) {
  const deep = deepTie(fc.oneof(near, free.ordinary), axes);
  return listOf({
    ...free,
    nearTie: near,
    deepTie: deep,
    integerTie: tie,
    oneUlpOff: oneUlpOff(fc.oneof(free.onGrid, tie)),
    rescaled: rescaled(fc.oneof(near, deep, free.onGrid, free.ordinary)),
  });
}

export const FAMILIES = familiesFrom(FREE, nearTie, integerTie, "xy");
export const SPHERE_FAMILIES = familiesFrom(
  freeFamilies(SPHERE),
  inSpace(nearTie),
  inSpace(integerTie),
  "xyz",
);
