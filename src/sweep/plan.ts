import { original2004 } from "../four-stage/original-2004.ts";
import { fourStage } from "../four-stage/repaired.ts";
import { type Ball, type Detector, type Pair, checkPair } from "../geometry/ball.ts";
import { copyOf } from "../geometry/build.ts";
import { collides } from "../geometry/collides.ts";
import { warn, warnOfUnknown } from "../text/warn.ts";
import { type Source, codeOf } from "./cell-map.ts";
import {
  NOT_AT_ONCE,
  OUTCOMES,
  type Outcome,
  type Reference,
  outcomeCode,
  wrongAnswer,
} from "./outcome.ts";
import { type SpaceSpec, type Values, spaceOf } from "./space.ts";

interface PairSpec<Name extends string> extends SpaceSpec<Name> {
  /** The pair behind a cell. It must depend on its argument alone. */
  pair(this: void, values: Values<Name>): Pair;
  /** The length of the step, passed on after the two balls. 1 unless given. */
  dt?: number;
}

export interface SweepSpec<Name extends string = string> extends PairSpec<Name> {
  detector: Detector;
  /** `collides` unless given; `sampling(n)` is the other choice. */
  reference?: Reference;
}

export interface ClassifySpec<Class extends string, Name extends string> extends PairSpec<Name> {
  classes: readonly Class[];
  by(this: void, a: Ball, b: Ball, dt: number): NoInfer<Class>;
}

export interface MeasureSpec<Name extends string = string> extends PairSpec<Name> {
  /** Null or NaN is "no value". */
  by(this: void, a: Ball, b: Ball, dt: number): number | null;
}

/** A checked spec, ready to run. */
export interface Plan extends Source {
  pair(this: void, values: Values): Pair;
  /** What a cell holds: a number, or the position of a class. */
  cellOf(this: void, a: Ball, b: Ball): number;
}

export interface ClassPlan<Class extends string = string> extends Plan {
  classes: readonly Class[];
}

const MOST_CLASSES = 255;
/** One list serves every kind of sweep, since a spec may be spread from one into another. */
const OPTIONS = ["axes", "random", "pair", "dt", "detector", "reference", "classes", "by"];

export function warnOfOptions(
  caller: string,
  spec: SpaceSpec & Pick<Partial<SweepSpec>, "dt" | "detector">,
): void {
  if ((spec?.dt ?? 1) !== 1 && (spec.detector === original2004 || spec.detector === fourStage)) {
    warn(
      `The four-stage tests always take a step of 1, but are judged here with dt = ${spec.dt}. Scale the velocities instead.`,
    );
  }
  warnOfUnknown(`${caller} has no option`, spec, OPTIONS);
  warnOfUnknown("`random` has no option", spec?.random, ["count", "seed", "ranges"]);
}

export function planSweep(spec: SweepSpec): ClassPlan<Outcome> {
  const { pair, detector, reference = collides, dt = 1 } = spec;
  checkFunctions({ pair, detector, reference });
  const cellOf = (a: Ball, b: Ball): number => outcomeCode(a, b, dt, detector, reference);
  return { ...pairsOf(spec), classes: OUTCOMES, dt, cellOf };
}

export function planClassify<Class extends string>(
  spec: ClassifySpec<Class, string>,
): ClassPlan<Class> {
  const { pair, by, classes, dt = 1 } = spec;
  checkFunctions({ pair, by });
  if (!(classes?.length <= MOST_CLASSES) || new Set(classes).size < classes.length) {
    throw new RangeError(`\`classes\` must list at most ${MOST_CLASSES} different names.`);
  }
  // A third parameter with a default may be something else than the step, and keeps that default.
  const ask = by as (a: Ball, b: Ball, dt?: number) => Class;
  const cellOf = (a: Ball, b: Ball): number => {
    checkPair(a, b, dt);
    return codeOf(classes, ask(copyOf(a), copyOf(b), by.length > 2 ? dt : spec.dt));
  };
  return { ...pairsOf(spec), classes, dt, cellOf };
}

export function planMeasure(spec: MeasureSpec): Plan {
  const { pair, by, dt = 1 } = spec;
  checkFunctions({ pair, by });
  const cellOf = (a: Ball, b: Ball): number => {
    checkPair(a, b, dt);
    const found: unknown = by(copyOf(a), copyOf(b), dt);
    if (typeof found === "number") return found;
    if (found === null) return NaN;
    throw wrongAnswer("`by`", found, "a number. Return null where there is no value.");
  };
  return { ...pairsOf(spec), dt, cellOf };
}

function pairsOf(spec: PairSpec<string>): Pick<Plan, "space" | "pair" | "pairAt"> {
  const space = spaceOf(spec);
  return { space, pair: spec.pair, pairAt: (index) => spec.pair(space.valuesAt(index)) };
}

function checkFunctions(fields: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value !== "function") {
      throw new TypeError(`\`${name}\` must be a function, but is ${typeof value}.`);
    }
    if (value.constructor.name === "AsyncFunction")
      throw new TypeError(`\`${name}\` ${NOT_AT_ONCE}`);
  }
}
