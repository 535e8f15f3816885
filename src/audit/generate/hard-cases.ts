import { collides } from "../../geometry/collides.ts";
import { type Case, mapBalls, mapNumbers, relativeStep } from "../case.ts";
import { Dice } from "./dice.ts";
import { EXTREME_FAMILY, FAMILIES } from "./families.ts";
import { isExtreme, isRobust } from "../judge/judge.ts";
import { type Settings, inRanges } from "../settings.ts";

export interface NamedCase extends Case {
  name: string;
}

const EXTREME_SHARE = 0.01;
/** How many cases in a row may fall outside the ranges. */
const PATIENCE = 2000;
/** Families whose numbers need no help to be the same in float32, or would be spoilt by it. */
const KEPT_AS_MADE = ["small integers", "round numbers", "tie", "near tie"];

/** Seeded cases within the ranges, then a few at extreme scales, where a detector may well hang. */
export function* hardCases(count: number, settings: Settings): Generator<NamedCase> {
  const ordinary = count - Math.floor(count * EXTREME_SHARE);
  for (let made = 0, tries = 0, sinceFair = 0; made < count; tries++) {
    if (sinceFair++ > PATIENCE) {
      throw new RangeError(
        "Hardly any pair fits these ranges. Widen the radius, position or speed.",
      );
    }
    const [name, family] = made < ordinary ? FAMILIES[tries % FAMILIES.length]! : EXTREME_FAMILY;
    const dice = new Dice(settings.seed, tries);
    const drawn = withStep(family(dice, settings), settings.dt ? stepLength(dice, name) : 1);
    const pair =
      made >= ordinary || KEPT_AS_MADE.includes(name) ? drawn : inFloat32(drawn, settings);
    // Narrow ranges may hold no exact tie, and conventions must be described all the same.
    const fits = name === "tie" || (made < ordinary ? isFair : isExtreme)(pair, settings);
    if (!fits) continue;
    if (name !== "tie") sinceFair = 0;
    made++;
    yield { name, ...pair };
  }
}

/** Within the ranges, and with the speed of one ball relative to the other no slower than they allow. */
export function isFair(pair: Case, settings: Settings): boolean {
  const step = relativeStep(pair);
  return inRanges(pair, settings) && (step === 0 || step >= settings.speed[0]);
}

function stepLength(dice: Dice, family: string): number {
  if (KEPT_AS_MADE.includes(family)) return dice.pick(1, 1, 0.5, 2);
  return dice.pick(1, 1 / 60, dice.magnitude([0.001, 10]), dice.magnitude([0.001, 10]));
}

/** The same paths, travelled in a step of another length. */
function withStep(pair: Case, dt: number): Case {
  const slowed = mapBalls(pair, (ball) => ({ ...ball, vx: ball.vx / dt, vy: ball.vy / dt }));
  return { ...mapNumbers(slowed, (value) => value), dt };
}

/** So that float32 code is asked about the very pair that is judged, where that spoils no case. */
function inFloat32(pair: Case, settings: Settings): Case {
  if (!inRanges(pair, settings)) return pair;
  const single = { ...mapNumbers(pair, Math.fround), dt: Math.fround(pair.dt) };
  const isSame =
    inRanges(single, settings) &&
    collides(single.a, single.b, single.dt) === collides(pair.a, pair.b, pair.dt) &&
    isRobust(single, settings.margin);
  return isSame ? single : pair;
}
