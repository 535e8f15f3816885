import { leastSizesOf, numbersIn, outlinesOf } from "../shapes/ask.ts";
import { type Case, type Plane, spanOf } from "../shapes/case.ts";
import { type PairName, kindOf } from "../shapes/kinds.ts";
import type { Outline } from "../shapes/outline.ts";
import { FLOOR, OBLIQUE_PLANES, UPRIGHT_PLANES, XY_PLANE } from "../shapes/sphere/plane.ts";
import { checkSeed } from "../sweep/random.ts";
import { figure } from "../text/format.ts";
import { TIES } from "../text/ties.ts";
import {
  type AuditOptions,
  type Range,
  demandsOfOverlaps,
  shapesNamedIn,
  stillAxesIn,
} from "./options.ts";
import type { Reading } from "./reading.ts";

export interface Settings
  extends
    Required<
      Omit<
        AuditOptions,
        | "call"
        | "hit"
        | "walls"
        | "shapes"
        | "still"
        | "moving"
        | "movingAlong"
        | "count"
        | "step"
        | "grid"
      >
    >,
    Pick<AuditOptions, "step" | "grid"> {
  shapes: PairName;
  /** The user named the shapes. */
  areShapesGiven?: true;
  /** The axes along which b never moves. Left out if the user did not say. */
  stillAlong?: ("x" | "y")[];
  /** The code is flat, but works in x and z. */
  floor: boolean;
  /** Balls that all have smaller radii get a wider margin. It is 0 for a log, or if the user gave the radii. */
  smallBelow: number;
  /** The same as the report's `reading`. */
  reading: Reading;
}

/** Fewer would pass nearly anything, and more would all be held in memory. */
const COUNTS = { least: 1000, usual: 40_000, most: 400_000 };
/** Many games work in metres. The others may have tolerances that suit balls no smaller than half a pixel. */
const RADII = { least: 0.01, small: 0.5, most: 50 };
const LARGEST_BOUND = 1e30;
const SMALLEST_BOUND = 1e-30;

export function settingsOf(options: AuditOptions): Settings {
  const {
    dt = false,
    radius = [RADII.least, RADII.most],
    position = 1000,
    speed = [0.001, 1000],
  } = options;
  const { margin = 1e-6, seed = 1, require = {}, strict = false } = options;
  const { float32 = false, spheres = false, grid, ends = true } = options;
  const [shapes, stillAlong] = [shapesNamedIn(options), stillAxesIn(options)];
  const { overlaps = true, flat = false } = options;
  const step = options.step ?? (options.dt === false ? 1 : undefined);
  if (dt && step !== undefined)
    throw new RangeError("--dt varies the step, and --step holds it. Give only one of them.");
  if (spheres && shapes && !planeWithDepth({ shapes }))
    throw new RangeError("Walls and boxes are flat, and so do not go together with --spheres.");
  if (flat && spheres)
    throw new RangeError("--flat ignores one axis, and --spheres none. Give only one of them.");
  if (!overlaps && demandsOfOverlaps(options))
    throw new RangeError(
      "--no-overlaps leaves out the very pairs that --require closing or parting is about. Give only one of them.",
    );
  for (const [name, length] of Object.entries({ step: step && spanOf(step), grid })) {
    if (length === undefined || (length >= SMALLEST_BOUND && length <= LARGEST_BOUND)) continue;
    throw new RangeError(
      `The ${name} must be a number above 0, such as ${name === "step" ? 0.0167 : 1}, not ${length}.`,
    );
  }
  checkSeed(seed);
  checkRange("radius", radius);
  checkRange("speed", speed);
  checkRange("position", [0, position]);
  if (!(margin > 0 && margin < 1)) {
    throw new RangeError(`The margin must lie between 0 and 1, as 1e-6 does, not at ${margin}.`);
  }
  for (const [tie, answer] of Object.entries(require)) {
    if (Object.hasOwn(TIES, tie) && (answer === "hit" || answer === "miss")) continue;
    const kinds = Object.entries(TIES).map(([name, meaning]) => `\n  ${name}: ${meaning}`);
    throw new RangeError(
      `Cannot require ${tie}=${answer}. The answer is hit or miss, and the kinds are:${kinds.join("")}`,
    );
  }
  return {
    dt,
    radius,
    position,
    speed,
    margin,
    seed,
    require,
    strict,
    float32,
    spheres,
    shapes: shapes ?? "ball,ball",
    ...(shapes && { areShapesGiven: true }),
    ...(stillAlong && { stillAlong }),
    ends,
    overlaps,
    flat,
    floor: false,
    smallBelow: options.radius ? 0 : RADII.small,
    reading: { space: "flat", gives: [], saysNo: [] },
    ...(step !== undefined && { step }),
    ...(grid !== undefined && { grid }),
  };
}

