import { type Ball, type Detector, type Pair, checkPair } from "../geometry/ball.ts";
import { copyOf } from "../geometry/build.ts";
import { collides } from "../geometry/collides.ts";
import { codeOf } from "./cell-map.ts";
import { OUTCOMES, type Outcome, type Reference, outcomeCode } from "./outcome.ts";
import { type Space, type SpaceSpec, type Values, spaceOf } from "./space.ts";

interface PairSpec<Name extends string> extends SpaceSpec<Name> {
  /** The pair behind a cell. It must depend on its argument alone. */
  pair(this: void, values: Values<Name>): Pair;
}

export interface SweepSpec<Name extends string = string> extends PairSpec<Name> {
  detector: Detector;
  /** `collides` unless given; `sampling(n)` is the other choice. */
  reference?: Reference;
  /** The length of the step, passed to the detector and the reference. 1 unless given. */
  dt?: number;
}

export interface ClassifySpec<Class extends string, Name extends string> extends PairSpec<Name> {
  classes: readonly Class[];
  by(this: void, a: Ball, b: Ball): NoInfer<Class>;
}

/** A checked spec, ready to run. */
export interface Plan<Class extends string = string> {
  space: Space;
  classes: readonly Class[];
  dt: number;
  pair(this: void, values: Values): Pair;
  pairAt(index: number): Pair;
  code(this: void, a: Ball, b: Ball): number;
}

const MOST_CLASSES = 255;

export function planSweep(spec: SweepSpec): Plan<Outcome> {
  const { pair, detector, reference = collides, dt = 1 } = spec;
  checkFunctions({ pair, detector, reference });
  const code = (a: Ball, b: Ball): number => outcomeCode(a, b, dt, detector, reference);
  return { ...pairsOf(spec), classes: OUTCOMES, dt, code };
}

export function planClassify<Class extends string>(spec: ClassifySpec<Class, string>): Plan<Class> {
  const { pair, by, classes } = spec;
  checkFunctions({ pair, by });
  if (!(classes?.length <= MOST_CLASSES) || new Set(classes).size < classes.length) {
    throw new RangeError(`\`classes\` must list at most ${MOST_CLASSES} different names.`);
  }
  const code = (a: Ball, b: Ball): number => {
    checkPair(a, b, 1);
    return codeOf(classes, by(copyOf(a), copyOf(b)));
  };
  return { ...pairsOf(spec), classes, dt: 1, code };
}

function pairsOf(spec: PairSpec<string>): Pick<Plan, "space" | "pair" | "pairAt"> {
  const space = spaceOf(spec);
  return { space, pair: spec.pair, pairAt: (index) => spec.pair(space.valuesAt(index)) };
}

function checkFunctions(fields: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(fields)) {
    if (typeof value === "function") continue;
    throw new TypeError(`\`${name}\` must be a function, but is ${typeof value}.`);
  }
}
