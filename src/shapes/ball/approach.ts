// The geometry of two balls on their way, in plain floats: for making cases and describing them, never for ruling.
import type { Vector } from "../../geometry/ball.ts";
import type { BallCase } from "./ball.ts";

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

export function approachOf({ a, b }: BallCase): Approach {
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

/** When the centres are nearest, on paths without a start or an end. */
export function closestTime({ a, b }: BallCase): number {
  const [ux, uy] = [a.vx - b.vx, a.vy - b.vy];
  return ((b.x - a.x) * ux + (b.y - a.y) * uy) / (ux * ux + uy * uy);
}

/** When the balls part, on those paths. */
export function exitTime(pair: BallCase): number {
  return 2 * closestTime(pair) - approachOf(pair).time;
}

/** See `Obstacle.overlapOf`. Balls with one velocity have always overlapped, and always will. */
export function overlapOf(pair: BallCase): { entry: number; exit: number; closing: number } {
  const { velocity, time } = approachOf(pair);
  const speed = Math.hypot(velocity.x, velocity.y);
  if (speed === 0) return { entry: -Infinity, exit: Infinity, closing: 0 };
  const closing = (closestTime(pair) * speed) / distanceAt(pair, 0) || 0;
  return { entry: time, exit: exitTime(pair), closing };
}

/** The distance between the centres at that time. */
export function distanceAt({ a, b }: BallCase, time: number): number {
  return Math.hypot(b.x - a.x + (b.vx - a.vx) * time, b.y - a.y + (b.vy - a.vy) * time);
}

/** Half the path's length inside the summed circle, in reaches. */
export function halfChord(aim: number): number {
  return Math.sqrt(Math.max(0, 1 - aim * aim));
}
