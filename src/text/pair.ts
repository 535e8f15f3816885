import type { Body } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";

/** A ball or a sphere as TypeScript source, with every digit. */
export function ballCode({ x, y, z, vx, vy, vz, r }: Body): string {
  return objectCode({ x, y, z, vx, vy, vz, r });
}

/** A ball and what it may meet, a line each, as messages print them. `sweptlab explain` takes two balls back. */
export function pairLines(a: Body, other: Body | Wall, dt: number = 1): string[] {
  const second = "r" in other ? `b = ${ballCode(other)}` : `wall = ${wallCode(other)}`;
  return [`a = ${ballCode(a)}`, `${second}${dt === 1 ? "" : `, dt = ${dt}`}`];
}

export function wallCode({ x1, y1, x2, y2 }: Wall): string {
  return objectCode({ x1, y1, x2, y2 });
}

function objectCode(numbers: Record<string, number | undefined>): string {
  const fields = Object.entries(numbers).filter(([, value]) => value !== undefined);
  return `{ ${fields.map(([name, value]) => `${name}: ${Object.is(value, -0) ? "-0" : value}`).join(", ")} }`;
}
