// A pair and its step: as the code under audit sees them, and as the audit does.
import type { Ball, Body } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import type { Shape, Triple } from "./kind.ts";

/** As the code is asked about it, and as JSON has it. The second shape is `b`, or else `wall`. */
export interface Example {
  a: Shape;
  b?: Shape;
  wall?: Wall;
  dt: number;
}

/** Two balls or two spheres. */
export interface PairExample extends Example {
  a: Body;
  b: Body;
  wall?: undefined;
}

export interface WallExample extends Example {
  a: Ball;
  b?: undefined;
  wall: Wall;
}

/** Where a flat case's x and y axes point in space. */
export type Plane = readonly [x: Triple, y: Triple];

/** As the audit sees it, which is always flat: see sphere/plane.ts. */
export interface Case<A extends Shape = Shape, B extends Shape = Shape> {
  a: A;
  b: B;
  dt: number;
  /** Only for spheres. */
  plane?: Plane;
  /** The row of a log that it came from. */
  row?: Row;
}

/** A row that a game has played is in range, whatever its numbers. */
export type Row = Example & { line?: number; isPlayed?: boolean };

/** Of a wall, looking from its first end to its second, with y upwards. */
export type Side = "left" | "right";

/** Relative changes that the truth must survive. */
export interface Margins {
  radii: number;
  step: number;
}

/** The time over which speeds are measured: the step, or one unit of an endless step. */
export function spanOf(dt: number): number {
  return dt === Infinity ? 1 : dt;
}

export function shapesIn({ a, b, wall }: Example): [a: Shape, b: Shape] {
  return [a, (wall ?? b)!];
}
