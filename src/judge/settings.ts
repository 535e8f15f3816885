import type { Ball } from "../geometry/ball.ts";
import type { Tie } from "../geometry/convention.ts";
import { checkSeed } from "../sweep/random.ts";
import { figure } from "../text/format.ts";
import { TIES } from "../text/ties.ts";
import { type Case, bodiesOf } from "./case.ts";
import { obstacleOf } from "./obstacle.ts";

export type Range = readonly [min: number, max: number];

export interface AuditOptions {
  /** The function takes the step's length as a third argument, which is then varied. */
  dt?: boolean;
  /** [0.5, 50] unless given. */
  radius?: Range;
  /** The largest coordinate, either way; 1000 unless given. */
  position?: number;
  /** The distance that a ball moves in a step, besides zero; [0.001, 1000] unless given. */
  speed?: Range;
  /** The relative change in the radii and the step that a fault must survive; 1e-6 unless given. */
  margin?: number;
  seed?: number;
  /** How many cases to try; 40,000 unless given. */
  count?: number;
  /** Conventions that must hold. Breaking one is a fault. */
  require?: Partial<Record<Tie, "hit" | "miss">>;
  /** Whether a precision finding fails the audit. */
  strict?: boolean;
  /** The code computes in single precision, so each case gets a margin that suits it. */
  float32?: boolean;
  /** The code is for spheres. A function that needs z is taken for such code anyway. */
  spheres?: boolean;
  /** How to call the function, which is named `detect` here. Found by trial unless given. */
  call?: string;
}

export type Settings = Required<Omit<AuditOptions, "call" | "count">>;

/** Fewer would pass nearly anything, and more would all be held in memory. */
const COUNTS = { least: 1000, usual: 40_000, most: 400_000 };
const LARGEST_BOUND = 1e30;
const SMALLEST_BOUND = 1e-30;

export function settingsOf(options: AuditOptions): Settings {
  const { dt = false, radius = [0.5, 50], position = 1000, speed = [0.001, 1000] } = options;
  const { margin = 1e-6, seed = 1, require = {}, strict = false } = options;
  const { float32 = false, spheres = false } = options;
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
  return { dt, radius, position, speed, margin, seed, require, strict, float32, spheres };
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

export function inRanges(pair: Case, { radius, position, speed }: Settings): boolean {
  const isPlaced = ({ x, y }: Ball): boolean => Math.max(Math.abs(x), Math.abs(y)) <= position;
  const isUsual = ({ vx, vy, r }: Ball): boolean => {
    const step = Math.hypot(vx, vy) * pair.dt;
    return isWithin(r, radius) && (step === 0 || isWithin(step, speed));
  };
  return bodiesOf(pair).every(isPlaced) && obstacleOf(pair).ballsOf(pair).every(isUsual);
}

/** Compared in single precision, so that a range of one value also holds that value as a float32. */
function isWithin(value: number, [min, max]: Range): boolean {
  const single = Math.fround(value);
  return single >= Math.fround(min) && single <= Math.fround(max);
}
