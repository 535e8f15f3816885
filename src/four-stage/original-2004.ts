import type { Ball } from "../geometry/ball.ts";

/** The three faults of the published test. Each is on unless it is set to false. */
export interface Quirks {
  /** Add half a turn to the angle of every left-pointing vector. */
  fold?: boolean;
  /** Take u = b − a, where closing needs a − b. */
  reversedVelocity?: boolean;
  /** Use 3.14 and 6.28 for π and 2π. */
  roundedPi?: boolean;
}

export const QUIRK_NAMES = {
  fold: "negative-angle fold",
  reversedVelocity: "reversed velocity",
  roundedPi: "rounded π",
} as const;

export type Quirk = keyof Quirks;
export const QUIRKS = Object.keys(QUIRK_NAMES) as Quirk[];

/** The switches that leave just these quirks on. */
export function withOnly(on: readonly Quirk[]): Quirks {
  return Object.fromEntries(QUIRKS.map((quirk) => [quirk, on.includes(quirk)]));
}

/** The verdict, with the values computed on the way. Those of later stages are undefined. */
export interface Explanation {
  hit: boolean;
  /** The last stage reached. */
  stage: 1 | 2 | 3 | 4;
  /** The summed radius. */
  R: number;
  /** The distance between the centres. */
  C: number;
  /** The length of the relative step, u. */
  s: number;
  /** The angle that the test gives to d, from a to b, in radians. */
  angleD?: number;
  /** The angle that the test gives to u, in radians. */
  angleU?: number;
  /** How far along the path the closest approach lies. */
  D?: number;
  /** The distance between the centres at the closest approach. */
  F?: number;
  /** How far before the closest approach the rims meet. */
  T?: number;
}

const AS_PUBLISHED: Quirks = {};

/** The four-stage test of 2004 as published, to the last bit, faults and all. The step is 1. */
export function original2004(a: Ball, b: Ball): boolean {
  return explain2004(a, b).hit;
}

/** The 2004 test, telling which stage decided and why. Any of its quirks can be switched off. */
export function explain2004(a: Ball, b: Ball, quirks: Quirks = AS_PUBLISHED): Explanation {
  if (quirks !== AS_PUBLISHED) checkQuirks(quirks);
  const { fold = true, reversedVelocity = true, roundedPi = true } = quirks;
  const R = a.r + b.r;
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const ux = reversedVelocity ? b.vx - a.vx : a.vx - b.vx;
  const uy = reversedVelocity ? b.vy - a.vy : a.vy - b.vy;
  const C = Math.sqrt(dx * dx + dy * dy);
  const s = Math.sqrt(ux * ux + uy * uy);

  // 1. Reach: is the step as long as the gap?
  if (s < C - R) return { hit: false, stage: 1, R, C, s };

  // 2. Direction: are they closing?
  const angleD = angle(dx, dy, fold, roundedPi);
  const angleU = angle(ux, uy, fold, roundedPi);
  const D = C * Math.cos(Math.abs(angleD - angleU));
  if (D <= 0) return { hit: false, stage: 2, R, C, s, angleD, angleU, D };

  // 3. Aim: does the path pass close enough?
  const F = Math.sqrt(C * C - D * D);
  if (F >= R) return { hit: false, stage: 3, R, C, s, angleD, angleU, D, F };

  // 4. Distance: is contact reached in this step?
  const T = Math.sqrt(R * R - F * F);
  return { hit: !(s < D - T), stage: 4, R, C, s, angleD, angleU, D, F, T };
}

function angle(x: number, y: number, fold: boolean, roundedPi: boolean): number {
  const halfTurn = roundedPi ? 3.14 : Math.PI;
  const fullTurn = roundedPi ? 6.28 : 2 * Math.PI;
  const raw = Math.atan2(y, x);
  if (!fold) return raw < 0 ? raw + fullTurn : raw;
  if (x < 0) return raw + halfTurn;
  return y < 0 ? raw + fullTurn : raw;
}

/** A misspelt quirk would silently stay on. */
function checkQuirks(quirks: Quirks): void {
  for (const name in quirks) {
    if (Object.hasOwn(QUIRK_NAMES, name)) continue;
    throw new TypeError(`There is no quirk "${name}". The quirks are ${QUIRKS.join(", ")}.`);
  }
}
