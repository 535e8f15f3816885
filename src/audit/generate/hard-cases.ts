import * as families from "./families.ts";
import * as walls from "./wall-families.ts";
import { type Case, mapNumbers, relativeStep, withStep } from "../../judge/case.ts";
import { SMALL_MARGIN, isExtreme, isLeftOut } from "../../judge/margins.ts";
import { obstacleOf } from "../../judge/obstacle.ts";
import { type Settings, inRanges, onGrid, planesOf, usualRadii } from "../../judge/settings.ts";
import { isOblique } from "../../judge/space.ts";
import { Dice } from "./dice.ts";
import { ballsAtRest, heldOverlap, overlap, tie } from "./ties.ts";

export interface NamedCase extends Case {
  name: string;
}

interface NamedFamily {
  name: string;
  family: families.Family;
  /** Rounding would spoil its cases, so they get only steps and planes that round nothing. */
  exact?: boolean;
  /** It has radii of its own, and so makes no small balls. */
  isUsual?: boolean;
  /** Narrow ranges may hold no such pair, and conventions must be described all the same. */
  mayStray?: boolean;
}

/** The most telling families, which come up twice in each cycle. */
const TWICE: NamedFamily[] = [
  { name: "crossing", family: families.crossing },
  { name: "graze", family: families.graze },
  { name: "nearby", family: families.nearby },
  { name: "round numbers", family: families.roundNumbers, exact: true },
];
/** The generator cycles through these families of cases. */
const BALL_SOURCES: NamedFamily[] = [
  { name: "small integers", family: families.smallIntegers, exact: true },
  { name: "tie", family: tie, exact: true, isUsual: true, mayStray: true },
  ...TWICE,
  { name: "early or late", family: families.earlyOrLate },
  { name: "outside the step", family: families.outsideTheStep },
  { name: "anywhere", family: families.anywhere },
  { name: "near tie", family: families.nearTie, exact: true },
  { name: "overlap", family: overlap, exact: true, isUsual: true },
  { name: "held overlap", family: heldOverlap(ballsAtRest), exact: true, isUsual: true },
  ...TWICE,
];
const GRID_SOURCES: NamedFamily[] = [
  ...BALL_SOURCES,
  { name: "powers of two", family: families.powersOfTwo, exact: true },
];
const WALL_SOURCES: NamedFamily[] = [
  { name: "small integers", family: walls.smallIntegers, exact: true },
  { name: "tie", family: walls.tie, exact: true, isUsual: true, mayStray: true },
  { name: "face", family: walls.face },
  { name: "end", family: walls.end },
  { name: "graze", family: walls.graze },
  { name: "alongside", family: walls.alongside },
  { name: "round numbers", family: walls.roundNumbers, exact: true },
  { name: "early or late", family: walls.earlyOrLate },
  { name: "outside the step", family: walls.outsideTheStep },
  { name: "nearby", family: walls.nearby },
  { name: "near tie", family: walls.nearTie, exact: true },
  { name: "overlap", family: walls.overlap, exact: true, isUsual: true },
  { name: "held overlap", family: heldOverlap(walls.wallAtRest), exact: true, isUsual: true },
  { name: "face", family: walls.face },
  { name: "end", family: walls.end },
];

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
  const sources = settings.walls ? WALL_SOURCES : settings.grid ? GRID_SOURCES : BALL_SOURCES;
  // The third family of each is its plainest.
  const extreme: NamedFamily = { name: EXTREME, family: families.extreme(sources[2]!.family) };
  const sized = inSizes(settings);
  for (let made = 0, tries = 0, sinceFair = 0; made < count; tries++) {
    if (sinceFair++ > PATIENCE) {
      throw new RangeError(
        "Hardly any pair fits these ranges. Widen the radius, position or speed, or make the grid finer.",
      );
    }
    const source = made < ordinary ? sources[tries % sources.length]! : extreme;
    const round = source.isUsual ? 0 : Math.floor(tries / sources.length) % ROUNDS;
    const pair = drawn(source, new Dice(settings.seed, tries), sized[round] ?? sized[0]!);
    const fits =
      made < ordinary
        ? source.mayStray || isFair(pair, settings)
        : isExtreme(pair, settings) && pair.a.r > 0 && pair.a.r < Infinity;
    if (!fits || !obstacleOf(pair).isWhole(pair) || isLeftOut(pair, settings)) continue;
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
  let pair = family(dice, settings);
  if (settings.dt) {
    const any = dice.magnitude([0.001, 10]);
    pair = withStep(pair, exact ? dice.pick(1, 1, 0.5, 2) : dice.pick(1, 1 / 60, any, any));
  }
  pair = inItsNumbers(settings.dt ? pair : withStep(pair, settings.step ?? 1), settings);
  const planes = planesOf(settings);
  // An oblique plane would take its numbers off the grid.
  const isUpright = exact || settings.grid;
  pair.plane = dice.pick(...planes.filter((plane) => !isUpright || !isOblique({ ...pair, plane })));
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
