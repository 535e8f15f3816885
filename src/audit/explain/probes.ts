// What the experiments need to know of an obstacle. ball/ and wall/ each provide it.
import type { Case } from "../../judge/case.ts";

export interface Probes {
  /** What a rule may speak of. Where two describe the failures equally well, the earlier one is used. */
  quantities: Quantity[];
  /** The axes of a fault's map, where its rule gives none. */
  usualAxes: Quantity[];
  /** The known mistakes, the simplest first. */
  models: Model[];
  /** Changes that keep the truth, besides those that suit any obstacle. */
  symmetries: Partial<Record<"carried" | "swapped" | "ends swapped", (pair: Case) => Case[]>>;
  /** For each input, the wider first, a change to that input alone. */
  inputs: Record<string, (pair: Case) => Case>;
  /** Times that a wrong one may be a multiple of, besides those that suit any obstacle. */
  times: Record<string, (pair: Case, truth: number) => number>;
  /** Sorts of case for which a wrong formula may still give the right time. */
  sorts: Record<string, (pair: Case) => boolean>;
  /** How a sentence names the distance at which they touch, and what is that far apart. */
  reach: { name: string; between: string };
  /** The same case in other frames, in which it may have simpler numbers. */
  reframings(this: void, pair: Case): Case[];
  /** Nearly the same case in numbers of that many digits, with a step of `dt`. */
  tidied(this: void, pair: Case, digits: number, dt: number): Case;
  /**
   * Lengths that fix a start in contact, however it is placed or turned. Undefined if it lies so near
   * to where a convention may turn that rounding could decide.
   */
  sceneOf(this: void, pair: Case): number[] | undefined;
}

export interface Quantity {
  name: string;
  /** For a map's axis, where the name would be too long. */
  label?: string;
  of(this: void, pair: Case): number;
  /** What a map shows of it; for "log", whatever occurs. */
  range?: [number, number] | "log";
  /** Plainer words for each side of one value. The last two are for quantities that often equal it. */
  pivots?: Record<number, [atMost: string, above: string, below?: string, atLeast?: string]>;
  /** Its pivots are edges of the geometry, and are worth a slightly worse fit than a threshold beside them. */
  hasEdges?: boolean;
  /** Plainer words for any other threshold, if there are some. */
  phrase?(this: void, isAbove: boolean, value: number): string | undefined;
}

export interface Model {
  causes: Cause[];
  /** The time of the hit, or NaN for a hit with no time; null for a miss; undefined where conventions decide. */
  predict(this: void, pair: Case): number | null | undefined;
}

export type Cause =
  | ("reversed relative velocity" | "the velocities added" | "the other ball's velocity ignored")
  | ("end-of-frame tunnelling" | "substep tunnelling" | "a missing end cap")
  | ("a yes for contact in the past" | "a yes for contact beyond the step")
  | ("the exit time returned" | "the step's length ignored" | "a wrong radius sum")
  | ("an absolute epsilon" | "an angle or quadrant error" | "a division by zero")
  | ("the wall's ends missing" | "the wall's first end missing" | "the wall's second end missing")
  | (
      "the wall's face missing" | "an endless line" | "the range along the wall tested at the start"
    );

/** A convention may turn on whether the bodies are closing, or part within the step. This near is too near. */
export const NEAR_A_TURNING_POINT = 0.01;

export function quantityNamed(name: string, { quantities }: Probes): Quantity {
  return quantities.find((each) => each.name === name)!;
}
