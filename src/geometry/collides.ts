import type { Ball, Sphere } from "./ball.ts";
import { settleNearTie } from "./near-tie.ts";

// The bound is derived in docs/error-bounds.md, under "The quick verdict".
/** Stands in for a step of length zero. */
const TINY = 2 ** -200;
/** Outweighs TINY, and every underflow. */
const LEAST_SIZE = 2 ** -140;
/** Makes the bound overflow before anything that it bounds. */
const HEADROOM = 8;
const RELATIVE_ERROR = 2 ** -46 / HEADROOM;

/**
 * Whether the centres come within a.r + b.r of each other at some time in [0, dt].
 * Exact for every finite input. A dt of Infinity means "ever".
 */
export function collides(a: Ball, b: Ball, dt: number = 1): boolean {
  try {
    // Spelt out here, these checks are nearly free; in a helper they are not.
    // prettier-ignore
    if (
      typeof a.x === "number" && typeof a.y === "number" && typeof a.r === "number" &&
      typeof b.x === "number" && typeof b.y === "number" && typeof b.r === "number" &&
      typeof a.vx === "number" && typeof a.vy === "number" && a.r >= 0 &&
      typeof b.vx === "number" && typeof b.vy === "number" && b.r >= 0 &&
      typeof dt === "number" && dt >= 0
    ) {
      // Seen from b, a's centre sweeps a segment s, and the balls become one of the summed radius.
      const dx = b.x - a.x;
      const dy = b.y - a.y;
      const sx = (a.vx - b.vx) * dt;
      const sy = (a.vy - b.vy) * dt;
      const reach = a.r + b.r;
      const reach2 = reach * reach;
      const distance2 = dx * dx + dy * dy;
      const step2 = sx * sx + sy * sy + TINY;
      const closing = dx * sx + dy * sy;
      const closingAtEnd = closing - step2;

      // The least of distance² − reach² on the segment, times 2 · step2. The absolute values choose
      // between its start, its end and a point in between, with no branch to mispredict.
      const gapsAtEnds = 2 * (distance2 - reach2 - closing) + step2;
      const least =
        step2 * gapsAtEnds - closing * Math.abs(closing) + closingAtEnd * Math.abs(closingAtEnd);
      const error = (distance2 + reach2 + LEAST_SIZE + step2) * (HEADROOM * step2) * RELATIVE_ERROR;
      if (least > error) return false;
      if (least < -error) return true;
    }
  } catch {
    // A ball is missing. Testing for that first would cost a tenth of the time.
  }
  // Bad input ends here too, and is named: NaN and Infinity fail both comparisons.
  return settleNearTie(a, b, dt);
}

/** As `collides`, in space. It is written out again because `collides` has no room for a third axis. */
export function spheresCollide(a: Sphere, b: Sphere, dt: number = 1): boolean {
  if (hasNumbers(a) && hasNumbers(b) && typeof dt === "number" && dt >= 0) {
    const dx = b.x - a.x;
    const dy = b.y - a.y;
    const dz = b.z - a.z;
    const sx = (a.vx - b.vx) * dt;
    const sy = (a.vy - b.vy) * dt;
    const sz = (a.vz - b.vz) * dt;
    const reach = a.r + b.r;
    const reach2 = reach * reach;
    const distance2 = dx * dx + dy * dy + dz * dz;
    const step2 = sx * sx + sy * sy + sz * sz + TINY;
    const closing = dx * sx + dy * sy + dz * sz;
    const closingAtEnd = closing - step2;

    const gapsAtEnds = 2 * (distance2 - reach2 - closing) + step2;
    const least =
      step2 * gapsAtEnds - closing * Math.abs(closing) + closingAtEnd * Math.abs(closingAtEnd);
    const error = (distance2 + reach2 + LEAST_SIZE + step2) * (HEADROOM * step2) * RELATIVE_ERROR;
    if (least > error) return false;
    if (least < -error) return true;
  }
  return settleNearTie(a, b, dt, 3);
}

function hasNumbers(s: Sphere): boolean {
  // prettier-ignore
  return (
    s !== null && s !== undefined &&
    typeof s.x === "number" && typeof s.y === "number" && typeof s.z === "number" &&
    typeof s.vx === "number" && typeof s.vy === "number" && typeof s.vz === "number" &&
    typeof s.r === "number" && s.r >= 0
  );
}
