import { type Case, relativeStep } from "../case.ts";
import type { Subject, Trial } from "../ask/subject.ts";

export const REGION_CLASSES = [
  "clear",
  "hit",
  "missed",
  "phantom",
  "convention",
  "wrong time",
  "crash",
] as const;

/** The function's outcomes with b moved about its place in an example. x runs slowest. */
export interface Region {
  x: number[];
  y: number[];
  /** Positions in REGION_CLASSES. */
  cells: Uint8Array;
}

const HALF_SIDE = 40;
const ZOOMS = 6;
const ZOOM_FACTOR = 8;
/** A fault that fills less of the map than this is looked at more closely. */
const VISIBLE_SHARE = 0.01;

export function regionAround(example: Trial, subject: Subject): Region | undefined {
  if (example.answer.crash === "hangs") return undefined;
  const { a, b } = example.pair;
  const code = codeOf(example);
  const step = relativeStep(example.pair);
  const widest = 1.25 * Math.max(step + a.r + b.r, Math.hypot(b.x - a.x, b.y - a.y) + a.r + b.r);
  let first: Region | undefined;
  for (let zoom = 0; zoom < ZOOMS; zoom++) {
    const region = regionOf(example.pair, widest / ZOOM_FACTOR ** zoom, subject);
    if (!region) break;
    first ??= region;
    const failing = region.cells.filter((each) => each === code).length;
    if (failing >= VISIBLE_SHARE * region.cells.length) return region;
  }
  return first;
}

function regionOf({ a, b, dt }: Case, radius: number, subject: Subject): Region | undefined {
  const [x, y] = [b.x, b.y].map((middle) =>
    Array.from(
      { length: 2 * HALF_SIDE + 1 },
      (_, at) => middle + (radius * (at - HALF_SIDE)) / HALF_SIDE,
    ),
  ) as [number[], number[]];
  const cases = x.flatMap((bx) => y.map((by) => ({ a, b: { ...b, x: bx, y: by }, dt })));
  const trials = subject.tryAll(cases);
  return trials.length === cases.length
    ? { x, y, cells: Uint8Array.from(trials, codeOf) }
    : undefined;
}

function codeOf({ answer, ruling }: Trial): number {
  if (answer.crash) return REGION_CLASSES.indexOf("crash");
  if ("symptom" in ruling) return REGION_CLASSES.findIndex((name) => name === ruling.symptom);
  if (answer.hit) return REGION_CLASSES.indexOf("hit");
  return REGION_CLASSES.indexOf(ruling.group === "right" ? "clear" : "convention");
}
