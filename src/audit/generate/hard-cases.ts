import { type Case, mapNumbers, relativeStep, withStep } from "../../judge/case.ts";
import { isExtreme } from "../../judge/margins.ts";
import { type Settings, inRanges } from "../../judge/settings.ts";
import { OBLIQUE_PLANES, UPRIGHT_PLANES } from "../../judge/space.ts";
import { Dice } from "./dice.ts";
import * as families from "./families.ts";
import { overlap, tie } from "./ties.ts";

export interface NamedCase extends Case {
  name: string;
}

interface Source {
  name: string;
  family: families.Family;
  /** Rounding would spoil its cases, so they get only steps and planes that round nothing. */
  exact?: boolean;
  /** Narrow ranges may hold no such pair, and conventions must be described all the same. */
  mayStray?: boolean;
}

/** The most telling families, which come up twice in each cycle. */
const TWICE: Source[] = [
  { name: "crossing", family: families.crossing },
  { name: "graze", family: families.graze },
  { name: "nearby", family: families.nearby },
  { name: "round numbers", family: families.roundNumbers, exact: true },
];
/** The generator cycles through these families of cases. */
const SOURCES: Source[] = [
  { name: "small integers", family: families.smallIntegers, exact: true },
  { name: "tie", family: tie, exact: true, mayStray: true },
  ...TWICE,
  { name: "early or late", family: families.earlyOrLate },
  { name: "outside the step", family: families.outsideTheStep },
  { name: "anywhere", family: families.anywhere },
  { name: "near tie", family: families.nearTie, exact: true },
  { name: "overlap", family: overlap, exact: true },
  ...TWICE,
];
const EXTREME: Source = { name: "extreme scale", family: families.extreme };

const EXTREME_SHARE = 0.01;
/** How many cases in a row may fall outside the ranges. */
const PATIENCE = 2000;

/** How many of that many cases are not at extreme scales. */
export function ordinaryAmong(count: number): number {
  return count - Math.floor(count * EXTREME_SHARE);
}

/** Seeded cases within the ranges, then a few at extreme scales, where a detector may well hang. */
export function* hardCases(count: number, settings: Settings): Generator<NamedCase> {
  const ordinary = ordinaryAmong(count);
  for (let made = 0, tries = 0, sinceFair = 0; made < count; tries++) {
    if (sinceFair++ > PATIENCE) {
      throw new RangeError(
        "Hardly any pair fits these ranges. Widen the radius, position or speed.",
      );
    }
    const source = made < ordinary ? SOURCES[tries % SOURCES.length]! : EXTREME;
    const pair = drawn(source, new Dice(settings.seed, tries), settings);
    const fits =
      made < ordinary
        ? source.mayStray || isFair(pair, settings)
        : isExtreme(pair, settings) && pair.a.r > 0 && pair.a.r < Infinity;
    if (!fits) continue;
    if (!source.mayStray) sinceFair = 0;
    made++;
    yield Object.assign(pair, { name: source.name });
  }
}

function drawn({ family, exact }: Source, dice: Dice, settings: Settings): Case {
  let pair = family(dice, settings);
  if (settings.dt) {
    const any = dice.magnitude([0.001, 10]);
    pair = withStep(pair, exact ? dice.pick(1, 1, 0.5, 2) : dice.pick(1, 1 / 60, any, any));
  }
  // Single-precision code is then asked about the very pair that is judged.
  const held = settings.float32 ? Math.fround : Number;
  pair = mapNumbers(pair, held);
  pair.dt = held(pair.dt);
  if (settings.spheres) pair.plane = dice.pick(...UPRIGHT_PLANES, ...(exact ? [] : OBLIQUE_PLANES));
  return pair;
}

/** Within the ranges, and with the speed of one ball relative to the other no slower than they allow. */
export function isFair(pair: Case, settings: Settings): boolean {
  const step = relativeStep(pair);
  return inRanges(pair, settings) && (step === 0 || step >= settings.speed[0]);
}
