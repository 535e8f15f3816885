import { isRobust, marginsOf } from "../../judge/margins.ts";
import { type Settings, usualRadii } from "../../judge/settings.ts";
import { leastSizesOf, truthOf } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { mapNumbers, withStep, withStillB } from "../../shapes/moves.ts";
import { roundTo } from "../../text/format.ts";
import { tableOf } from "../kinds/tables.ts";
import { Dice } from "./dice.ts";
import { hardCases, inItsNumbers, ordinaryAmong } from "./hard-cases.ts";

export const EASY_COUNT = 160;
const DIGITS = 4;
const HARD_COUNT = 400;

/**
 * Plain hits and plain misses in turn, which even a faulty detector mostly gets right. No two of a
 * case's numbers are alike, so a call that mixes two up gets many of them wrong.
 */
export function easyCases(settings: Settings): Case[] {
  const [{ dt, step = 1 }, [min, max]] = [settings, usualRadii(settings)];
  const middle = Math.sqrt((min || max / 100) * max);
  const cases = Array.from({ length: EASY_COUNT }, (_, index) => {
    // Where the step varies, each scene comes with two steps, which shows the unit of the code's time.
    const isSecond = dt && index % 4 >= 2;
    const dice = new Dice(0, isSecond ? index - 2 : index);
    // A question may show the case, so its numbers are short.
    const radius = (): number => {
      const any = dice.between(Math.max(min, middle / 3), Math.min(max, middle * 2));
      return Math.min(max, Math.max(min, roundTo(any, DIGITS)));
    };
    const any = tableOf(settings).easyCase(dice, radius, index % 2 === 0, settings);
    const long = withStillB(any, settings.stillAlong ?? []);
    const radii = leastSizesOf(long);
    const pair = mapNumbers(long, (value) =>
      radii.includes(value) ? value : roundTo(value, DIGITS),
    );
    return inItsNumbers(withStep(pair, step * (!dt ? 1 : isSecond ? 2 : 0.5)), settings);
  });
  // On a grid, some are too close to call.
  return cases.filter((pair) => isRobust(pair, marginsOf(pair, settings)));
}

/** A few hard cases that start in contact, or whose truth no rounding can change. */
export function plainHardCases(settings: Settings): Case[] {
  return [...hardCases(HARD_COUNT, settings)]
    .slice(0, ordinaryAmong(HARD_COUNT))
    .filter((pair) => truthOf(pair) === 0 || isRobust(pair, marginsOf(pair, settings)));
}
