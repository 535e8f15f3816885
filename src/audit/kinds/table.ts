// What the audit must know of a pair of kinds. Each has its table in src/shapes, which no page imports.
import type { Settings } from "../../judge/settings.ts";
import type { Case } from "../../shapes/case.ts";
import type { Triple } from "../../shapes/kind.ts";
import { Dice } from "../generate/dice.ts";
import type { Family } from "../generate/family.ts";

export interface AuditTable<C extends Case = Case> {
  /** The generator cycles through these. The third is the plainest, and also serves at extreme scales. */
  familiesFor(this: void, settings: Settings): NamedFamily<C>[];
  /** A plain hit or a plain miss, with a step of 1. `size` draws a radius. */
  easyCase(this: void, dice: Dice, size: () => number, isHit: boolean, settings: Settings): C;
  /** The same case with every exact zero moved by about that length, each by another amount. */
  nudged(this: void, pair: C, length: number): C;
  /** For the reading, for a normal's direction, and for a question about the call. */
  words: { tests: string; other: string; meeting: string; sizes: string; served: string };
  /** What a rule may speak of. Where two describe the failures equally well, the earlier one is used. */
  quantities: Quantity<C>[];
  /** The axes of a fault's map, where its rule gives none. */
  usualAxes: Quantity<C>[];
  /** The known mistakes, the simplest first. */
  models: Model<C>[];
  normalModels?: NormalModel<C>[];
  /** Code may take b to be at rest, if the user says so. */
  mayBeStill?: boolean;
  /** Changes that keep the truth, besides those that suit any kind. */
  symmetries: Partial<Record<"carried" | "swapped" | "ends swapped", (pair: C) => C[]>>;
  /** For each input, the wider first, a change to that input alone. */
  inputs: Record<string, (pair: C) => C>;
  /** Times that a wrong one may be a multiple of, besides those that suit any kind. */
  times: Record<string, (pair: C, truth: number) => number>;
  /** Sorts of case for which a wrong formula may still give the right time. */
  sorts: Record<string, (pair: C) => boolean>;
  /** How a sentence names the distance at which they touch, and what is that far apart. Boxes have no one such distance. */
  reach?: { name: string; between: string };
  /** The same case in other frames, in which it may have simpler numbers. */
  reframings(this: void, pair: C): C[];
  /** Nearly the same case in numbers of that many digits, with a step of `dt`. */
  tidied(this: void, pair: C, digits: number, dt: number): C;
  /**
   * Lengths that fix a start in contact, however it is placed or turned. Undefined if it lies so near
   * to where a convention may turn that rounding could decide.
   */
  sceneOf(this: void, pair: C): number[] | undefined;
}

export interface Quantity<C extends Case = Case> {
  name: string;
  /** For a map's axis, where the name would be too long. */
  label?: string;
  of(this: void, pair: C): number;
  /** What a map shows of it; for "log", whatever occurs. */
  range?: [number, number] | "log";
  /** Plainer words for each side of one value. The last two are for quantities that often equal it. */
  pivots?: Record<number, [atMost: string, above: string, below?: string, atLeast?: string]>;
  /** Its pivots are edges of the geometry, and are worth a slightly worse fit than a threshold beside them. */
  hasEdges?: boolean;
  /** Plainer words for any other threshold, if there are some. */
  phrase?(this: void, isAbove: boolean, value: number): string | undefined;
}

export interface Model<C extends Case = Case> {
  causes: Cause[];
  /** The models that make only some of its mistakes, the simplest first. */
  parts?: Model<C>[];
  /** The time of the hit, or NaN for a hit with no time; null for a miss; undefined where conventions decide. */
  predict(this: void, pair: C): number | null | undefined;
}

/** A known mistake in the normal alone. */
export interface NormalModel<C extends Case = Case> {
  cause: Cause;
  /** From a to b, of any length, for a touch at that time. */
  predict(this: void, pair: C, time: number): Triple;
}

export interface NamedFamily<C extends Case = Case> {
  name: string;
  family: Family<C>;
  /** Rounding would spoil its cases, so they get only steps and planes that round nothing. */
  exact?: boolean;
  /** It has radii of its own, and so makes no small balls. */
  isUsual?: boolean;
  /** Narrow ranges may hold no such pair, and conventions must be described all the same. */
  mayStray?: boolean;
}

export type Cause =
  | ("reversed relative velocity" | "the velocities added" | "the other ball's velocity ignored")
  | ("end-of-frame tunnelling" | "substep tunnelling" | "a missing end cap")
  | ("a yes for contact in the past" | "a yes for contact beyond the step")
  | ("the exit time returned" | "the step's length ignored" | "a wrong radius sum")
  | ("an absolute epsilon" | "an angle or quadrant error" | "a division by zero")
  | (
      | "a still axis taken to overlap"
      | "square corners for a ball"
      | "the other's velocity left out"
    )
  | ("the normal taken from the centres" | "0 × ∞ where two edges are in line")
  | ("the wall's ends missing" | "the wall's first end missing" | "the wall's second end missing")
  | (
      "the wall's face missing" | "an endless line" | "the range along the wall tested at the start"
    );

/** Each is a missing piece of code. Edits that together act like that piece pass, but make no sense to a reader. */
export const NEEDS_NEW_CODE: Cause[] = [
  "a still axis taken to overlap",
  "square corners for a ball",
  "the normal taken from the centres",
  "0 × ∞ where two edges are in line",
];

/** A convention may turn on whether the bodies are closing, or part within the step. This near is too near. */
export const NEAR_A_TURNING_POINT = 0.01;

export function quantityNamed(name: string, { quantities }: AuditTable): Quantity {
  return quantities.find((each) => each.name === name)!;
}
