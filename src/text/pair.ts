import type { Ball } from "../geometry/ball.ts";

/** The ball as TypeScript source, with every digit. */
export function ballCode({ x, y, vx, vy, r }: Ball): string {
  const fields = Object.entries({ x, y, vx, vy, r });
  return `{ ${fields.map(([name, value]) => `${name}: ${Object.is(value, -0) ? "-0" : value}`).join(", ")} }`;
}

/** A pair as messages print it, a line for each ball. */
export function pairLines(a: Ball, b: Ball, dt: number = 1): string[] {
  return [`a = ${ballCode(a)}`, `b = ${ballCode(b)}${dt === 1 ? "" : `, dt = ${dt}`}`];
}
