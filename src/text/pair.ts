import type { Body } from "../geometry/ball.ts";

/** A ball or a sphere as TypeScript source, with every digit. */
export function ballCode({ x, y, z, vx, vy, vz, r }: Body): string {
  const fields = Object.entries({ x, y, z, vx, vy, vz, r }).filter(
    ([, value]) => value !== undefined,
  );
  return `{ ${fields.map(([name, value]) => `${name}: ${Object.is(value, -0) ? "-0" : value}`).join(", ")} }`;
}

/** A pair as messages print it, and `sweptlab explain` takes it back: a line for each ball. */
export function pairLines(a: Body, b: Body, dt: number = 1): string[] {
  return [`a = ${ballCode(a)}`, `b = ${ballCode(b)}${dt === 1 ? "" : `, dt = ${dt}`}`];
}
