import type { Body, Dimensions, Vector3 } from "./ball.ts";
import type { Terms } from "./float-terms.ts";
import { Wide } from "./wide.ts";

/** The terms, worked out in double-doubles and then rounded, each with a bound on its error before that. */
export interface WideTerms extends Terms<number> {
  gapError: number;
  closingError: number;
  discriminantError: number;
}

// The bounds are derived in docs/error-bounds.md, under "Double-doubles".
const RELATIVE_ERROR = 2 ** -97;
const FLOAT_ERROR = 2 ** -50;
/** Added to both squares, it outweighs every underflow. */
const LEAST_SQUARE = 2 ** -400;
const LARGEST_SQUARE = 2 ** 400;

// `wideTerms` fills these, and the functions after it go on from what it left.
const [dx, dy, dz] = [new Wide(), new Wide(), new Wide()];
const [ux, uy, uz] = [new Wide(), new Wide(), new Wide()];
const [reach, time, sum] = [new Wide(), new Wide(), new Wide()];
const [gap, closing, speed2] = [new Wide(), new Wide(), new Wide()];

/** Out of range the errors are NaN, which fails every test. */
export function wideTerms(a: Body, b: Body, dimensions: Dimensions): WideTerms {
  load(a, b, dimensions);
  gap.clear().add(1, dx, dx).add(1, dy, dy).add(-1, reach, reach);
  closing.clear().add(1, dx, ux).add(1, dy, uy);
  speed2.clear().add(1, ux, ux).add(1, uy, uy);
  if (dimensions === 3) {
    gap.add(1, dz, dz);
    closing.add(1, dz, uz);
    speed2.add(1, uz, uz);
  }
  sum.clear().add(1, closing, closing).add(-1, speed2, gap);

  const lengths = gap.high + 2 * reach.high * reach.high + LEAST_SQUARE;
  const speeds = speed2.high + LEAST_SQUARE;
  const error = lengths + speeds < LARGEST_SQUARE ? RELATIVE_ERROR : NaN;
  return {
    gap: gap.high,
    closing: closing.high,
    speed2: speed2.high,
    discriminant: sum.high,
    gapError: error * lengths,
    closingError: error * Math.sqrt(lengths * speeds),
    discriminantError: error * lengths * speeds,
  };
}

/** d, u and R, exactly. */
function load(a: Body, b: Body, dimensions: Dimensions): void {
  dx.set(b.x, -a.x);
  dy.set(b.y, -a.y);
  ux.set(a.vx, -b.vx);
  uy.set(a.vy, -b.vy);
  reach.set(a.r, b.r);
  if (dimensions === 2) return;
  dz.set(b.z!, -a.z!);
  uz.set(a.vz!, -b.vz!);
}

/** The verdict, unless it hangs on a term that is within its error of zero. */
export function touchesInWides(
  a: Body,
  b: Body,
  dt: number,
  dimensions: Dimensions,
): boolean | undefined {
  const start = wideTerms(a, b, dimensions);
  if (start.gap < -start.gapError) return true;
  if (start.discriminant < -start.discriminantError) return false;
  if (start.gap > start.gapError && (dt === 0 || start.closing < -start.closingError)) return false;
  if (!(dt * dt < LARGEST_SQUARE)) return undefined;

  // Is the closest approach within the step? Where floats cannot tell, the gap at the end decides.
  const speeds = start.speed2 + LEAST_SQUARE;
  const closingAtEnd = start.closing - start.speed2 * dt;
  const closingError = start.closingError + FLOAT_ERROR * (Math.abs(start.closing) + speeds * dt);
  const crosses =
    start.closing > start.closingError && start.discriminant > start.discriminantError;
  if (crosses && closingAtEnd < -closingError) return true;

  const gapAtEnd = gapAfter(dt);
  const gapError = start.gapError + RELATIVE_ERROR * speeds * dt * dt;
  if (gapAtEnd < -gapError) return true;
  return gapAtEnd > gapError && closingAtEnd > closingError ? false : undefined;
}

function gapAfter(dt: number): number {
  sum.clear().add(1, speed2, time.set(dt, 0));
  return gap.add(1, sum, time).add(-1, closing, time.set(2 * dt, 0)).high;
}

/** A bound on the error of √discriminant, for a pair that touches. */
export function rootError({ discriminant, discriminantError }: WideTerms): number {
  return discriminantError / Math.sqrt(Math.max(discriminant, discriminantError));
}

/** From a's centre to b's at the first touch, for the pair that `wideTerms` was last given. */
export function wideOffset(root: number, dimensions: Dimensions): Vector3 {
  const z = dimensions === 3 ? offsetOn(dz, uz, root) : 0;
  return { x: offsetOn(dx, ux, root), y: offsetOn(dy, uy, root), z };
}

/** The part of d across the path, and then back along the path to the rim. */
function offsetOn(d: Wide, u: Wide, root: number): number {
  const across = sum.clear().add(1, speed2, d).add(-1, closing, u).high;
  return (across + root * u.high) / speed2.high;
}
