// Quick answers for two upright boxes, and for a ball against one, which are what games ask most.
// Each is undefined where rounding could have decided, and for bad input.
import type { Ball } from "./ball.ts";
import { type Box, isDisguised } from "./shape.ts";

// The bounds are derived in docs/error-bounds.md, under "Boxes".
const RELATIVE_ERROR = 2 ** -48;
const LEAST_SIZE = 2 ** -300;
const LARGEST_SIZE = 2 ** 300;
const UNDERFLOW_ERROR = 2 ** -900;
/** Nothing is rounded if every input is a whole number of these parts of 1, and the size is under the next. */
const GRID = 16;
const LARGEST_ON_GRID = 2 ** 20;

/**
 * Seen from b, a's centre sweeps a segment, and the boxes become one of the summed size. They miss
 * if there is a gap along x, along y or across the segment.
 */
export function boxesTouch(a: Box, b: Box, dt: number): boolean | undefined {
  if (!isFit(a) || !isFit(b)) return undefined;
  const sx = ((a.vx ?? 0) - (b.vx ?? 0)) * dt;
  const sy = ((a.vy ?? 0) - (b.vy ?? 0)) * dt;
  // These four are twice the offset between the centres, and twice the half sizes.
  const dx = 2 * (b.x - a.x) + (b.w - a.w);
  const dy = 2 * (b.y - a.y) + (b.h - a.h);
  const w = a.w + b.w;
  const h = a.h + b.h;
  const step = Math.abs(sx) + Math.abs(sy);
  const size = Math.abs(dx) + Math.abs(dy) + w + h + step + LEAST_SIZE;
  if (!(size < LARGEST_SIZE)) return undefined;
  const error = RELATIVE_ERROR * size;

  const gapX = Math.abs(dx - sx) - Math.abs(sx) - w;
  const gapY = Math.abs(dy - sy) - Math.abs(sy) - h;
  // One branch that is easy to predict costs less than two that are not.
  if (Number(gapX > error) | Number(gapY > error)) return false;
  const gapAcross = Math.abs(sx * dy - sy * dx) - w * Math.abs(sy) - h * Math.abs(sx);
  if (gapAcross > error * step + UNDERFLOW_ERROR) return false;
  if (gapX < -error && gapY < -error && gapAcross <= -error * step) return true;

  // Tile games tie all the time.
  const isExact = size < LARGEST_ON_GRID && Number.isInteger(dt) && isOnGrid(a) && isOnGrid(b);
  return isExact ? gapX <= 0 && gapY <= 0 && gapAcross <= 0 : undefined;
}

/** For two boxes that touch: when the later of the two gaps closes. NaN if a sum overflows. */
export function boxesTime(a: Box, b: Box): number {
  const alongX = timeToClose(a.x, a.w, b.x, b.w, (a.vx ?? 0) - (b.vx ?? 0));
  return Math.max(alongX, timeToClose(a.y, a.h, b.y, b.h, (a.vy ?? 0) - (b.vy ?? 0)));
}

function timeToClose(
  aLow: number,
  aSize: number,
  bLow: number,
  bSize: number,
  speed: number,
): number {
  const offset = bLow - aLow;
  // The gap may be far smaller than the offset, so the offset's rounding is put back (Knuth's two-sum).
  const part = offset - bLow;
  const lost = bLow - (offset - part) - (aLow + part);
  const gap = offset > 0 ? offset - aSize + lost : -offset - bSize - lost;
  if (!Number.isFinite(gap + speed)) return NaN;
  return gap > 0 ? gap / Math.abs(speed) : 0;
}

/** Unless the centre's path crosses the box, it is nearest at one of its own ends, or beside one corner. */
export function ballTouchesBox(ball: Ball, box: Box, dt: number): boolean | undefined {
  if (!isFit(box) || !hasNumbers(ball)) return undefined;
  const sx = (ball.vx - (box.vx ?? 0)) * dt;
  const sy = (ball.vy - (box.vy ?? 0)) * dt;
  const w = box.w / 2;
  const h = box.h / 2;
  const dx = box.x - ball.x + w;
  const dy = box.y - ball.y + h;
  const step = Math.abs(sx) + Math.abs(sy);
  const size = Math.abs(dx) + Math.abs(dy) + w + h + step + ball.r + LEAST_SIZE;
  if (!(size < LARGEST_SIZE)) return undefined;
  const error = RELATIVE_ERROR * size;

  const gapX = Math.abs(dx - sx / 2) - Math.abs(sx / 2) - w;
  const gapY = Math.abs(dy - sy / 2) - Math.abs(sy / 2) - h;
  if (Number(gapX > ball.r + error) | Number(gapY > ball.r + error)) return false;
  const side = sx * dy - sy * dx;
  const gapAcross = Math.abs(side) - w * Math.abs(sy) - h * Math.abs(sx);
  if (gapX < -error && gapY < -error && gapAcross <= -error * step) return true;

  const cornerX = dx + (side > 0 === sy > 0 ? w : -w);
  const cornerY = dy - (side > 0 === sx > 0 ? h : -h);
  const share = Math.min(Math.max((cornerX * sx + cornerY * sy) / (sx * sx + sy * sy) || 0, 0), 1);
  const least = Math.min(
    squareOutside(dx, dy, w, h),
    squareOutside(dx - sx, dy - sy, w, h),
    squareOutside(cornerX - share * sx, cornerY - share * sy, 0, 0),
  );
  const gap = Math.sqrt(least) - ball.r;
  if (gap < -error) return true;
  const staysOutside = gapX > error || gapY > error || gapAcross > error * step + UNDERFLOW_ERROR;
  return staysOutside && gap > error ? false : undefined;
}

/** The squared distance from the origin to the box with that centre and those half sizes. */
function squareOutside(x: number, y: number, w: number, h: number): number {
  return Math.max(Math.abs(x) - w, 0) ** 2 + Math.max(Math.abs(y) - h, 0) ** 2;
}

/** NaN and Infinity need no test here, since they spoil the size. */
function isFit(box: Box): boolean {
  const { x, y, w, h, vx = 0, vy = 0 } = box;
  // prettier-ignore
  return (
    typeof x === "number" && typeof w === "number" && typeof vx === "number" && w >= 0 &&
    typeof y === "number" && typeof h === "number" && typeof vy === "number" && h >= 0 &&
    !isDisguised(box)
  );
}

function hasNumbers({ x, y, vx, vy, r }: Ball): boolean {
  // prettier-ignore
  return (
    typeof x === "number" && typeof vx === "number" && typeof r === "number" &&
    typeof y === "number" && typeof vy === "number" && r >= 0
  );
}

function isOnGrid({ x, y, w, h, vx = 0, vy = 0 }: Box): boolean {
  // prettier-ignore
  return (
    Number.isInteger(x * GRID) && Number.isInteger(w * GRID) && Number.isInteger(vx * GRID) &&
    Number.isInteger(y * GRID) && Number.isInteger(h * GRID) && Number.isInteger(vy * GRID)
  );
}
