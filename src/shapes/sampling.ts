import type { Ball, Sphere } from "../geometry/ball.ts";
import { BALLS } from "./ball/ball.ts";
import type { Shape } from "./kind.ts";
import { pairKindOf } from "./kinds.ts";
import {
  type Outline,
  axesBetween,
  pointsAt,
  signedRoot,
  signedSquare,
  widestGap,
} from "./outline.ts";
import { SPHERES } from "./sphere/sphere.ts";

export type SampledVerdict = "hit" | "clear" | "undecided";

export type Sampler = (a: Shape, b: Shape, dt?: number) => SampledVerdict;

const MOST_INTERVALS = 2 ** 24;

const samplers = new WeakSet<object>();

// The margin is derived in docs/error-bounds.md, under "Sampling".
const RELATIVE_ERROR = 2 ** -48;
const UNDERFLOW_ERROR = 2 ** -500;
const LARGEST_SIZE = 2 ** 500;

/**
 * Exhaustive sampling: looks at any two shapes at `intervals` + 1 evenly spaced instants, ends included.
 * It never contradicts the truth, and says "undecided" where the samples prove nothing.
 */
export function sampling(intervals: number): Sampler {
  checkCount("sampling", "intervals", intervals);
  const sampler: Sampler = (a, b, dt = 1) => {
    const kind = pairKindOf(a, b);
    kind.check(a, b, dt);
    if (kind === BALLS) return sampleBalls(a as Ball, b as Ball, dt, intervals);
    if (kind === SPHERES) return sampleSpheres(a as Sphere, b as Sphere, dt, intervals);
    return sampleOutlines(kind.a.outlineOf(a), kind.b.outlineOf(b), dt, intervals);
  };
  samplers.add(sampler);
  // Charts name a reference. One name for any count keeps that to one sentence for all panels.
  return Object.defineProperty(sampler, "name", { value: "sampling" });
}

export function checkCount(caller: string, what: string, count: number): void {
  if (Number.isInteger(count) && count >= 1 && count <= MOST_INTERVALS) return;
  throw new RangeError(
    `${caller} needs a whole number of ${what} from 1 to ${MOST_INTERVALS}, but got ${count}`,
  );
}

export function isSampler(reference: object): boolean {
  return samplers.has(reference);
}

// As a second opinion this shares no arithmetic with the detectors: it only moves and measures.
function sampleBalls(a: Ball, b: Ball, dt: number, intervals: number): SampledVerdict {
  const size = extent(a, dt) + extent(b, dt);
  if (!(size < LARGEST_SIZE)) return "undecided";
  const margin = RELATIVE_ERROR * size + UNDERFLOW_ERROR;

  const { x: aX, y: aY } = a;
  const { x: bX, y: bY } = b;
  const aStepX = a.vx * dt;
  const aStepY = a.vy * dt;
  const bStepX = b.vx * dt;
  const bStepY = b.vy * dt;
  const stride = 1 / intervals;
  let leastSquare = Infinity;
  for (let instant = 0; instant <= intervals; instant++) {
    const share = instant * stride;
    const x = bX + bStepX * share - (aX + aStepX * share);
    const y = bY + bStepY * share - (aY + aStepY * share);
    const square = x * x + y * y;
    if (square < leastSquare) leastSquare = square;
  }

  const halfX = ((bStepX - aStepX) * stride) / 2;
  const halfY = ((bStepY - aStepY) * stride) / 2;
  return verdictOf(leastSquare, a.r + b.r, halfX * halfX + halfY * halfY, margin);
}

// A third axis in `sampleBalls` would slow every flat sweep.
function sampleSpheres(a: Sphere, b: Sphere, dt: number, intervals: number): SampledVerdict {
  const depth = Math.abs(a.z) + Math.abs(a.vz * dt) + Math.abs(b.z) + Math.abs(b.vz * dt);
  const size = extent(a, dt) + extent(b, dt) + depth;
  if (!(size < LARGEST_SIZE)) return "undecided";
  const margin = RELATIVE_ERROR * size + UNDERFLOW_ERROR;

  const stride = 1 / intervals;
  let leastSquare = Infinity;
  for (let instant = 0; instant <= intervals; instant++) {
    const share = instant * stride;
    const x = b.x + b.vx * dt * share - (a.x + a.vx * dt * share);
    const y = b.y + b.vy * dt * share - (a.y + a.vy * dt * share);
    const z = b.z + b.vz * dt * share - (a.z + a.vz * dt * share);
    leastSquare = Math.min(leastSquare, x * x + y * y + z * z);
  }

  const step = Math.hypot(b.vx * dt - a.vx * dt, b.vy * dt - a.vy * dt, b.vz * dt - a.vz * dt);
  return verdictOf(leastSquare, a.r + b.r, ((step * stride) / 2) ** 2, margin);
}

function sampleOutlines(a: Outline, b: Outline, dt: number, intervals: number): SampledVerdict {
  const size = 2 * (extentOfOutline(a, dt) + extentOfOutline(b, dt));
  if (!(size < LARGEST_SIZE)) return "undecided";
  const margin = RELATIVE_ERROR * size + UNDERFLOW_ERROR;

  const [stride, reach, ux, uy] = [dt / intervals, a.r + b.r, a.vx - b.vx, a.vy - b.vy];
  const half = (Math.hypot(ux, uy) * stride) / 2;
  // A distance is slow to find, and cannot change the verdict while a gap along an axis is this wide.
  const [axes, wide] = [axesBetween(a.points, b.points), Math.hypot(reach, half) + 2 * margin];
  let leastSquare = Infinity;
  for (let instant = 0; instant <= intervals; instant++) {
    const time = instant * stride;
    if (widestGap(axes, ux * time, uy * time) > wide) continue;
    leastSquare = Math.min(leastSquare, signedSquare(pointsAt(a, time), pointsAt(b, time)));
    if (signedRoot(leastSquare) + margin <= reach) break;
  }
  return verdictOf(leastSquare, reach, half * half, margin);
}

function verdictOf(
  leastSquare: number,
  reach: number,
  halfSquare: number,
  margin: number,
): SampledVerdict {
  const least = signedRoot(leastSquare);
  if (least + margin <= reach) return "hit";
  // The closest approach is at most half an interval from a sample.
  const doubtful = Math.sqrt(reach * reach + halfSquare);
  return least - margin > doubtful ? "clear" : "undecided";
}

function extentOfOutline({ points, vx, vy, r }: Outline, dt: number): number {
  return points.reduce((most, { x, y }) => Math.max(most, extent({ x, y, vx, vy, r }, dt)), 0);
}

function extent({ x, y, vx, vy, r }: Ball, dt: number): number {
  return Math.abs(x) + Math.abs(y) + Math.abs(vx * dt) + Math.abs(vy * dt) + r;
}
