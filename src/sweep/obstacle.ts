import {
  BALL_FIELDS,
  type Ball,
  PAIR_FIELDS,
  SPHERE_FIELDS,
  type Sphere,
  checkPair,
  pairNumbers,
} from "../geometry/ball.ts";
import { copyOf, isSphere, isWall } from "../geometry/build.ts";
import { collides, spheresCollide } from "../geometry/collides.ts";
import { conventionOf, wallTieOf } from "../geometry/convention.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { WALL_FIELDS, checkBallAndWall, wallContact } from "../geometry/wall.ts";

export type Shape = Ball | Wall;

/** A ball, and what it may meet. */
export type PairWith<Other extends Shape = Shape> = readonly [a: Ball, b: Other];

/** Sphere, Ball or Wall, without the fields of a user's own. */
export type KindOf<Other extends Shape> = [Other] extends [Sphere]
  ? Sphere
  : [Other] extends [Wall]
    ? Wall
    : Ball;

/** The body that meets it. */
export type MoverOf<Other extends Shape> = [Other] extends [Sphere] ? Sphere : Ball;

/** All that a sweep knows of what the ball may meet. */
export interface ObstacleKind<Other extends Shape = Shape> {
  /** As messages call it. */
  name: string;
  fields: readonly string[];
  /** Makes one from its numbers, in the order of `fields`. */
  from(this: void, ...numbers: number[]): Other;
  /** Its numbers alone. */
  copyOf(this: void, shape: Other): Other;
  isAt(this: void, shape: Other, place: Other): boolean;
  /** Throws an error that names the first bad field. */
  check(this: void, ball: Ball, shape: Other, dt: number): void;
  /** The exact query, which is the reference unless another is given. */
  query: unknown;
  /** The query's verdict. It checks too. */
  touches(this: void, ball: Ball, shape: Other, dt: number): boolean;
  /** For a touch: whether it is a tie that excuses a miss. */
  isConvention(this: void, ball: Ball, shape: Other, dt: number): boolean;
  /** The columns of a case file, and a case's numbers in that order. */
  columns: readonly string[];
  numbersOf(this: void, ball: Ball, shape: Other): number[];
}

export const BALL: ObstacleKind<Ball> = {
  name: "ball",
  fields: BALL_FIELDS,
  from: (x, y, vx, vy, r) => ({ x, y, vx, vy, r }),
  copyOf,
  isAt: (b, at) => b.x === at.x && b.y === at.y && b.vx === at.vx && b.vy === at.vy && b.r === at.r,
  check: checkPair,
  query: collides,
  touches: collides,
  isConvention: (a, b, dt) => conventionOf(a, b, dt) !== undefined,
  columns: PAIR_FIELDS,
  numbersOf: pairNumbers,
};

export const SPHERE: ObstacleKind<Sphere> = {
  name: "sphere",
  fields: SPHERE_FIELDS,
  from: (x, y, z, vx, vy, vz, r) => ({ x, y, z, vx, vy, vz, r }),
  copyOf: ({ x, y, z, vx, vy, vz, r }) => ({ x, y, z, vx, vy, vz, r }),
  isAt: (b, at) => BALL.isAt(b, at) && b.z === at.z && b.vz === at.vz,
  check: (a, b, dt) => checkPair(a, b, dt, 3),
  query: spheresCollide,
  touches: spheresCollide,
  isConvention: (a, b, dt) => conventionOf(a, b, dt, 3) !== undefined,
  columns: ["a", "b"].flatMap((body) => SPHERE_FIELDS.map((field) => body + field)),
  numbersOf: (a, b) =>
    [a as Sphere, b].flatMap((body) => SPHERE_FIELDS.map((field) => body[field])),
};

export const WALL: ObstacleKind<Wall> = {
  name: "wall",
  fields: WALL_FIELDS,
  from: (x1, y1, x2, y2) => ({ x1, y1, x2, y2 }),
  copyOf: ({ x1, y1, x2, y2 }) => ({ x1, y1, x2, y2 }),
  isAt: (w, at) => w.x1 === at.x1 && w.y1 === at.y1 && w.x2 === at.x2 && w.y2 === at.y2,
  check: checkBallAndWall,
  query: wallContact,
  touches: (ball, wall, dt) => wallContact(ball, wall, dt) !== null,
  // As for two balls, a closing overlap is no excuse in a sweep: see `conventionOf`.
  isConvention: (ball, wall, dt) => (wallTieOf(ball, wall, dt) ?? "closing") !== "closing",
  columns: [...PAIR_FIELDS.slice(0, BALL_FIELDS.length), ...WALL_FIELDS],
  numbersOf: ({ x, y, vx, vy, r }, { x1, y1, x2, y2 }) => [x, y, vx, vy, r, x1, y1, x2, y2],
};

/** Whatever is no wall, and no pair of spheres, counts as two balls, whose check then says what is wrong. */
export function obstacleOf([a, b]: PairWith): ObstacleKind {
  return isWall(b) ? WALL : isSphere(a) && isSphere(b) ? SPHERE : BALL;
}

/** The kind of the body that meets it. */
export function moverOf(obstacle: ObstacleKind): ObstacleKind<Ball> {
  return obstacle === SPHERE ? SPHERE : BALL;
}

/** For a pair that a sweep of this obstacle failed on: what is out of place, if anything. */
export function misplacedIn(pair: PairWith, obstacle: ObstacleKind): string | undefined {
  if (isWall(pair[0])) return "`pair` must return the ball first, as [ball, wall].";
  const other = obstacleOf(pair);
  if (other === obstacle || !other.fields.every((field) => field in pair[1])) return undefined;
  return (
    `\`pair\` gives a ${other.name} here, but a ${obstacle.name} in the first cell. ` +
    "Sweep each kind separately."
  );
}
