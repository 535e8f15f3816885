import { type Ball, checkPair } from "./ball.ts";
import { isWall, nearestOnWall } from "./build.ts";
import type { Wall } from "./wall-face.ts";
import { checkBallAndWall } from "./wall.ts";

export type SampledVerdict = "hit" | "clear" | "undecided";

export type Sampler = (a: Ball, b: Ball | Wall, dt?: number) => SampledVerdict;

const MOST_INTERVALS = 2 ** 24;

// The margin is derived in docs/error-bounds.md, under "Sampling".
const RELATIVE_ERROR = 2 ** -48;
const UNDERFLOW_ERROR = 2 ** -500;
const LARGEST_SIZE = 2 ** 500;

/**
 * Exhaustive sampling: looks at two balls, or a ball and a wall, at `intervals` + 1 evenly spaced instants, ends included.
 * It never contradicts the truth, and says "undecided" where the samples prove nothing.
 */
export function sampling(intervals: number): Sampler {
  if (!Number.isInteger(intervals) || intervals < 1 || intervals > MOST_INTERVALS) {
    throw new RangeError(
      `sampling needs a whole number of intervals from 1 to ${MOST_INTERVALS}, but got ${intervals}`,
    );
  }
  return (a, b, dt = 1) =>
    isWall(b) ? sampleWall(a, b, dt, intervals) : sampleBalls(a, b, dt, intervals);
}

// As a second opinion this shares no arithmetic with the detectors: it only moves and measures.
function sampleBalls(a: Ball, b: Ball, dt: number, intervals: number): SampledVerdict {
  checkPair(a, b, dt);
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

function sampleWall(ball: Ball, wall: Wall, dt: number, intervals: number): SampledVerdict {
  checkBallAndWall(ball, wall, dt);
  const { x1, y1, x2, y2 } = wall;
  const size = extent(ball, dt) + Math.abs(x1) + Math.abs(y1) + Math.abs(x2) + Math.abs(y2);
  if (!(size < LARGEST_SIZE)) return "undecided";
  const margin = RELATIVE_ERROR * size + UNDERFLOW_ERROR;

  const stepX = ball.vx * dt;
  const stepY = ball.vy * dt;
  const stride = 1 / intervals;
  let leastSquare = Infinity;
  for (let instant = 0; instant <= intervals; instant++) {
    const share = instant * stride;
    const centre = { x: ball.x + stepX * share, y: ball.y + stepY * share };
    const nearest = nearestOnWall(centre, wall);
    const x = nearest.x - centre.x;
    const y = nearest.y - centre.y;
    const square = x * x + y * y;
    if (square < leastSquare) leastSquare = square;
  }

  const halfX = (stepX * stride) / 2;
  const halfY = (stepY * stride) / 2;
  return verdictOf(leastSquare, ball.r, halfX * halfX + halfY * halfY, margin);
}

function verdictOf(
  leastSquare: number,
  reach: number,
  halfSquare: number,
  margin: number,
): SampledVerdict {
  const least = Math.sqrt(leastSquare);
  if (least + margin <= reach) return "hit";
  // The closest approach is at most half an interval from a sample.
  const doubtful = Math.sqrt(reach * reach + halfSquare);
  return least - margin > doubtful ? "clear" : "undecided";
}

function extent({ x, y, vx, vy, r }: Ball, dt: number): number {
  return Math.abs(x) + Math.abs(y) + Math.abs(vx * dt) + Math.abs(vy * dt) + r;
}
