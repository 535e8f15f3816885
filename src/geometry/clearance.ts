import type { Body, Dimensions } from "./ball.ts";

// The bound is derived in docs/error-bounds.md, under "The clearance".
const RELATIVE_ERROR = 2 ** -48;
const UNDERFLOW_ERROR = 2 ** -400;
const LARGEST_SIZE = 2 ** 500;
/** Keeps a step of length zero from dividing by zero. */
const NEVER_ZERO = 2 ** -1000;

/**
 * The least gap between the two rims during the step: positive if they certainly stay clear,
 * negative if they certainly overlap, and 0 if rounding could have decided the sign.
 */
export function clearance(a: Body, b: Body, dt: number, dimensions: Dimensions = 2): number {
  // Seen from b, a's centre sweeps a segment, and the two balls become one of the summed radius.
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const dz = dimensions === 3 ? b.z! - a.z! : 0;
  const sx = (a.vx - b.vx) * dt;
  const sy = (a.vy - b.vy) * dt;
  const sz = dimensions === 3 ? (a.vz! - b.vz!) * dt : 0;
  const reach = a.r + b.r;

  // The segment's closest point. The clamp to [0, 1] avoids a branch that no processor predicts.
  const along = (dx * sx + dy * sy + dz * sz) / (sx * sx + sy * sy + sz * sz + NEVER_ZERO);
  const share = (Math.abs(along) - Math.abs(along - 1) + 1) * 0.5;
  const x = dx - share * sx;
  const y = dy - share * sy;
  const z = dz - share * sz;
  const gap = Math.sqrt(x * x + y * y + z * z) - reach;

  const size = taxicab(dx, dy, dz) + taxicab(sx, sy, sz) + reach;
  return Math.abs(gap) > errorAt(size) ? gap : 0;
}

function errorAt(size: number): number {
  return size < LARGEST_SIZE ? RELATIVE_ERROR * size + UNDERFLOW_ERROR : Infinity;
}

/** A time by which the closest approach is certainly over, so that a longer step adds nothing. */
export function horizon(a: Body, b: Body, dimensions: Dimensions): number {
  const dz = dimensions === 3 ? b.z! - a.z! : 0;
  const uz = dimensions === 3 ? a.vz! - b.vz! : 0;
  const distance = taxicab(b.x - a.x, b.y - a.y, dz);
  const speed = taxicab(a.vx - b.vx, a.vy - b.vy, uz);
  // A speed that overflows says nothing of the time.
  return speed === Infinity ? Infinity : speed && (2 * distance) / speed + NEVER_ZERO;
}

/** Between a vector's length and √3 times that, with no square to underflow. */
export function taxicab(x: number, y: number, z: number): number {
  return Math.abs(x) + Math.abs(y) + Math.abs(z);
}
