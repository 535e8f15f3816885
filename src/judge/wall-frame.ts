// A ball as seen from its wall, in plain floats: for making cases and describing them, never for ruling.
import type { Ball, Vector } from "../geometry/ball.ts";
import type { Case } from "./case.ts";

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

export function frameOf({ a, b, tip = b }: Case): Frame {
  const length = Math.hypot(tip.x - b.x, tip.y - b.y);
  const [x, y] = length > 0 ? [(tip.x - b.x) / length, (tip.y - b.y) / length] : [1, 0];
  return {
    length,
    along: (a.x - b.x) * x + (a.y - b.y) * y,
    height: (a.y - b.y) * x - (a.x - b.x) * y,
    sliding: a.vx * x + a.vy * y,
    rising: a.vy * x - a.vx * y,
    direction: { x, y },
  };
}

export function endAt(x: number, y: number): Ball {
  return { x, y, vx: 0, vy: 0, r: 0 };
}

/** The ball with each of the wall's ends, as a pair of balls. */
export function endsOf({ a, b, tip = b, dt }: Case): [Case, Case] {
  return [
    { a, b, dt },
    { a, b: tip, dt },
  ];
}

export function withEndsSwapped(pair: Case): Case {
  return { a: pair.a, b: pair.tip!, tip: pair.b, dt: pair.dt };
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
