import type { Ball, Body, Sphere, Vector } from "./ball.ts";
import type { Wall } from "./wall-face.ts";

/** A ball at rest at the origin, except for the fields given. */
export function ball({ x = 0, y = 0, vx = 0, vy = 0, r }: Partial<Ball> & Pick<Ball, "r">): Ball {
  return { x, y, vx, vy, r };
}

/** The five numbers alone. Several times faster than a spread, once a program has spread objects of many shapes. */
export function copyOf({ x, y, vx, vy, r }: Ball): Ball {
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

/** Tells a wall from a ball, and checks neither. A ball may have a field x1 of its own. */
export function isWall(shape: Ball | Wall): shape is Wall {
  const fields: Partial<Ball & Wall> | undefined = shape;
  if (fields?.r !== undefined && fields.x !== undefined) return false;
  return (fields?.x1 ?? fields?.x2) !== undefined;
}

/** With a z alone a body is flat, since that is a game's drawing order. */
export function isSphere(body: Body | undefined): body is Sphere {
  return body?.vz !== undefined && body.z !== undefined;
}

/** The wall's nearest point, in plain floating point. */
export function nearestOnWall({ x, y }: Vector, { x1, y1, x2, y2 }: Wall): Vector {
  const wx = x2 - x1;
  const wy = y2 - y1;
  // A wall of no length gives NaN, and so its first end.
  const share = ((x - x1) * wx + (y - y1) * wy) / (wx * wx + wy * wy);
  if (share >= 1) return { x: x2, y: y2 };
  return share > 0 ? { x: x1 + share * wx, y: y1 + share * wy } : { x: x1, y: y1 };
}
