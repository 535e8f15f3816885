// The one idea of a shape. Each kind has a folder here, and docs/architecture.md says how to add one.
import type { Vector } from "../geometry/ball.ts";
import type { Contact } from "../geometry/contact.ts";
import type { Tie } from "../geometry/convention.ts";
import type { Shape } from "../geometry/shape.ts";
import type { Case, Margins, Side } from "./case.ts";
import type { Outline } from "./outline.ts";

export type { Shape };

export type PairOf<A extends Shape = Shape, B extends Shape = Shape> = readonly [a: A, b: B];

/** x, y and z. */
export type Triple = readonly number[];

/** A change that keeps a shape's size: a shift, a turn or a mirror, or another frame or unit of time. */
export interface Motion {
  place(this: void, point: Vector): Vector;
  /** What becomes of the offset between two places. */
  offset(this: void, offset: Vector): Vector;
  velocity(this: void, velocity: Vector): Vector;
}

export interface ShapeKind<S extends Shape = Shape> {
  /** In messages and flags. */
  name: string;
  /** To copy, print and shrink it, and to read it from a case file. */
  fields: readonly string[];
  /** Those that count as 0 where they are left out. */
  optional?: readonly string[];
  /** In the order of `fields`. A list of corners comes last, and gives two numbers for each. */
  numbersOf(this: void, shape: S): number[];
  from(this: void, numbers: readonly number[]): S;
  outlineOf(this: void, shape: S): Outline;
  /** Its radius, or whatever stands for one. A thin wall has none. */
  sizesOf(this: void, shape: S): number[];
  /** Larger all round, by that share of its size. */
  grown(this: void, shape: S, share: number): S;
  /** With every length larger by that share, about its centre. Left out where `grown` does just that. */
  scaled?(this: void, shape: S, share: number): S;
  /** Undefined if it would no longer be of this kind. */
  moved(this: void, shape: S, by: Motion): S | undefined;
  /** For a legend. `place` spells a position. */
  inWords(this: void, shape: S, place: (point: Vector) => string): string;
  /** A fresh one for the code under audit, which answers to all the usual names. Only where the audit has the kind. */
  served?(this: void, shape: S, span: number): object;
}

/** The part of a pair of kinds that is exact. Each query throws an error that names a bad field. */
export interface Queries<A extends Shape, B extends Shape> {
  check(this: void, a: A, b: B, dt: number): void;
  touches(this: void, a: A, b: B, dt: number): boolean;
  timeOfImpact(this: void, a: A, b: B, dt: number): number | null;
  contact(this: void, a: A, b: B, dt: number): Contact | null;
  /** For a pair that touches: the tie that it falls under, if any. */
  tieOf(this: void, a: A, b: B, dt: number): Tie | undefined;
  /** What a user imports for the time of the touch. */
  query: { name: string; from: string };
}

/** The part that is in plain floats, for describing a case and for tolerances. See measures.ts. */
export interface Measures<A extends Shape, B extends Shape> {
  /** The unit normal from a to b, if they touched at that time. Of several, the one nearest to `near`. */
  normalAt(this: void, pair: Case<A, B>, time: number, near?: Triple): Triple;
  /** Where their rims would then meet, likewise. */
  pointAt(this: void, pair: Case<A, B>, time: number, near?: Triple): Triple;
  /** How far a point lies outside the nearer of the two. */
  gapFrom(this: void, pair: Case<A, B>, point: Triple, time: number): number;
  /** When a touch that only brushes is over. */
  endOfGraze(this: void, pair: Case<A, B>): number;
  /**
   * For a start in contact: when that contact began, when it ends, and the cosine of the angle at which
   * a closes in. Undefined if the path comes near another part of b, which may give the answer.
   */
  overlapOf(this: void, pair: Case<A, B>): Overlap | undefined;
}

export interface Overlap {
  entry: number;
  exit: number;
  closing: number;
}

/** A kind for a, a kind for b, and what belongs to the two together. The audit's part is an `AuditTable`. */
export interface PairKind<A extends Shape = Shape, B extends Shape = Shape>
  extends Queries<A, B>, Measures<A, B> {
  a: ShapeKind<A>;
  b: ShapeKind<B>;
  /** What b is called in messages, calls and JSON. */
  second: "b" | "wall";
  /** Whether a pair surely is of this kind, if its fields pass `check`. It lets a sweep take its quick loop. */
  isPlain?(this: void, a: A, b: B): boolean;
  /** Only where b has two sides and two ends. */
  sides?: {
    /** How far to that side of b's line a's centre starts, in radii. */
    depthOn(this: void, pair: Case<A, B>, side: Side): number;
    /** Whether the answer could differ if b had no ends, and went on for ever. */
    turnsOnEnds(this: void, pair: Case<A, B>, margins: Margins): boolean;
  };
}
