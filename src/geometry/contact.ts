import type { Ball, Vector } from "./ball.ts";
import { exactTerms, firstTouchFraction, scaledRoot } from "./exact-terms.ts";
import { SPARE_BITS, divide, shifted } from "./integers.ts";
import { type Start, isTangent, startOf, startsClosing } from "./start.ts";
import { timeOfImpact } from "./time-of-impact.ts";

export interface Contact {
  /** As `timeOfImpact` gives it. */
  time: number;
  /** Where the rims meet. In an overlap, the point that divides the centres as a.r to b.r. */
  point: Vector;
  /**
   * The unit vector from a's centre to b's. If the centres coincide, the direction of a's velocity
   * relative to b, or (1, 0) if there is none.
   */
  normal: Vector;
  /** How the pair stood at time 0. Exact. */
  start: Start;
  /** Whether the centres are getting closer at the touch; not so for a tangent. Exact. */
  closing: boolean;
}

type Place = Pick<Contact, "point" | "normal">;

// Derived in docs/error-bounds.md, under "The point and the normal".
/** How many contact distances away a ball may start before the time's error spoils the normal. */
const FARTHEST_START = 512;
const SMALLEST_SAFE = 2 ** -500;

/** The first touch within [0, dt], or null exactly when `collides` is false. */
export function contact(a: Ball, b: Ball, dt: number = 1): Contact | null {
  const time = timeOfImpact(a, b, dt);
  if (time === null) return null;
  const start = startOf(a, b);
  const apart = start === "apart";
  const closing = apart ? !isTangent(a, b, dt) : startsClosing(a, b);
  const timeUnderflows = apart && time < SMALLEST_SAFE;
  const { point, normal } = (!timeUnderflows && placeInFloats(a, b, time)) || placeInIntegers(a, b);
  return { time, point, normal, start, closing };
}

function placeInFloats(a: Ball, b: Ball, time: number): Place | undefined {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const x = dx - (a.vx - b.vx) * time;
  const y = dy - (a.vy - b.vy) * time;
  const length = Math.sqrt(x * x + y * y);
  const reach = a.r + b.r;
  const share = a.r / reach;
  const point = { x: a.x + a.vx * time + x * share, y: a.y + a.vy * time + y * share };
  const accurate =
    length > SMALLEST_SAFE &&
    length * FARTHEST_START > Math.abs(dx) + Math.abs(dy) &&
    Number.isFinite(point.x + point.y + length + reach);
  return accurate ? { point, normal: { x: x / length, y: y / length } } : undefined;
}

function placeInIntegers(a: Ball, b: Ball): Place {
  const terms = exactTerms(a, b);
  const { bits, ux, uy, reach } = terms;

  // From a's centre to b's at the touch, as (x, y) / divisor: along u, and across it.
  let [x, y, divisor] = [terms.dx, terms.dy, 1n];
  if (terms.gap > 0n) {
    const along = scaledRoot(terms);
    const across = terms.cross << SPARE_BITS;
    [x, y] = [along * ux - across * uy, along * uy + across * ux];
    divisor = terms.speed2 << SPARE_BITS;
  }

  const [elapsed, per] = firstTouchFraction(terms);
  const shareDivisor = divisor * (reach || 1n);
  const coordinate = (position: number, velocity: number, offset: bigint): number => {
    const centre = shifted(position, bits) * per + shifted(velocity, bits) * elapsed;
    const toRim = offset * shifted(a.r, bits) * per;
    return divide(centre * shareDivisor + toRim, (per * shareDivisor) << BigInt(bits));
  };
  return {
    point: { x: coordinate(a.x, a.vx, x), y: coordinate(a.y, a.vy, y) },
    normal: direction(x, y) ?? direction(ux, uy) ?? { x: 1, y: 0 },
  };
}

function direction(x: bigint, y: bigint): Vector | undefined {
  const size = (x < 0n ? -x : x) + (y < 0n ? -y : y);
  if (size === 0n) return undefined;
  const [scaledX, scaledY] = [divide(x, size), divide(y, size)];
  const length = Math.hypot(scaledX, scaledY);
  return { x: scaledX / length, y: scaledY / length };
}
