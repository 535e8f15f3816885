import type { Ball, Sphere, Vector } from "./ball.ts";

/** A ball at rest at the origin, except for the fields given. */
export function ball({ x = 0, y = 0, vx = 0, vy = 0, r }: Partial<Ball> & Pick<Ball, "r">): Ball {
  return { x, y, vx, vy, r };
}

/** The vector of that length and direction. Multiples of 90° lie exactly on an axis. */
export function polar(length: number, degrees: number): Vector {
  const radians = (degrees * Math.PI) / 180;
  const turn = Math.abs(degrees % 180);
  // Adding 0 turns −0 into 0, which atan2 would tell apart.
  return {
    x: turn === 90 ? 0 : length * Math.cos(radians) + 0,
    y: turn === 0 ? 0 : length * Math.sin(radians) + 0,
  };
}

/** The ball as it will be after that time. */
export function moved({ x, y, vx, vy, r }: Ball, time: number): Ball {
  return { x: x + vx * time, y: y + vy * time, vx, vy, r };
}

/** With a z alone a body is flat, since that is a game's drawing order. */
export function isSphere(shape: object | undefined): shape is Sphere {
  const body: Partial<Sphere> | undefined = shape;
  return body?.vz !== undefined && body.z !== undefined;
}
