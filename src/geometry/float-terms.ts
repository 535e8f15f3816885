import type { Body, Dimensions } from "./ball.ts";

/**
 * With d from a to b, u = a's velocity − b's, and R the summed radius, the balls touch when
 * speed2 · t² − 2 · closing · t + gap ≤ 0.
 */
export interface Terms<Value> {
  /** |d|² − R²: positive when they start apart. */
  gap: Value;
  /** d · u: positive when they start by getting closer. */
  closing: Value;
  /** |u|² */
  speed2: Value;
  /** closing² − speed2 · gap: negative when the line of the path stays clear. */
  discriminant: Value;
}

export interface FloatTerms extends Terms<number> {
  /** |d|² */
  distance2: number;
  /** R² */
  reach2: number;
}

// The bounds are derived in docs/error-bounds.md, under "The terms".
const RELATIVE_ERROR = 2 ** -50;
const UNDERFLOW_ERROR = 2 ** -800;
const LARGEST_EXACT_TERM = 2 ** 49;

export function floatTerms(a: Body, b: Body, dimensions: Dimensions): FloatTerms {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const dz = dimensions === 3 ? b.z! - a.z! : 0;
  const ux = a.vx - b.vx;
  const uy = a.vy - b.vy;
  const uz = dimensions === 3 ? a.vz! - b.vz! : 0;
  const reach = a.r + b.r;
  const reach2 = reach * reach;
  const distance2 = dx * dx + dy * dy + dz * dz;
  const speed2 = ux * ux + uy * uy + uz * uz;
  // |u|²R² − |u × d|² is the discriminant without its cancellation.
  const x = uy * dz - uz * dy;
  const y = uz * dx - ux * dz;
  const z = ux * dy - uy * dx;
  return {
    gap: distance2 - reach2,
    closing: dx * ux + dy * uy + dz * uz,
    speed2,
    discriminant: speed2 * reach2 - (x * x + y * y + z * z),
    distance2,
    reach2,
  };
}

export function gapError({ distance2, reach2 }: FloatTerms): number {
  return RELATIVE_ERROR * (distance2 + reach2) + UNDERFLOW_ERROR;
}

export function closingError({ distance2, speed2 }: FloatTerms): number {
  return (
    RELATIVE_ERROR * Math.sqrt(distance2 + UNDERFLOW_ERROR) * Math.sqrt(speed2 + UNDERFLOW_ERROR)
  );
}

/** The terms of whole and half numbers of a game's size, which floats hold without any rounding. */
export function gridTerms(a: Body, b: Body, dimensions: Dimensions): FloatTerms | undefined {
  if (!onGrid(a, dimensions) || !onGrid(b, dimensions)) return undefined;
  const terms = floatTerms(a, b, dimensions);
  const size = terms.distance2 + (terms.speed2 + 1) * (terms.reach2 + 1);
  return size < LARGEST_EXACT_TERM ? terms : undefined;
}

function onGrid(body: Body, dimensions: Dimensions): boolean {
  return (
    Number.isInteger(2 * body.x) &&
    Number.isInteger(2 * body.y) &&
    Number.isInteger(2 * body.vx) &&
    Number.isInteger(2 * body.vy) &&
    Number.isInteger(2 * body.r) &&
    (dimensions === 2 || (Number.isInteger(2 * body.z!) && Number.isInteger(2 * body.vz!)))
  );
}
