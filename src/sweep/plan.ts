import { original2004 } from "../four-stage/original-2004.ts";
import { fourStage } from "../four-stage/repaired.ts";
import type { Ball, Pair } from "../geometry/ball.ts";
import { checkStep } from "../geometry/check.ts";
import type { SampledVerdict } from "../geometry/sampling.ts";
import { warn, warnOfUnknown } from "../text/warn.ts";
import { type Source, codeOf } from "./cell-map.ts";
import type { Values } from "./columns.ts";
import { BALL } from "./obstacle.ts";
import {
  type CellOf,
  NOT_AT_ONCE,
  OUTCOMES,
  type Outcome,
  outcomeCoder,
  truthOf,
  wrongAnswer,
} from "./outcome.ts";
import { type SpaceSpec, spaceOf } from "./space.ts";

/** Declared as a method, so that a spec with named axes is also a spec with any. */
type StepOf<Name extends string> = { of(this: void, values: Values<Name>): number }["of"];

interface PairSpec<Name extends string, Drawn extends string> extends SpaceSpec<Name, Drawn> {
  /** The pair behind a cell. It must depend on its argument alone. */
  pair(this: void, values: Values<NoInfer<Name | Drawn>>): Pair;
  /** The length of the step, or a function that gives each cell's. 1 unless given. */
  dt?: number | StepOf<NoInfer<Name | Drawn>>;
}

export interface SweepSpec<
  Name extends string = string,
  Drawn extends string = Name,
> extends PairSpec<Name, Drawn> {
  /** A method, so that it may ask for balls of the kind that `pair` makes. */
  detector(this: void, a: Ball, b: Ball, dt: number): boolean;
  /** `collides` unless given; `sampling(n)` is the other choice. */
  reference?(this: void, a: Ball, b: Ball, dt: number): boolean | SampledVerdict;
}

export interface ClassifySpec<
  Class extends string,
  Name extends string,
  Drawn extends string = Name,
> extends PairSpec<Name, Drawn> {
  classes: readonly Class[];
  by(this: void, a: Ball, b: Ball, dt: number): NoInfer<Class>;
}

export interface MeasureSpec<
  Name extends string = string,
  Drawn extends string = Name,
> extends PairSpec<Name, Drawn> {
  /** Null or NaN is "no value". */
  by(this: void, a: Ball, b: Ball, dt: number): number | null;
}

export type Ask = (a: Ball, b: Ball, dt: number) => unknown;

/** A checked spec, ready to run. Each cell calls these functions in this order. */
export interface Plan extends Source {
  /** Refuses an invalid pair. Its answer is the truth, unless there is a `reference`. */
  check: Ask;
  /** This and `subject` are the user's code, and may overwrite the balls. */
  reference?: Ask;
  /** The detector, or `by`. */
  subject: Ask;
  cellOf: CellOf;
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
    const step = typeof spec.dt === "function" ? "each cell's own dt" : `dt = ${spec.dt}`;
    warn(
      `The four-stage tests always take a step of 1, but are judged here with ${step}. Scale the velocities instead.`,
    );
  }
  warnOfUnknown(`${caller} has no option`, spec, OPTIONS);
  warnOfUnknown("`random` has no option", spec?.random, ["count", "seed", "ranges"]);
}

export function planSweep(spec: SweepSpec): ClassPlan<Outcome> {
  const { pair, detector, reference } = spec;
  checkFunctions({ pair, detector, ...(reference !== undefined && { reference }) });
  const source = sourceOf(spec);
  const { obstacle } = source;
  const plan = { ...source, classes: OUTCOMES, subject: detector, cellOf: outcomeCoder(obstacle) };
  return !reference || reference === obstacle.touches
    ? { ...plan, check: obstacle.touches }
    : { ...plan, reference: (a, b, dt) => truthOf(reference(a, b, dt)) };
}

export function planClassify<Class extends string>(
  spec: ClassifySpec<Class, string>,
): ClassPlan<Class> {
  const { pair, by, classes } = spec;
  checkFunctions({ pair, by });
  if (!(classes?.length <= MOST_CLASSES) || new Set(classes).size < classes.length) {
    throw new RangeError(`\`classes\` must list at most ${MOST_CLASSES} different names.`);
  }
  // A third parameter with a default may be something else than the step, and keeps that default.
  const takesStep = by.length > 2 || spec.dt !== undefined;
  const subject = takesStep ? by : (a: Ball, b: Ball) => (by as (a: Ball, b: Ball) => Class)(a, b);
  const cellOf = (answer: unknown): number => codeOf(classes, answer as Class);
  return { ...sourceOf(spec), classes, subject, cellOf };
}

export function planMeasure(spec: MeasureSpec): Plan {
  const { pair, by } = spec;
  checkFunctions({ pair, by });
  return { ...sourceOf(spec), subject: by, cellOf: numberOf };
}

function numberOf(answer: unknown): number {
  if (typeof answer === "number") return answer;
  if (answer === null) return NaN;
  throw wrongAnswer("`by`", answer, "a number. Return null where there is no value.");
}

function sourceOf(spec: PairSpec<string, string>): Source & Pick<Plan, "check"> {
  const { pair: pairOf, dt = 1 } = spec;
  const [space, obstacle] = [spaceOf(spec), BALL];
  return { space, pairOf, ...stepOf(dt), obstacle, check: obstacle.check };
}

function stepOf(dt: number | StepOf<string>): Pick<Source, "dt" | "dtOf"> {
  if (typeof dt !== "function") return { dt, dtOf: () => dt };
  checkFunctions({ dt });
  const dtOf = (values: Values): number => {
    const step = dt(values);
    // The queries would take a missing step for 1.
    checkStep(step);
    return step;
  };
  return { dt: NaN, dtOf };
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
