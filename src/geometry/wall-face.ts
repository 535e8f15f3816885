// A ball can touch a wall only inside the strip within r of the wall's line. Where it first is in
// that strip, it is either beside the face, and touches, or beyond one end, the only part that it can reach first.
import type { Ball } from "./ball.ts";
import type { Contact } from "./contact.ts";
import {
  SPARE_BITS,
  abs,
  direction,
  divide,
  fractionBits,
  scaledRoot,
  shifted,
  wholeNumbers,
} from "./integers.ts";
import { startAt } from "./start.ts";

/** A segment at rest, from (x1, y1) to (x2, y2), with no thickness. */
export interface Wall {
  x1: number;
  y1: number;
  x2: number;
  y2: number;
}

/** A touch on the face, no touch at all, or the end that decides. */
type Finding = Contact | null | "end 1" | "end 2";

// The bounds are derived in docs/error-bounds.md, under "Walls".
const RELATIVE_ERROR = 2 ** -49;
const UNDERFLOW_ERROR = 2 ** -400;
/** The gap and the approach must outweigh their errors by this much, for the sake of the time. */
const LEAST_ACCURACY = 2 ** 40;
/** Twice the time's error. */
const MARGIN = 2 ** -39;
const LEAST_LENGTH = 2 ** -200;
const LARGEST_SIZE = 2 ** 200;

/** Undefined where rounding could have decided, or would spoil the time. */
export function faceInFloats(ball: Ball, wall: Wall, dt: number): Finding | undefined {
  const { vx, vy, r } = ball;
  const wx = wall.x2 - wall.x1;
  const wy = wall.y2 - wall.y1;
  const ex = ball.x - wall.x1;
  const ey = ball.y - wall.y1;
  const length = Math.sqrt(wx * wx + wy * wy);
  const size = Math.abs(ex) + Math.abs(ey) + length;
  const speed = Math.abs(vx) + Math.abs(vy);
  if (!(length > LEAST_LENGTH && size + speed + r < LARGEST_SIZE)) return undefined;

  // Measured along the wall and across it.
  const tx = wx / length;
  const ty = wy / length;
  const along = tx * ex + ty * ey;
  const height = tx * ey - ty * ex;
  const side = height < 0 ? -1 : 1;
  const gap = side * height - r;
  const approach = side * (ty * vx - tx * vy);
  const gapError = RELATIVE_ERROR * (Math.abs(tx * ey) + Math.abs(ty * ex)) + UNDERFLOW_ERROR;
  const approachError = RELATIVE_ERROR * (Math.abs(tx * vy) + Math.abs(ty * vx)) + UNDERFLOW_ERROR;

  const fastest = approach + approachError;
  if (gap - gapError > (fastest > 0 ? fastest * dt : 0)) return null;
  const range = r + speed * dt;
  if (Math.max(-along, along - length) > range + MARGIN * (size + range)) return null;

  const apart = gap > 0;
  const certain = apart
    ? gap > LEAST_ACCURACY * gapError && approach > LEAST_ACCURACY * approachError
    : gap < -gapError;
  if (!certain) return undefined;
  const time = apart ? gap / approach : 0;
  const foot = along + (tx * vx + ty * vy) * time;
  const margin = MARGIN * (size + speed * time);
  if (foot < -margin) return "end 1";
  if (foot > length + margin) return "end 2";

  const onFace = foot > margin && foot < length - margin && time + MARGIN * time <= dt;
  if (!(onFace && side * height > gapError && Math.abs(approach) > approachError)) return undefined;
  return {
    time,
    point: { x: wall.x1 + tx * foot, y: wall.y1 + ty * foot },
    // Adding 0 turns −0 into 0.
    normal: { x: side * ty + 0, y: -side * tx + 0 },
    start: apart ? "apart" : "overlapping",
    closing: approach > 0,
  };
}

type Numbers = [bigint, bigint, bigint, bigint, bigint, bigint, bigint, bigint, bigint];

/** The same steps, exactly. Each length along or across the wall is here multiplied by the wall's length. */
export function faceInIntegers(ball: Ball, wall: Wall, dt: number): Finding {
  const numbers = [ball.x, ball.y, ball.vx, ball.vy, ball.r, wall.x1, wall.y1, wall.x2, wall.y2];
  const { bits, whole } = wholeNumbers(numbers);
  const [x, y, vx, vy, r, x1, y1, x2, y2] = whole as Numbers;
  const [wx, wy, ex, ey] = [x2 - x1, y2 - y1, x - x1, y - y1];
  const length2 = wx * wx + wy * wy;
  const height = wx * ey - wy * ex;
  const rising = wx * vy - wy * vx;
  // A centre on the line counts as coming from where its velocity says.
  const side = (height || -rising) < 0n ? -1n : 1n;
  const approach = -side * rising;
  const gap = height * height - r * r * length2;

  // The time, and the foot's share of the wall as foot / per.
  let [time, foot, per] = [0, wx * ex + wy * ey, length2];
  if (gap <= 0n) {
    if (foot < 0n) return "end 1";
    if (foot > length2) return "end 2";
  } else {
    if (approach <= 0n) return null;
    if (dt < Infinity) {
      const dtBits = fractionBits(dt);
      const heightAtEnd = (abs(height) << BigInt(dtBits)) - approach * shifted(dt, dtBits);
      if (isBelow(r << BigInt(dtBits), length2, heightAtEnd)) return null;
    }
    // The share is (crossing − drift / length) / approach.
    const crossing = side * (vx * ey - vy * ex);
    const drift = r * (wx * vx + wy * vy);
    if (isBelow(crossing, length2, drift)) return "end 1";
    if (isBelow(approach - crossing, length2, -drift)) return "end 2";
    const elapsed = gap << SPARE_BITS;
    const divisor = ((abs(height) << SPARE_BITS) + r * scaledRoot(length2)) * approach;
    time = divide(elapsed, divisor);
    [foot, per] = [foot * divisor + (wx * vx + wy * vy) * elapsed, length2 * divisor];
    // The rounded length must not carry the point off the wall.
    foot = foot < 0n ? 0n : foot > per ? per : foot;
  }

  const unit = per << BigInt(bits);
  const [normalX, normalY] = direction([side * wy, -side * wx])!;
  return {
    time: Math.min(time, dt),
    point: { x: divide(x1 * per + wx * foot, unit), y: divide(y1 * per + wy * foot, unit) },
    normal: { x: normalX!, y: normalY! },
    start: startAt(gap),
    closing: approach > 0n && height !== 0n,
  };
}

/** Whether factor · √square < limit. Squaring each side, with its sign kept, keeps their order. */
function isBelow(factor: bigint, square: bigint, limit: bigint): boolean {
  return factor * abs(factor) * square < limit * abs(limit);
}
