// How far a pair must be from a tie before a wrong answer is a fault.
import type { Body } from "../geometry/ball.ts";
import {
  type Case,
  type Margins,
  bodiesOf,
  grown,
  numbersIn,
  relativeStep,
  spanOf,
} from "./case.ts";
import { obstacleOf } from "./obstacle.ts";
import { type Settings, inRanges, isSmall } from "./settings.ts";
import { lifted } from "./space.ts";

/** What a short formula loses in single precision: a dozen roundings. */
const FLOAT32_LOSS = 12 * 2 ** -24;
/** Code that works on a grid may be out by this many of its units. */
const GRID_UNITS = 2;
/** On a grid this fine, the code uses fixed point, and so rounds its times to the grid too. */
const FIXED_POINT_GRID = 1 / 256;
/** Sizes beyond these are extreme, unless the user's ranges take them in. */
const EXTREME = { largest: 1e9, smallest: 1e-6, reaches: 1e6 };

/** The margin on the radii of small balls. */
export const SMALL_MARGIN = 0.01;

export function marginsOf(pair: Case, settings: Settings): Margins {
  const { margin, float32, grid } = settings;
  const margins = float32 ? inSinglePrecision(pair, margin) : { radii: margin, step: margin };
  if (isSmall(pair, settings)) margins.radii = Math.max(margins.radii, SMALL_MARGIN);
  if (!grid) return margins;
  const ofTime = grid <= FIXED_POINT_GRID ? (GRID_UNITS * grid) / spanOf(pair.dt) : 0;
  return {
    radii: Math.max(margins.radii, (GRID_UNITS * grid) / (pair.a.r + pair.b.r)),
    step: Math.max(margins.step, Math.min(ofTime, 1)),
  };
}

/**
 * In single precision, a discriminant is a difference of terms as large as the distance squared, so
 * it blurs the summed radius by (distance / summed radius)² roundings. A place or an end point
 * blurs it by its own size.
 */
function inSinglePrecision(pair: Case, margin: number): Margins {
  const { a, b, dt } = pair;
  const reach = a.r + b.r;
  const bodies: Body[] = pair.plane ? [lifted(pair).a, lifted(pair).b] : bodiesOf(pair);
  const step = Math.max(...bodies.map(({ vx, vy, vz = 0 }) => Math.hypot(vx, vy, vz)));
  const place = Math.max(...bodies.map(({ x, y, z = 0 }) => Math.hypot(x, y, z)));
  const distance = Math.max(...bodiesOf(pair).map(({ x, y }) => Math.hypot(x - a.x, y - a.y)));
  const size = place + step * spanOf(dt);
  const blur = (distance / reach) ** 2 + size / reach || Infinity;
  return { radii: Math.max(margin, FLOAT32_LOSS * blur), step: Math.max(margin, FLOAT32_LOSS) };
}

/** Whether the pair starts apart, and keeps its verdict, when radii and step change by the margins. */
export function isRobust(pair: Case, { radii, step }: Margins): boolean {
  const [obstacle, larger] = [obstacleOf(pair), grown(pair, radii)];
  if (obstacle.touches(larger, 0)) return false;
  const mayTouch = obstacle.touches(larger, pair.dt * (1 + step));
  return !mayTouch || (radii < 1 && obstacle.touches(grown(pair, -radii), pair.dt * (1 - step)));
}

/** Whether the pair starts in contact, or within the margin of it. */
export function mayOverlap(pair: Case, { radii }: Margins): boolean {
  return obstacleOf(pair).touches(grown(pair, radii), 0);
}

/** Whether the user asked for the case not to be judged. */
export function isLeftOut(pair: Case, settings: Settings): boolean {
  return (
    (!settings.ends && obstacleOf(pair).turnsOnEnds(pair, marginsOf(pair, settings))) ||
    (!settings.overlaps && mayOverlap(pair, marginsOf(pair, settings)))
  );
}

/** Whether the pair starts in contact even with its radii shrunk by the margin. */
export function startsDeep(pair: Case, { radii }: Margins): boolean {
  return radii < 1 && obstacleOf(pair).touches(grown(pair, -radii), 0);
}

/** For a pair that touches: the times that some change within the margins would make right. */
export function timeLimits(
  pair: Case,
  { radii, step }: Margins,
): [earliest: number, latest: number] {
  const [obstacle, larger] = [obstacleOf(pair), grown(pair, radii)];
  const earliest = obstacle.timeOfImpact(larger, Infinity) ?? 0;
  // A graze is over by the closest approach, which the same blur moves along the path.
  const blur = (radii * (pair.a.r + pair.b.r)) / relativeStep({ ...pair, dt: 1 });
  const graze = obstacle.endOfGraze(larger) + blur;
  const latest = obstacle.timeOfImpact(grown(pair, -radii), Infinity) ?? Math.max(0, graze || 0);
  const slack = step * (pair.dt === Infinity ? latest : pair.dt);
  return [earliest - slack, latest + slack];
}

export function isTimely(pair: Case, time: number, margins: Margins): boolean {
  const [earliest, latest] = timeLimits(pair, margins);
  return time >= earliest && time <= latest;
}

export function isExtreme(pair: Case, settings: Settings): boolean {
  if (inRanges(pair, settings)) return false;
  const { a, b } = pair;
  const size = Math.max(...numbersIn(pair).map(Math.abs));
  const reach = a.r + b.r;
  const step = relativeStep(pair);
  return (
    size > EXTREME.largest ||
    size < EXTREME.smallest ||
    (step > 0 && step < EXTREME.smallest) ||
    (reach > 0 && Math.max(size, step) > EXTREME.reaches * reach)
  );
}
