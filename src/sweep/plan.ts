import { original2004 } from "../four-stage/original-2004.ts";
import { fourStage } from "../four-stage/repaired.ts";
import { isSphere } from "../geometry/build.ts";
import { checkStep } from "../geometry/check.ts";
import { excusesMiss } from "../geometry/convention.ts";
import { BALLS } from "../shapes/ball/ball.ts";
import type { PairOf, Shape } from "../shapes/kind.ts";
import { pairInWords, pairKindOf } from "../shapes/kinds.ts";
import { isSampler } from "../shapes/sampling.ts";
import { SPHERES } from "../shapes/sphere/sphere.ts";
import { warn, warnOfUnknown } from "../text/warn.ts";
import { checkNextBalls } from "./builders.ts";
import { type CellFunction, type CellSource, codeOf } from "./cell-map.ts";
import type { Values } from "./columns.ts";
import { leewayOf } from "./leeway.ts";
import {
  type CellOf,
  EITHER,
  NOT_AT_ONCE,
  OUTCOMES,
  type Outcome,
  asVerdict,
  outcomeCoder,
  wrongAnswer,
} from "./outcome.ts";
import { checkTakes, isExactQuery } from "./own-functions.ts";
import { type SpaceSpec, failedAt, spaceOf } from "./space.ts";
import type { ClassifySpec, MeasureSpec, PairSpec, StepOf, SweepSpec } from "./spec.ts";

/** A checked spec, ready to run. Each cell calls `check`, `reference`, `subject` and `cellOf`, in that order. */
export interface Plan extends CellSource {
  /** The first cell's pair, which chose the kind. `pair` is not asked for it again. */
  firstPair: PairOf;
  /** Refuses an invalid pair. Its answer is the truth, unless there is a `reference`. */
  check: CellFunction;
  cellOf: CellOf;
}

export interface ClassPlan<Class extends string = string> extends Plan {
  classes: readonly Class[];
}

const MOST_CLASSES = 255;
/** One list serves every kind of sweep, since a spec may be spread from one into another. */
const OPTIONS = [
  "axes",
  "random",
  "pair",
  "dt",
  "detector",
  "reference",
  "margin",
  "overlaps",
  "classes",
  "by",
];

export function warnOfOptions(
  caller: string,
  spec: SpaceSpec & Pick<SweepSpec, "dt"> & { detector?: unknown },
): void {
  if ((spec?.dt ?? 1) !== 1 && (spec.detector === original2004 || spec.detector === fourStage)) {
    const step = typeof spec.dt === "function" ? "each cell's own dt" : `dt = ${spec.dt}`;
    warn(
      `The four-stage tests always take a step of 1, but are judged here with ${step}. Scale the velocities instead.`,
    );
  }
  warnOfUnknown(`${caller} has no option`, spec, OPTIONS);
  warnOfUnknown("`random` has no option", spec?.random, ["count", "seed", "ranges", "shared"]);
}

export function planSweep<Other extends Shape, First extends Shape>(
  spec: SweepSpec<string, string, Other, First>,
): ClassPlan<Outcome> {
  const { pair, detector, reference } = spec;
  checkFunctions({ pair, detector, ...(reference !== undefined && { reference }) });
  const source = sourceOf(spec);
  const { kind } = source;
  checkTakes(kind, { detector, reference });
  const leeway = leewayOf(spec, kind);
  const plan = {
    ...source,
    hasLeeway: leeway !== undefined,
    classes: OUTCOMES,
    subject: detector as CellFunction,
    cellOf: outcomeCoder((a, b, dt) => excusesMiss(kind.tieOf(a, b, dt))),
  };
  if (!reference || isExactQuery(reference)) {
    if (!leeway) return { ...plan, check: kind.touches };
    const check: CellFunction = (a, b, dt) => {
      const truth = kind.touches(a, b, dt);
      return leeway(a, b, dt) ? EITHER : truth;
    };
    return { ...plan, check };
  }
  return {
    ...plan,
    reference: (a, b, dt) =>
      leeway?.(a, b, dt) ? EITHER : asVerdict((reference as CellFunction)(a, b, dt)),
    // A function written in the spec is named after its field.
    referenceName: ["", "reference"].includes(reference.name)
      ? "a reference of its own"
      : reference.name,
    // Our ties are those of straight paths, of which a user's own reference may know nothing.
    ...(!isSampler(reference) && { cellOf: outcomeCoder(() => false) }),
  };
}

export function planClassify<Class extends string, Other extends Shape, First extends Shape>(
  spec: ClassifySpec<Class, string, string, Other, First>,
): ClassPlan<Class> {
  const { pair, by, classes } = spec;
  checkFunctions({ pair, by });
  if (!(classes?.length <= MOST_CLASSES) || new Set(classes).size < classes.length) {
    throw new RangeError(`\`classes\` must list at most ${MOST_CLASSES} different names.`);
  }
  // A third parameter with a default may be something else than the step, and keeps that default.
  const takesStep = by.length > 2 || spec.dt !== undefined;
  const subject = takesStep
    ? (by as CellFunction)
    : (a: Shape, b: Shape) => (by as (a: Shape, b: Shape) => Class)(a, b);
  const cellOf = (answer: unknown): number => codeOf(classes, answer as Class);
  const source = sourceOf(spec);
  checkTakes(source.kind, { by });
  return { ...source, classes, subject, cellOf };
}

export function planMeasure<Other extends Shape, First extends Shape>(
  spec: MeasureSpec<string, string, Other, First>,
): Plan {
  const { pair, by } = spec;
  checkFunctions({ pair, by });
  const source = sourceOf(spec);
  checkTakes(source.kind, { by });
  return { ...source, subject: by as CellFunction, cellOf: numberOf };
}

function numberOf(answer: unknown): number {
  if (typeof answer === "number") return answer;
  if (answer === null) return NaN;
  throw wrongAnswer("`by`", answer, "a number. Return null where there is no value.");
}

function sourceOf(spec: PairSpec<string, string, Shape, Shape>): Omit<Plan, "subject" | "cellOf"> {
  const { pair: pairOf, dt = 1 } = spec;
  const [space, step] = [spaceOf(spec), stepOf(dt)];
  try {
    checkNextBalls();
    const firstPair = pairOf(space.valuesAt(0));
    const [a, b] = [firstPair?.[0], firstPair?.[1]];
    const kind = pairKindOf(a, b);
    if (b && [a, b].some(isSphere) && kind !== SPHERES) {
      if (kind !== BALLS)
        throw new TypeError(
          `Only spheres move in space, and so ${pairInWords(kind)} cannot have z and vz. Leave out vz.`,
        );
      warn(
        "Only one of the two bodies has z and vz, so the pair is judged flat. For spheres, make both with sphere({ … }).",
      );
    }
    return { space, pairOf, ...step, firstPair, kind, check: kind.check };
  } catch (cause) {
    throw failedAt(space.valuesAt(0), cause);
  }
}

function stepOf(dt: number | StepOf<string>): Pick<CellSource, "dt" | "dtOf"> {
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
