// What a user may tell an audit. settings.ts checks it, and fills in the rest.
import type { Tie } from "../geometry/convention.ts";
import { AUDITED, type PairName } from "../shapes/kinds.ts";

export type Range = readonly [min: number, max: number];

export interface AuditOptions {
  /** True varies the step's length, and false holds it at 1. Unless given, it is varied if the call takes it. */
  dt?: boolean;
  /** The one length of step to ask about. Infinity asks whether the balls will ever meet. */
  step?: number;
  /** Every number of a case is a whole multiple of this, and the code may be out by two of them. */
  grid?: number;
  /** Of radii and half sizes: [0.01, 50] unless given, and then with a margin of 1% below 0.5. */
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
  require?: Partial<Record<Tie | "behind", "hit" | "miss">>;
  /** Whether a precision finding fails the audit. */
  strict?: boolean;
  /** The code computes in single precision, so each case gets a margin that suits it. */
  float32?: boolean;
  /** The code is for spheres. A function that needs z is taken for such code anyway. */
  spheres?: boolean;
  /** The code tests a ball against a wall. A function that plainly reads a segment is taken for such code anyway. */
  walls?: boolean;
  /** What the code tests. A function's fields usually tell. */
  shapes?: (typeof AUDITED)[number];
  /** The code takes b to be at rest. */
  still?: boolean;
  /** The code is held to boxes that move. */
  moving?: boolean;
  /** The same, for a box that moves along one axis only, as a paddle does. */
  movingAlong?: "x" | "y";
  /** False leaves out every case in which a wall and its endless line differ. */
  ends?: boolean;
  /** False leaves out the pairs that start in contact. */
  overlaps?: boolean;
  /** The code reads three axes, and is meant to ignore one. */
  flat?: boolean;
  /** How to call the function, which is named `detect` here. Found by trial unless given. */
  call?: string;
  /** The caller's test for a hit, such as `result >= 0 && result <= dt`. Found by trial unless given. */
  hit?: string;
}

export const OPTION_NAMES = [
  "dt",
  "step",
  "grid",
  "radius",
  "position",
  "speed",
  "margin",
  "seed",
  "count",
  "require",
  "strict",
  "float32",
  "spheres",
  "walls",
  "shapes",
  "still",
  "moving",
  "movingAlong",
  "ends",
  "overlaps",
  "flat",
  "call",
  "hit",
];

/** The shapes that the options name, if any do. */
export function shapesNamedIn({ shapes, walls, ends = true }: AuditOptions): PairName | undefined {
  if (shapes !== undefined && !AUDITED.includes(shapes)) {
    throw new RangeError(
      `--shapes must be one of ${AUDITED.join(" or ")}, not ${shapes}. A sweep can check any pair.`,
    );
  }
  if (!(walls ?? !ends)) return shapes;
  if ((shapes ?? "ball,wall") === "ball,wall") return "ball,wall";
  throw new RangeError(`--walls and --no-ends are for a ball and a wall, and not for ${shapes}.`);
}

/** Undefined if the options do not say. */
export function stillAxesIn({
  still,
  moving,
  movingAlong,
}: AuditOptions): ("x" | "y")[] | undefined {
  if (still && (moving || movingAlong))
    throw new RangeError("Give only one of --still and --moving.");
  if (movingAlong === undefined) return still ? ["x", "y"] : moving ? [] : undefined;
  if (movingAlong === "x" || movingAlong === "y") return [movingAlong === "x" ? "y" : "x"];
  throw new RangeError(`--moving-along takes x or y, not ${String(movingAlong)}.`);
}

/** Whether an answer is required for pairs that start in contact. */
export function demandsOfOverlaps({ require }: Pick<AuditOptions, "require">): boolean {
  return (require?.closing ?? require?.parting) !== undefined;
}
