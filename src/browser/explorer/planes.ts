import type { Pair, Vector } from "../../geometry/ball.ts";
import { polar } from "../../geometry/build.ts";
import { clearance } from "../../geometry/clearance.ts";
import { roundTo } from "../../text/format.ts";

/** Two of a pair's parameters to map, with the rest held as they are. */
export interface MapPlane {
  labels: Record<keyof Vector, string>;
  /** The values of both axes. */
  values: number[];
  /** Where the present pair lies. */
  here: Vector;
  pair(this: void, at: Vector): Pair;
}

export const SIDE = 256;
/** Of any number in the explorer, so that no square, and no velocity times dt, overflows. */
export const LARGEST = 1e150;
/** Keeps a length the same however often it is turned. */
const KEPT_DIGITS = 12;

export type PlaneName = "angles" | "velocities" | "radii";
export const PLANES: Record<PlaneName, (pair: Pair, dt: number) => MapPlane> = {
  angles,
  velocities,
  radii,
};

function angles([a, b]: Pair): MapPlane {
  const d = inPolar(b.x - a.x, b.y - a.y);
  const u = inPolar(a.vx - b.vx, a.vy - b.vy);
  const values = evenly(0, 360);
  // A sine for every cell would take a third of the time that a drag allows.
  const [offsets, steps] = [d, u].map(({ length }) => values.map((each) => polar(length, each)));
  return {
    labels: { x: "Bearing of b from a (°)", y: "Heading of a relative to b (°)" },
    values,
    here: { x: d.degrees, y: u.degrees },
    pair({ x: bearing, y: heading }) {
      const offset = offsets![Math.round((bearing * SIDE) / 360)]!;
      const step = steps![Math.round((heading * SIDE) / 360)]!;
      return [
        { x: a.x, y: a.y, vx: b.vx + step.x, vy: b.vy + step.y, r: a.r },
        { x: a.x + offset.x, y: a.y + offset.y, vx: b.vx, vy: b.vy, r: b.r },
      ];
    },
  };
}

function velocities([a, b]: Pair, dt: number): MapPlane {
  const across = Math.hypot(b.x - a.x, b.y - a.y) + a.r + b.r;
  const needed = Math.min(across / (dt || 1), LARGEST) + Math.hypot(b.vx, b.vy);
  const unit = dt === 1 ? "units a step" : "units per unit of time";
  const limit = powerOfTwoOver(needed, a.vx, a.vy);
  return {
    labels: { x: `vx of a (${unit})`, y: `vy of a (${unit})` },
    values: evenly(-limit, limit),
    here: { x: a.vx, y: a.vy },
    pair: ({ x: vx, y: vy }) => [{ x: a.x, y: a.y, vx, vy, r: a.r }, b],
  };
}

function radii([a, b]: Pair, dt: number): MapPlane {
  // The verdict turns where the radii add up to the least distance, so the map holds that line.
  const least = clearance({ ...a, r: 0 }, { ...b, r: 0 }, dt);
  return {
    labels: { x: "Radius of a (units)", y: "Radius of b (units)" },
    values: evenly(0, powerOfTwoOver(least, a.r, b.r)),
    here: { x: a.r, y: b.r },
    pair: ({ x: ar, y: br }) => [
      { x: a.x, y: a.y, vx: a.vx, vy: a.vy, r: ar },
      { x: b.x, y: b.y, vx: b.vx, vy: b.vy, r: br },
    ],
  };
}

function inPolar(x: number, y: number): { length: number; degrees: number } {
  const degrees = ((Math.atan2(y, x) * 180) / Math.PI + 360) % 360;
  return { length: roundTo(Math.hypot(x, y), KEPT_DIGITS), degrees };
}

/** The upper end is left out, so that 0 and the right angles fall on cells. */
function evenly(from: number, to: number): number[] {
  return Array.from({ length: SIDE }, (_, index) => from + ((to - from) * index) / SIDE);
}

/** Changes seldom during a drag, and gives cells short numbers. */
function powerOfTwoOver(...values: number[]): number {
  const largest = Math.max(...values.map(Math.abs)) || 1;
  return 2 ** (Math.floor(Math.log2(largest)) + 1);
}
