import { BALL_FIELDS, type Ball, PAIR_FIELDS, checkPair, pairNumbers } from "../geometry/ball.ts";
import { copyOf } from "../geometry/build.ts";
import { collides } from "../geometry/collides.ts";
import { conventionOf } from "../geometry/convention.ts";

/** All that a sweep knows of what the ball may meet. */
export interface Obstacle<Shape = Ball> {
  /** Four or five. */
  fields: readonly string[];
  /** Makes one from its numbers, in the order of `fields`. */
  from(this: void, ...numbers: number[]): Shape;
  /** Its numbers alone. */
  copyOf(this: void, shape: Shape): Shape;
  isAt(this: void, shape: Shape, place: Shape): boolean;
  /** Throws an error that names the first bad field. */
  check(this: void, ball: Ball, shape: Shape, dt: number): void;
  /** The exact answer, which is the reference unless another is given. It checks too. */
  touches(this: void, ball: Ball, shape: Shape, dt: number): boolean;
  /** For a touch: whether it is a tie that excuses a miss. */
  isConvention(this: void, ball: Ball, shape: Shape, dt: number): boolean;
  /** The columns of a case file, and a case's numbers in that order. */
  columns: readonly string[];
  numbersOf(this: void, ball: Ball, shape: Shape): number[];
}

export const BALL: Obstacle<Ball> = {
  fields: BALL_FIELDS,
  from: (x, y, vx, vy, r) => ({ x, y, vx, vy, r }),
  copyOf,
  isAt: (b, at) => b.x === at.x && b.y === at.y && b.vx === at.vx && b.vy === at.vy && b.r === at.r,
  check: checkPair,
  touches: collides,
  isConvention: (a, b, dt) => conventionOf(a, b, dt) !== undefined,
  columns: PAIR_FIELDS,
  numbersOf: pairNumbers,
};
