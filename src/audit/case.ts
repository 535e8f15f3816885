import { type Ball, type Vector, pairFrom, pairNumbers } from "../geometry/ball.ts";
import { roundTo } from "../text/format.ts";

export interface Case {
  a: Ball;
  b: Ball;
  dt: number;
  /** Where it stands in a case file. */
  line?: number;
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

/** Half the path's length inside the summed circle, in reaches. */
export function halfChord(aim: number): number {
  return Math.sqrt(Math.max(0, 1 - aim * aim));
}

/** The same case with each of its ten numbers changed. */
export function mapNumbers(
  { a, b, dt }: Case,
  change: (value: number, field: number) => number,
): Case {
  // Adding 0 turns −0 into 0.
  const [newA, newB] = pairFrom(pairNumbers(a, b).map((value, field) => change(value, field) + 0));
  return { a: newA, b: newB, dt };
}

export function mapBalls({ a, b, dt }: Case, change: (ball: Ball) => Ball): Case {
  return { a: change(a), b: change(b), dt };
}

export function scaled(pair: Case, factor: number): Case {
  return mapNumbers(pair, (value) => value * factor);
}

export function shifted(pair: Case, x: number, y: number): Case {
  return mapBalls(pair, (ball) => ({ ...ball, x: ball.x + x, y: ball.y + y }));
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
  return { a: { ...rough.a, x: round(b.x - offset.x), y: round(b.y - offset.y) }, b, dt: rough.dt };
}

/** At most `count` items, evenly spread. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const stride = Math.ceil(items.length / count);
  return items.filter((_, index) => index % stride === 0);
}
