import { SMALL_MARGIN, isExtreme, isLeftOut } from "../../judge/margins.ts";
import {
  type Settings,
  inRanges,
  isWhole,
  onGrid,
  planesOf,
  usualRadii,
} from "../../judge/settings.ts";
import { reachOf, relativeStep } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { mapNumbers, withStep, withStillB } from "../../shapes/moves.ts";
import { isOblique } from "../../shapes/sphere/plane.ts";
import type { NamedFamily } from "../kinds/table.ts";
import { tableOf } from "../kinds/tables.ts";
import { Dice } from "./dice.ts";
import { extreme } from "./family.ts";

export interface NamedCase extends Case {
  name: string;
}

export const EXTREME = "extreme scale";
const EXTREME_SHARE = 0.01;
/** Of every so many rounds of the families, one has small balls, and one has balls of any size. */
const ROUNDS = 8;
/** How many cases in a row may fall outside the ranges. */
const PATIENCE = 2000;

/** How many of that many cases are not at extreme scales. */
export function ordinaryAmong(count: number): number {
  return count - Math.floor(count * EXTREME_SHARE);
}

/** Seeded cases within the ranges, then a few at extreme scales, where a detector may well hang. */
export function* hardCases(count: number, settings: Settings): Generator<NamedCase> {
  const ordinary = ordinaryAmong(count);
  const sources = tableOf(settings).familiesFor(settings);
  const beyond: NamedFamily = { name: EXTREME, family: extreme(sources[2]!.family) };
  const sized = inSizes(settings);
  for (let made = 0, tries = 0, sinceFair = 0; made < count; tries++) {
    if (sinceFair++ > PATIENCE) {
      throw new RangeError(
        "Hardly any pair fits these ranges. Widen the radius, position or speed, or make the grid finer.",
      );
    }
    const source = made < ordinary ? sources[tries % sources.length]! : beyond;
    const round = source.isUsual ? 0 : Math.floor(tries / sources.length) % ROUNDS;
    const pair = drawn(source, new Dice(settings.seed, tries), sized[round] ?? sized[0]!);
    const fits =
      made < ordinary
        ? source.mayStray || isFair(pair, settings)
        : isExtreme(pair, settings) && reachOf(pair) > 0 && reachOf(pair) < Infinity;
    if (!fits || !isWhole(pair) || isLeftOut(pair, settings)) continue;
    if (!source.mayStray) sinceFair = 0;
    made++;
    yield Object.assign(pair, { name: source.name });
  }
}

/** The settings for the usual balls, and then, unless the user gave the radii, for small ones and for all. */
function inSizes(settings: Settings): Settings[] {
  const { radius, smallBelow } = settings;
  const usual = { ...settings, radius: usualRadii(settings) };
  const wide = { ...settings, margin: Math.max(settings.margin, SMALL_MARGIN) };
  return smallBelow > 0 ? [usual, { ...wide, radius: [radius[0], smallBelow] }, wide] : [usual];
}

function drawn({ family, exact }: NamedFamily, dice: Dice, settings: Settings): Case {
  let pair = withStillB(family(dice, settings), settings.stillAlong ?? []);
  if (settings.dt) {
    const any = dice.magnitude([0.001, 10]);
    pair = withStep(pair, exact ? dice.pick(1, 1, 0.5, 2) : dice.pick(1, 1 / 60, any, any));
  }
  pair = inItsNumbers(settings.dt ? pair : withStep(pair, settings.step ?? 1), settings);
  const planes = planesOf(settings);
  // An oblique plane would take its numbers off the grid.
  const isUpright = exact || settings.grid;
  pair.plane = dice.pick(...planes.filter((plane) => !isUpright || !isOblique({ plane })));
  return pair;
}

/** Rounded to single precision, or to the grid, so that the code is asked about the very case that is judged. */
export function inItsNumbers(pair: Case, { float32, grid, dt }: Settings): Case {
  const single = float32 ? Math.fround : Number;
  const held = (value: number): number => single(grid ? onGrid(value, grid) : value);
  return { ...mapNumbers(pair, held), dt: dt ? held(pair.dt) || held(grid!) : pair.dt };
}

/** Within the ranges, and with the speed of one ball relative to the other no slower than they allow. */
export function isFair(pair: Case, settings: Settings): boolean {
  const step = relativeStep(pair);
  return inRanges(pair, settings) && (step === 0 || step >= settings.speed[0]);
}
