// How far a pair must be from a tie before a wrong answer is a fault.
import type { Sphere } from "../geometry/ball.ts";
import { isSphere } from "../geometry/build.ts";
import {
  exampleOf,
  kindOfCase,
  numbersIn,
  outlinesOf,
  reachOf,
  relativeStep,
  timeWithin,
  touchesWithin,
  turnsOnEnds,
} from "../shapes/ask.ts";
import { type Case, type Margins, shapesIn, spanOf } from "../shapes/case.ts";
import { grown } from "../shapes/moves.ts";
import { centreOf } from "../shapes/outline.ts";
import { type Settings, inRanges, isSmall, keepsStill } from "./settings.ts";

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
    radii: Math.max(margins.radii, (GRID_UNITS * grid) / reachOf(pair)),
    step: Math.max(margins.step, Math.min(ofTime, 1)),
  };
}

/**
 * In single precision, a discriminant is a difference of terms as large as the distance squared, so
 * it blurs the summed radius by (distance / summed radius)² roundings. A place or an end point
 * blurs it by its own size.
 */
function inSinglePrecision(pair: Case, margin: number): Margins {
  const [{ dt }, reach, outlines] = [pair, reachOf(pair), outlinesOf(pair)];
  // Lifting into a plane through the origin keeps these lengths, but a log's spheres may lie anywhere.
  const bodies: Partial<Sphere>[] = pair.plane
    ? shapesIn(exampleOf(pair)).filter(isSphere)
    : outlines.flatMap(({ points, vx, vy }) => points.map((point) => ({ ...point, vx, vy })));
  const step = Math.max(...bodies.map(({ vx = 0, vy = 0, vz = 0 }) => Math.hypot(vx, vy, vz)));
  const place = Math.max(...bodies.map(({ x = 0, y = 0, z = 0 }) => Math.hypot(x, y, z)));
  const centre = centreOf(outlines[0]);
  const distance = Math.max(
    ...outlines[1].points.map(({ x, y }) => Math.hypot(x - centre.x, y - centre.y)),
  );
  const size = place + step * spanOf(dt);
  const blur = (distance / reach) ** 2 + size / reach || Infinity;
  return { radii: Math.max(margin, FLOAT32_LOSS * blur), step: Math.max(margin, FLOAT32_LOSS) };
}

/** Whether the pair starts apart, and keeps its verdict, when radii and step change by the margins. */
export function isRobust(pair: Case, { radii, step }: Margins): boolean {
  const larger = grown(pair, radii);
  if (touchesWithin(larger, 0)) return false;
  const mayTouch = touchesWithin(larger, pair.dt * (1 + step));
  return !mayTouch || (radii < 1 && touchesWithin(grown(pair, -radii), pair.dt * (1 - step)));
}

/** Whether the pair starts in contact, or within the margin of it. */
export function mayOverlap(pair: Case, { radii }: Margins): boolean {
  return touchesWithin(grown(pair, radii), 0);
}

/** Whether the user asked for the case not to be judged. */
export function isLeftOut(pair: Case, settings: Settings): boolean {
  return (
    !keepsStill(pair, settings) ||
    (!settings.ends && turnsOnEnds(pair, marginsOf(pair, settings))) ||
    (!settings.overlaps && mayOverlap(pair, marginsOf(pair, settings)))
  );
}

/** Whether the pair starts in contact even with its radii shrunk by the margin. */
export function startsDeep(pair: Case, { radii }: Margins): boolean {
  return radii < 1 && touchesWithin(grown(pair, -radii), 0);
}

/** For a pair that touches: the times that some change within the margins would make right. */
export function timeLimits(
  pair: Case,
  { radii, step }: Margins,
): [earliest: number, latest: number] {
  const larger = grown(pair, radii);
  const earliest = timeWithin(larger, Infinity) ?? 0;
  // A graze is over by the closest approach, which the same blur moves along the path.
  const blur = (radii * reachOf(pair)) / relativeStep({ ...pair, dt: 1 });
  const graze = kindOfCase(pair).endOfGraze(larger) + blur;
  const latest = timeWithin(grown(pair, -radii), Infinity) ?? Math.max(0, graze || 0);
  const slack = step * (pair.dt === Infinity ? latest : pair.dt);
  return [earliest - slack, latest + slack];
}

export function isTimely(pair: Case, time: number, margins: Margins): boolean {
  const [earliest, latest] = timeLimits(pair, margins);
  return time >= earliest && time <= latest;
}

export function isExtreme(pair: Case, settings: Settings): boolean {
  if (inRanges(pair, settings)) return false;
  const size = Math.max(...numbersIn(pair).map(Math.abs));
  const reach = reachOf(pair);
  const step = relativeStep(pair);
  return (
    size > EXTREME.largest ||
    size < EXTREME.smallest ||
    (step > 0 && step < EXTREME.smallest) ||
    (reach > 0 && Math.max(size, step) > EXTREME.reaches * reach)
  );
}
