// A case, and the ways of moving one that keep its truth.
import type { Ball, Body, Vector } from "../geometry/ball.ts";
import type { Tie } from "../geometry/convention.ts";
import type { Wall } from "../geometry/wall-face.ts";

/** Two balls or two spheres, as the code under audit sees them. */
export interface PairExample {
  a: Body;
  b: Body;
  wall?: undefined;
  dt: number;
}

export interface WallExample {
  a: Body;
  b?: undefined;
  wall: Wall;
  dt: number;
}

export type Example = PairExample | WallExample;

/** Where a flat case's x and y axes point in space. */
export type Plane = readonly [x: readonly number[], y: readonly number[]];

/**
 * A case as the audit sees it, which is always flat: see space.ts. Ball a meets a capsule that runs from
 * `b` to `tip`. For two balls there is no tip. A wall's two ends are balls of radius 0 at rest.
 */
export interface Case {
  a: Ball;
  b: Ball;
  tip?: Ball;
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

/** What ball a may run into. Asking and ruling know an obstacle only through this. */
export interface Obstacle {
  name: "ball" | "wall";
  /** The bodies that move and have a size. */
  ballsOf(pair: Case): Ball[];
  /** Whether a changed case is still one of its kind: a wall must have a length, and stay at rest. */
  isWhole(pair: Case): boolean;
  exampleOf(pair: Case): Example;
  caseOf(row: Example): Case;
  /** The exact time of first touch of the example, or null. */
  truthOf(pair: Case): number | null;
  /** These two are exact for the flat case, within a step of `dt`. */
  touches(pair: Case, dt: number): boolean;
  timeOfImpact(pair: Case, dt: number): number | null;
  tieOf(pair: Case): Tie | undefined;
  /** From a's centre to the nearest point of the capsule's core. */
  distanceAt(pair: Case, time: number): number;
  /** That point, as x, y and z in the example's own space. */
  coreAt(pair: Case, time: number): number[];
  /** How far a point of that space lies outside the obstacle. */
  gapTo(pair: Case, point: number[], time: number): number;
  /** When a touch that only brushes the obstacle is over. */
  endOfGraze(pair: Case): number;
  /**
   * For a start in contact: when that contact began, when it ends, and the cosine of the angle at which
   * a closes in. Undefined if the path comes near another part of a wall, which may give the answer.
   */
  overlapOf(pair: Case): { entry: number; exit: number; closing: number } | undefined;
  /** How far to that side of a wall's line a's centre starts, in radii. A ball has no sides, and gives NaN. */
  depthOn(pair: Case, side: Side): number;
  /** Whether the answer could differ if a wall had no ends, and went on for ever. */
  turnsOnEnds(pair: Case, margins: Margins): boolean;
}

export function bodiesOf({ a, b, tip }: Case): Ball[] {
  return tip ? [a, b, tip] : [a, b];
}

/** x, y, vx, vy and r of each body in turn. */
export function numbersIn(pair: Case): number[] {
  const numbers = [];
  for (const { x, y, vx, vy, r } of bodiesOf(pair)) numbers.push(x, y, vx, vy, r);
  return numbers;
}

/** The time over which speeds are measured: the step, or one unit of an endless step. */
export function spanOf(dt: number): number {
  return dt === Infinity ? 1 : dt;
}

/** How far a moves relative to b within the step. */
export function relativeStep({ a, b, dt }: Case): number {
  return Math.hypot(a.vx - b.vx, a.vy - b.vy) * spanOf(dt);
}

export function mapBalls({ a, b, tip, dt, plane }: Case, change: (ball: Ball) => Ball): Case {
  return { a: change(a), b: change(b), tip: tip && change(tip), dt, plane };
}

/** The same case with each of `numbersIn` changed. */
export function mapNumbers(pair: Case, change: (value: number, field: number) => number): Case {
  let field = 0;
  // Adding 0 turns −0 into 0.
  const next = (value: number): number => change(value, field++) + 0;
  return mapBalls(pair, ({ x, y, vx, vy, r }) => {
    return { x: next(x), y: next(y), vx: next(vx), vy: next(vy), r: next(r) };
  });
}

export function scaled(pair: Case, factor: number): Case {
  return mapNumbers(pair, (value) => value * factor);
}

export function translated(pair: Case, x: number, y: number): Case {
  return mapBalls(pair, (ball) => ({ ...ball, x: ball.x + x, y: ball.y + y }));
}

/** As seen by someone who moves at that velocity. */
export function seenFrom(pair: Case, { vx, vy }: Pick<Ball, "vx" | "vy">): Case {
  return mapBalls(pair, (ball) => ({ ...ball, vx: ball.vx - vx, vy: ball.vy - vy }));
}

/** The same paths, travelled in a step of another length. */
export function withStep(pair: Case, dt: number): Case {
  const slowed = (speed: number): number => (speed * spanOf(pair.dt)) / spanOf(dt) + 0;
  return {
    ...mapBalls(pair, (ball) => ({ ...ball, vx: slowed(ball.vx), vy: slowed(ball.vy) })),
    dt,
  };
}

/** Turned about a's centre by the angle of that unit vector. */
export function turned(pair: Case, { x: cos, y: sin }: Vector): Case {
  const { x, y } = pair.a;
  return mapBalls(pair, (ball) => ({
    x: x + ((ball.x - x) * cos - (ball.y - y) * sin),
    y: y + ((ball.x - x) * sin + (ball.y - y) * cos),
    vx: ball.vx * cos - ball.vy * sin + 0,
    vy: ball.vx * sin + ball.vy * cos + 0,
    r: ball.r,
  }));
}

/** Mirrored in the level line through a's centre. */
export function mirrored(pair: Case): Case {
  return mapBalls(pair, (ball) => ({ ...ball, y: 2 * pair.a.y - ball.y, vy: 0 - ball.vy }));
}

/** With every radius larger by that share of itself. */
export function grown(pair: Case, share: number): Case {
  return mapBalls(pair, ({ x, y, vx, vy, r }) => {
    return { x, y, vx, vy, r: Math.max(0, Math.min(r * (1 + share) || 0, Number.MAX_VALUE)) };
  });
}

/** At most `count` items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}
