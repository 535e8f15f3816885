import { type Ball, type Vector, pairFrom, pairNumbers } from "../geometry/ball.ts";
import { roundTo } from "../text/format.ts";

/** A ball, or a sphere. */
export type BallOrSphere = Ball & { z?: number; vz?: number };

/** A pair as the code under audit sees it. */
export interface Example {
  a: BallOrSphere;
  b: BallOrSphere;
  dt: number;
}

/** Where a flat case's x and y axes point in space. */
export type Plane = readonly [x: readonly number[], y: readonly number[]];

/** A pair as the audit sees it, which is always flat: see space.ts. */
export interface Case {
  a: Ball;
  b: Ball;
  dt: number;
  /** Only for spheres. */
  plane?: Plane;
  /** The row of a log that it came from. */
  row?: Example & { line?: number };
}

/** A pair as seen along its own motion, which is the same however it is placed or turned. */
export interface Approach {
  /** The summed radius. */
  reach: number;
  /** a's velocity relative to b. */
  velocity: Vector;
  /** How far to the left of the path b's centre lies, in reaches: beyond ±1 the path misses. */
  aim: number;
  /** When the path first meets b, or else passes closest. */
  time: number;
}

export function approachOf({ a, b }: Case): Approach {
  const velocity = { x: a.vx - b.vx, y: a.vy - b.vy };
  const [dx, dy, reach] = [b.x - a.x, b.y - a.y, a.r + b.r];
  const speed = Math.hypot(velocity.x, velocity.y);
  const aim = (velocity.x * dy - velocity.y * dx) / speed / reach;
  const along = (velocity.x * dx + velocity.y * dy) / speed;
  return { reach, velocity, aim, time: (along - halfChord(aim) * reach) / speed };
}

/** Where b must start, relative to a, for that approach. */
export function offsetFor({ reach, velocity, aim, time }: Approach): Vector {
  const speed = Math.hypot(velocity.x, velocity.y);
  const [cos, sin] = [velocity.x / speed, velocity.y / speed];
  const [along, across] = [speed * time + halfChord(aim) * reach, aim * reach];
  return { x: along * cos - across * sin, y: along * sin + across * cos };
}

/** How far a moves relative to b within the step. */
export function relativeStep({ a, b, dt }: Case): number {
  return Math.hypot(a.vx - b.vx, a.vy - b.vy) * dt;
}

/** When the centres are nearest, on paths without a start or an end. */
export function closestTime({ a, b }: Case): number {
  const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
  return ((b.x - a.x) * ux + (b.y - a.y) * uy) / (ux * ux + uy * uy);
}

/** When the balls part, on those paths. */
export function exitTime(pair: Case): number {
  return 2 * closestTime(pair) - approachOf(pair).time;
}

/** The distance between the centres at that time. */
export function distanceAt({ a, b }: Case, time: number): number {
  return Math.hypot(b.x - a.x + (b.vx - a.vx) * time, b.y - a.y + (b.vy - a.vy) * time);
}

/** Half the path's length inside the summed circle, in reaches. */
export function halfChord(aim: number): number {
  return Math.sqrt(Math.max(0, 1 - aim * aim));
}

/** The same case with each of its ten numbers changed. */
export function mapNumbers(
  { a, b, dt, plane }: Case,
  change: (value: number, field: number) => number,
): Case {
  // Adding 0 turns −0 into 0.
  const [newA, newB] = pairFrom(pairNumbers(a, b).map((value, field) => change(value, field) + 0));
  return { a: newA, b: newB, dt, plane };
}

export function mapBalls({ a, b, dt, plane }: Case, change: (ball: Ball) => Ball): Case {
  return { a: change(a), b: change(b), dt, plane };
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
  const slowed = (speed: number): number => (speed * pair.dt) / dt + 0;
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

/**
 * Nearly the same approach in round numbers. Ball b takes a round place and a the remainder, which
 * is small, and so keeps even a fine graze.
 */
export function tidied(pair: Case, digits: number): Case {
  const round = (value: number): number => roundTo(value, digits);
  const rough = { ...mapNumbers(pair, round), dt: round(pair.dt) };
  const { aim, time } = approachOf(pair);
  const offset = offsetFor({ ...approachOf(rough), aim, time: (time * rough.dt) / pair.dt });
  if (!Number.isFinite(offset.x + offset.y)) return rough;
  const b = { ...rough.b, x: round(offset.x), y: round(offset.y) };
  return { ...rough, a: { ...rough.a, x: round(b.x - offset.x), y: round(b.y - offset.y) }, b };
}

/** At most `count` items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}
