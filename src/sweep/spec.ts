// What a user gives to `sweep`, `classify` and `measure`.
import type { Ball } from "../geometry/ball.ts";
import type { PairOf, Shape } from "../shapes/kind.ts";
import type { SampledVerdict } from "../shapes/sampling.ts";
import type { Values } from "./columns.ts";
import type { SpaceSpec } from "./space.ts";
import type { Given, MoverOf } from "./types.ts";

/** Declared as a method, so that a spec with named axes is also a spec with any. */
export type StepOf<Name extends string> = { of(this: void, values: Values<Name>): number }["of"];

export interface PairSpec<
  Name extends string,
  Drawn extends string,
  Other extends Shape,
  First extends Shape,
> extends SpaceSpec<Name, Drawn> {
  /** The pair behind a cell: any two flat shapes, or two spheres. It must depend on its argument alone. */
  pair(this: void, values: Values<NoInfer<Name | Drawn>>): PairOf<First, Other>;
  /** The length of the step, or a function that gives each cell's. 1 unless given. */
  dt?: number | StepOf<NoInfer<Name | Drawn>>;
}

export interface SweepSpec<
  Name extends string = string,
  Drawn extends string = Name,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
> extends PairSpec<Name, Drawn, Other, First> {
  /** A method, so that it may ask for shapes of the kind that `pair` makes. */
  detector(this: void, a: Given<First>, b: Given<Other>, dt: number): boolean;
  /** The exact query unless given; `sampling(n)` is the other choice. */
  reference?(this: void, a: Given<First>, b: Given<Other>, dt: number): boolean | SampledVerdict;
  /** A cell is a convention if its truth changes when the sizes and the step change by this share, such as 1e-6. */
  margin?: number;
  /** False makes a convention of every pair that starts in contact. */
  overlaps?: boolean;
}

export interface ClassifySpec<
  Class extends string,
  Name extends string,
  Drawn extends string = Name,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
> extends PairSpec<Name, Drawn, Other, First> {
  classes: readonly Class[];
  by(this: void, a: Given<First>, b: Given<Other>, dt: number): NoInfer<Class>;
}

export interface MeasureSpec<
  Name extends string = string,
  Drawn extends string = Name,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
> extends PairSpec<Name, Drawn, Other, First> {
  /** Null or NaN is "no value". */
  by(this: void, a: Given<First>, b: Given<Other>, dt: number): number | null;
}
