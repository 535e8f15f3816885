import type { Ball, Vector } from "../geometry/ball.ts";
import { polar } from "../geometry/build.ts";

/** One way of taking hold of a ball. Lengths are in the scene's units. */
export interface Grip {
  name: string;
  /** Where the handle sits. `clear` is how far from the centre it must be to be told apart. */
  place(ball: Ball, clear: number): Vector;
  /** The fields that a drag from one point to another gives the ball, as it was at the start. */
  drag(ball: Ball, from: Vector, to: Vector): Partial<Ball>;
  nudge(ball: Ball, step: Vector): Partial<Ball>;
}

export const GRIPS: Grip[] = [
  {
    name: "position",
    place: (ball) => ball,
    drag: ({ x, y }, from, to) => ({ x: x + to.x - from.x, y: y + to.y - from.y }),
    nudge: ({ x, y }, step) => ({ x: x + step.x, y: y + step.y }),
  },
  {
    name: "radius",
    place: (ball, clear) => beside(ball, Math.max(ball.r, clear), 135),
    drag: ({ x, y }, _, to) => ({ r: Math.hypot(to.x - x, to.y - y) }),
    nudge: ({ r }, step) => ({ r: r + step.x + step.y }),
  },
  {
    name: "velocity",
    place: (ball, clear) => beside(ball, Math.max(Math.hypot(ball.vx, ball.vy), clear), 0),
    drag: ({ x, y }, _, to) => ({ vx: to.x - x, vy: to.y - y }),
    nudge: ({ vx, vy }, step) => ({ vx: vx + step.x, vy: vy + step.y }),
  },
];

/** The point at that distance from the centre, and that many degrees off the ball's heading. */
function beside({ x, y, vx, vy }: Ball, distance: number, degrees: number): Vector {
  const offset = polar(distance, (Math.atan2(vy, vx) * 180) / Math.PI + degrees);
  return { x: x + offset.x, y: y + offset.y };
}
