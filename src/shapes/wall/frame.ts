// A ball as seen from its wall, in plain floats: for making cases and describing them, never for ruling.
import type { Ball, Vector } from "../../geometry/ball.ts";
import type { Wall } from "../../geometry/wall-face.ts";
import type { BallCase } from "../ball/ball.ts";
import type { Case } from "../case.ts";

export type WallCase = Case<Ball, Wall>;

/** Lengths run from the wall's first end: along it, and across it to the left. */
export interface Frame {
  length: number;
  along: number;
  height: number;
  /** The rates at which those two grow. */
  sliding: number;
  rising: number;
  /** The unit vector from the first end to the second. */
  direction: Vector;
}

export function frameOf({ a, b: { x1, y1, x2, y2 } }: WallCase): Frame {
  const length = Math.hypot(x2 - x1, y2 - y1);
  const [x, y] = length > 0 ? [(x2 - x1) / length, (y2 - y1) / length] : [1, 0];
  return {
    length,
    along: (a.x - x1) * x + (a.y - y1) * y,
    height: (a.y - y1) * x - (a.x - x1) * y,
    sliding: a.vx * x + a.vy * y,
    rising: a.vy * x - a.vx * y,
    direction: { x, y },
  };
}

/** The ball with each of the wall's ends, as a pair of balls. */
export function endsOf({ a, b: { x1, y1, x2, y2 }, dt }: WallCase): [BallCase, BallCase] {
  const against = (x: number, y: number): BallCase => ({ a, b: { x, y, vx: 0, vy: 0, r: 0 }, dt });
  return [against(x1, y1), against(x2, y2)];
}

export function withEndsSwapped({ a, b: { x1, y1, x2, y2 }, dt }: WallCase): WallCase {
  return { a, b: { x1: x2, y1: y2, x2: x1, y2: y1 }, dt };
}

/** When the ball first touches the wall's endless line: 0 if it does at the start, Infinity if never. */
export function timeToLine({ height, rising }: Frame, radius: number): number {
  if (Math.abs(height) <= radius) return 0;
  return height * rising < 0 ? (Math.abs(height) - radius) / Math.abs(rising) : Infinity;
}

/** The foot of the ball's centre on that line: 0 at the first end, and 1 at the second. */
export function placeAt({ along, sliding, length }: Frame, time: number): number {
  return (along + sliding * time) / length;
}
