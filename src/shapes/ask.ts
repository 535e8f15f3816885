// What can be asked of a case of any kind.
import type { Tie } from "../geometry/convention.ts";
import type { BallCase } from "./ball/ball.ts";
import {
  type Case,
  type Example,
  type Margins,
  type PairExample,
  type Row,
  type Side,
  shapesIn,
  spanOf,
} from "./case.ts";
import type { PairKind, Shape } from "./kind.ts";
import { kindOf, pairKindOf } from "./kinds.ts";
import { type Outline, gapBetween } from "./outline.ts";
import { inItsPlane, isOblique, lifted } from "./sphere/plane.ts";
import { SPHERES } from "./sphere/sphere.ts";

export function kindOfCase({ a, b }: Case): PairKind {
  return pairKindOf(a, b);
}

/** The case as the code is asked about it. */
export function exampleOf(pair: Case): Example {
  const { a, b, dt } = pair.plane ? lifted(pair as BallCase) : pair;
  return { a, [kindOfCase(pair).second]: b, dt };
}

/** An example, or a row of a log, as a case. */
export function caseOf(row: Row): Case {
  const [a, b] = shapesIn(row);
  return pairKindOf(a, b) === SPHERES ? inItsPlane(row as PairExample) : { a, b, dt: row.dt, row };
}

/** The exact time of first touch of its example, or null. */
export function truthOf(pair: Case): number | null {
  const [a, b] = isOblique(pair) ? shapesIn(exampleOf(pair)) : [pair.a, pair.b];
  return pairKindOf(a, b).timeOfImpact(a, b, pair.dt);
}

/** These three are exact for the flat case. */
export function touchesWithin(pair: Case, dt: number): boolean {
  return kindOfCase(pair).touches(pair.a, pair.b, dt);
}

export function timeWithin(pair: Case, dt: number): number | null {
  return kindOfCase(pair).timeOfImpact(pair.a, pair.b, dt);
}

export function tieIn(pair: Case): Tie | undefined {
  return kindOfCase(pair).tieOf(pair.a, pair.b, pair.dt);
}

export function outlinesOf({ a, b }: Pick<Case, "a" | "b">): [a: Outline, b: Outline] {
  return [kindOf(a).outlineOf(a), kindOf(b).outlineOf(b)];
}

/** The numbers of a, and then those of b. */
export function numbersIn({ a, b }: Pick<Case, "a" | "b">): number[] {
  const kind = pairKindOf(a, b);
  return kind.a.numbersOf(a).concat(kind.b.numbersOf(b));
}

export function numbersOfExample(example: Example): number[] {
  const [a, b] = shapesIn(example);
  return numbersIn({ a, b });
}

/** The sum of their least sizes. For two balls, it is the distance at which they touch. */
export function reachOf({ a, b }: Case): number {
  return sizeOf(a) + sizeOf(b);
}

function sizeOf(shape: Shape): number {
  const sizes = kindOf(shape).sizesOf(shape);
  return sizes.length > 1 ? Math.min(...sizes) : (sizes[0] ?? 0);
}

/** The least size of each shape that has one. */
export function leastSizesOf({ a, b }: Case): number[] {
  return [a, b].filter((shape) => kindOf(shape).sizesOf(shape).length > 0).map(sizeOf);
}

/** The gap between the rims, which is negative in an overlap. */
export function gapAt(pair: Case, time: number): number {
  return gapBetween(...outlinesOf(pair), time);
}

/** How far a moves relative to b within the step. */
export function relativeStep(pair: Case): number {
  const [a, b] = outlinesOf(pair);
  return Math.hypot(a.vx - b.vx, a.vy - b.vy) * spanOf(pair.dt);
}

/** See `PairKind.sides`. NaN where b has none. */
export function depthOn(pair: Case, side: Side): number {
  return kindOfCase(pair).sides?.depthOn(pair, side) ?? NaN;
}

export function turnsOnEnds(pair: Case, margins: Margins): boolean {
  return kindOfCase(pair).sides?.turnsOnEnds(pair, margins) ?? false;
}