export function countOf({ count = COUNTS.usual }: AuditOptions): number {
  if (Number.isInteger(count) && count >= COUNTS.least && count <= COUNTS.most) return count;
  throw new RangeError(
    `The count must be a whole number from ${figure(COUNTS.least)} to ${figure(COUNTS.most)}, not ${count}. ` +
      "To search further, run again with another seed.",
  );
}

function checkRange(name: string, range: Range): void {
  const [min, max] = Array.isArray(range) ? range : [NaN, NaN];
  if (min >= 0 && min <= max && max >= SMALLEST_BOUND && max <= LARGEST_BOUND) return;
  throw new RangeError(
    `The ${name} range must run upwards from 0 or more, and end between ${SMALLEST_BOUND} and ` +
      `${LARGEST_BOUND}, but is ${String(range)}.`,
  );
}

/** The radii that are held to the usual margin. */
export function usualRadii({ radius: [min, max], smallBelow }: Settings): Range {
  return [Math.max(min, smallBelow), max];
}

/** Whether all its shapes are small, so that a tolerance meant for pixels would matter. */
export function isSmall(pair: Case, { smallBelow }: Settings): boolean {
  return leastSizesOf(pair).every((size) => size < smallBelow);
}

export function hasSmall(pair: Case, { smallBelow }: Settings): boolean {
  return leastSizesOf(pair).some((size) => size < smallBelow);
}

/** The planes into which cases are lifted, the plainest first. Code that ignores z may still need one. */
export function planesOf(settings: Settings): (Plane | undefined)[] {
  if (settings.spheres) return [...UPRIGHT_PLANES, ...OBLIQUE_PLANES];
  return [settings.floor ? FLOOR : settings.flat ? planeWithDepth(settings) : undefined];
}

/** The plane that gives a flat case a z of 0, if its shapes can have one. */
export function planeWithDepth({ shapes }: Pick<Settings, "shapes">): Plane | undefined {
  return shapes === "ball,ball" ? XY_PLANE : undefined;
}

/** Whether the code may be asked about a case at all: its shapes are valid, and it has the right step, plane and grid. */
export function isAskable(pair: Case, settings: Settings): boolean {
  const { dt, step = 1, grid } = settings;
  return (
    (dt || pair.dt === step) &&
    isWhole(pair) &&
    keepsStill(pair, settings) &&
    planesOf(settings).includes(pair.plane) &&
    (!grid || numbersIn(pair).every((value) => value === onGrid(value, grid)))
  );
}

export function keepsStill({ b }: Case, { stillAlong = [] }: Settings): boolean {
  return stillAlong.every((axis) => !b[`v${axis}`]);
}

/** No size is negative, and no face has shrunk to a point. */
export function isWhole(pair: Case): boolean {
  const hasFaces = ({ points }: Outline): boolean =>
    points.slice(1).every(({ x, y }, at) => x !== points[at]!.x || y !== points[at]!.y);
  return leastSizesOf(pair).every((size) => size >= 0) && outlinesOf(pair).every(hasFaces);
}

export function onGrid(value: number, grid: number): number {
  return Math.round(value / grid) * grid;
}

export function inRanges(pair: Case, { radius, position, speed }: Settings): boolean {
  if (pair.row?.isPlayed) return true;
  return [pair.a, pair.b].every((shape) => {
    const kind = kindOf(shape);
    const { points, vx, vy } = kind.outlineOf(shape);
    const step = Math.hypot(vx, vy) * spanOf(pair.dt);
    return (
      points.every(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) <= position) &&
      kind.sizesOf(shape).every((size) => isWithin(size, radius)) &&
      (step === 0 || isWithin(step, speed))
    );
  });
}

/** Compared in single precision, so that a range of one value also holds that value as a float32. */
function isWithin(value: number, [min, max]: Range): boolean {
  const single = Math.fround(value);
  return single >= Math.fround(min) && single <= Math.fround(max);
}
