// What a user gives to `sweep`, `classify` and `measure`.
import type { Ball, Sphere } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import type { PairOf, Shape } from "../shapes/kind.ts";
import type { SampledVerdict } from "../shapes/sampling.ts";
import type { Values } from "./columns.ts";
import type { SpaceSpec } from "./space.ts";
import type { MoverOf } from "./types.ts";

/** Declared as a method, so that a spec with named axes is also a spec with any. */
export type StepOf<Name extends string> = { of(this: void, values: Values<Name>): number }["of"];

/**
 * The second parameter of a user's function: a ball or a wall, as `pair` has it. TypeScript checks an
 * annotated function before it looks into `pair`, and so `Other` must be inferable from here too.
 * Until `pair` decides, a function of either kind is let through.
 */
type Second<Other extends Shape> = [Other] extends [Wall]
  ? Other
  : [Other] extends [Sphere]
    ? Sphere
    : [Other] extends [Ball]
      ? Ball
      : Sphere & Wall;

export interface PairSpec<
  Name extends string,
  Drawn extends string,
  Other extends Shape,
> extends SpaceSpec<Name, Drawn> {
  /** The pair behind a cell: two balls, two spheres, or a ball and a wall. It must depend on its argument alone. */
  pair(this: void, values: Values<NoInfer<Name | Drawn>>): PairOf<Ball, Other>;
  /** The length of the step, or a function that gives each cell's. 1 unless given. */
  dt?: number | StepOf<NoInfer<Name | Drawn>>;
}

export interface SweepSpec<
  Name extends string = string,
  Drawn extends string = Name,
  Other extends Shape = Ball,
> extends PairSpec<Name, Drawn, Other> {
  /** A method, so that it may ask for balls of the kind that `pair` makes. */
  detector(this: void, a: MoverOf<Other>, b: Second<Other>, dt: number): boolean;
  /** `collides` or `wallContact` unless given; `sampling(n)` is the other choice. */
  reference?(this: void, a: MoverOf<Other>, b: Second<Other>, dt: number): boolean | SampledVerdict;
}

export interface ClassifySpec<
  Class extends string,
  Name extends string,
  Drawn extends string = Name,
  Other extends Shape = Ball,
> extends PairSpec<Name, Drawn, Other> {
  classes: readonly Class[];
  by(this: void, a: MoverOf<Other>, b: Second<Other>, dt: number): NoInfer<Class>;
}

export interface MeasureSpec<
  Name extends string = string,
  Drawn extends string = Name,
  Other extends Shape = Ball,
> extends PairSpec<Name, Drawn, Other> {
  /** Null or NaN is "no value". */
  by(this: void, a: MoverOf<Other>, b: Second<Other>, dt: number): number | null;
}
