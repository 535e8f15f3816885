import type { Ball, Vector } from "../../geometry/ball.ts";
import { moved, polar } from "../../geometry/build.ts";

/** One way of taking hold of a ball. Lengths are in the scene's units. */
export interface Grip {
  name: string;
  /** The point that it stands for. */
  anchor(ball: Ball, dt: number): Vector;
  /** What moving that point by `by` adds to the ball's fields. */
  drag(by: Vector, ball: Ball, dt: number): Partial<Ball>;
  /** The same for an arrow key, where that differs. */
  nudge?(by: Vector): Partial<Ball>;
}

export const GRIPS: Grip[] = [
  { name: "position", anchor: (ball) => ball, drag: (by) => by },
  {
    name: "velocity",
    anchor: moved,
    drag: ({ x, y }, _, dt) => ({ vx: x / (dt || 1), vy: y / (dt || 1) }),
  },
  {
    name: "radius",
    anchor: (ball) => ({
      x: ball.x + ball.r * outward(ball).x,
      y: ball.y + ball.r * outward(ball).y,
    }),
    drag: ({ x, y }, ball) => ({ r: x * outward(ball).x + y * outward(ball).y }),
    nudge: ({ x, y }) => ({ r: x + y }),
  },
];

/** Behind the ball, clear of its arrow. */
function outward({ vx, vy }: Ball): Vector {
  return polar(1, headingOf(vx, vy) + 135);
}

function headingOf(x: number, y: number): number {
  return (Math.atan2(y, x) * 180) / Math.PI;
}

/** In pixels: a finger's width. */
export const SMALLEST_GRIP = 28;
const TURNS = [0, 45, -45, 90, -90, 135, -135, 180];

/**
 * The spot for a handle, in pixels: its anchor, or if that is taken, the nearest free one, by
 * preference straight out from its ball's centre.
 */
export function freeSpot(
  anchor: Vector,
  centre: Vector,
  isFree: (spot: Vector) => boolean,
): Vector {
  const [x, y] = [anchor.x - centre.x, anchor.y - centre.y];
  const spots = [0, 0.25, 0.5, 0.75, 1.01, 1.5, 2, 3].flatMap((grips) =>
    (grips < 1 ? [0] : TURNS).map((turn) => {
      const offset = polar(grips * SMALLEST_GRIP, headingOf(x, y) + turn);
      return { x: anchor.x + offset.x, y: anchor.y + offset.y };
    }),
  );
  return spots.find(isFree) ?? anchor;
}
