import type { Body, Dimensions, Vector, Vector3 } from "./ball.ts";
import { taxicab } from "./clearance.ts";
import { exactTerms, firstTouchFraction } from "./exact-terms.ts";
import { SPARE_BITS, direction, divide, scaledRoot, shifted } from "./integers.ts";
import { wideTime } from "./time-of-impact.ts";
import { rootError, wideOffset, wideTerms } from "./wide-terms.ts";

/** In space, both have a z as well. */
interface Place {
  point: Vector;
  normal: Vector;
}

// Derived in docs/error-bounds.md, under "The point and the normal".
/** How many contact distances away a ball may start before the time's error spoils the normal. */
const FARTHEST_START = 512;
const SMALLEST_SAFE = 2 ** -500;
const WIDE_NORMAL_ERROR = 2 ** -32;

/** Where a pair first touches, from the cheapest stage that is accurate enough. */
export function placeOfTouch(
  a: Body,
  b: Body,
  time: number,
  startsApart: boolean,
  dimensions: Dimensions,
): Place {
  const timeUnderflows = startsApart && time < SMALLEST_SAFE;
  return (
    (!timeUnderflows && placeInFloats(a, b, time, dimensions)) ||
    placeInWides(a, b, dimensions) ||
    placeInIntegers(a, b, dimensions)
  );
}

function placeInFloats(a: Body, b: Body, time: number, dimensions: Dimensions): Place | undefined {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const dz = dimensions === 3 ? b.z! - a.z! : 0;
  const x = dx - (a.vx - b.vx) * time;
  const y = dy - (a.vy - b.vy) * time;
  const z = dimensions === 3 ? dz - (a.vz! - b.vz!) * time : 0;
  const length = Math.sqrt(x * x + y * y + z * z);
  const reach = a.r + b.r;
  const accurate =
    length > SMALLEST_SAFE &&
    length * FARTHEST_START > taxicab(dx, dy, dz) &&
    length + reach < Infinity;
  return accurate ? placeFrom(a, time, { x, y, z }, a.r / reach, dimensions) : undefined;
}

function placeInWides(a: Body, b: Body, dimensions: Dimensions): Place | undefined {
  const terms = wideTerms(a, b, dimensions);
  const time = wideTime(terms);
  const reach = a.r + b.r;
  const accurate = rootError(terms) < WIDE_NORMAL_ERROR * Math.sqrt(terms.speed2) * reach;
  if (time === undefined || !accurate) return undefined;
  const offset = wideOffset(Math.sqrt(Math.max(terms.discriminant, 0)), dimensions);
  // The time's error moves the slower ball less: a bullet's target, often not at all.
  return speedOf(a, dimensions) <= speedOf(b, dimensions)
    ? placeFrom(a, time, offset, a.r / reach, dimensions)
    : placeFrom(b, time, offset, -b.r / reach, dimensions);
}

function speedOf(body: Body, dimensions: Dimensions): number {
  return taxicab(body.vx, body.vy, dimensions === 3 ? body.vz! : 0);
}

/** The point is a share of the offset away from the body's centre at that time, unless that overflows. */
function placeFrom(
  body: Body,
  time: number,
  { x, y, z }: Vector3,
  share: number,
  dimensions: Dimensions,
): Place | undefined {
  const length = Math.sqrt(x * x + y * y + z * z);
  const pointX = body.x + body.vx * time + x * share;
  const pointY = body.y + body.vy * time + y * share;
  const pointZ = dimensions === 3 ? body.z! + body.vz! * time + z * share : 0;
  if (!Number.isFinite(pointX + pointY + pointZ)) return undefined;
  return {
    point: vector(pointX, pointY, pointZ, dimensions),
    normal: vector(x / length, y / length, z / length, dimensions),
  };
}

function vector(x: number, y: number, z: number, dimensions: Dimensions): Vector | Vector3 {
  return dimensions === 3 ? { x, y, z } : { x, y };
}

function placeInIntegers(a: Body, b: Body, dimensions: Dimensions): Place {
  const terms = exactTerms(a, b, dimensions);
  const { bits, d, u, reach, closing, speed2 } = terms;

  // From a's centre to b's at the touch, as offset / divisor: across u, and along it.
  let [offset, divisor] = [d, 1n];
  if (terms.gap > 0n) {
    const along = scaledRoot(terms.discriminant);
    offset = u.map((each, at) => ((speed2 * d[at]! - closing * each) << SPARE_BITS) + along * each);
    divisor = speed2 << SPARE_BITS;
  }

  const [elapsed, per] = firstTouchFraction(terms);
  const shareDivisor = divisor * (reach || 1n);
  const [position, velocity] = [
    [a.x, a.y, a.z!],
    [a.vx, a.vy, a.vz!],
  ];
  const point = offset.map((each, at) => {
    const centre = shifted(position[at]!, bits) * per + shifted(velocity[at]!, bits) * elapsed;
    const toRim = each * shifted(a.r, bits) * per;
    return divide(centre * shareDivisor + toRim, (per * shareDivisor) << BigInt(bits));
  });
  const normal = direction(offset) ?? direction(u) ?? [1, 0, 0];
  return {
    point: vector(point[0]!, point[1]!, point[2]!, dimensions),
    normal: vector(normal[0]!, normal[1]!, normal[2]!, dimensions),
  };
}
