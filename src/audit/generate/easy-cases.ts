import { polar } from "../../geometry/build.ts";
import { offsetFor } from "../../judge/approach.ts";
import { type Case, mapNumbers, translated, withStep } from "../../judge/case.ts";
import { truthOf } from "../../judge/obstacle.ts";
import { type Settings, usualRadii } from "../../judge/settings.ts";
import { roundTo } from "../../text/format.ts";
import { Dice } from "./dice.ts";
import { REST, moving } from "./families.ts";
import { hardCases, inItsNumbers, ordinaryAmong } from "./hard-cases.ts";
import { laid } from "./wall-families.ts";
import { isRobust, marginsOf } from "../../judge/margins.ts";

export const EASY_COUNT = 160;
const DIGITS = 4;
const HARD_COUNT = 400;

/**
 * Plain hits and plain misses in turn, which even a faulty detector mostly gets right. No two of a
 * case's numbers are alike, so a call that mixes two up gets many of them wrong.
 */
export function easyCases(settings: Settings): Case[] {
  const [{ dt, step = 1, walls }, [min, max]] = [settings, usualRadii(settings)];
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
    const long = (walls ? easyWall : easyPair)(dice, radius, index % 2 === 0);
    const radii = [long.a.r, long.b.r];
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

function easyPair(dice: Dice, radius: () => number, isHit: boolean): Case {
  const [ar, br] = [radius(), radius()];
  const reach = ar + br;
  const anyWay = (from: number, to: number) =>
    polar(reach * dice.between(from, to), dice.between(0, 360));
  const [velocity, ofB, place] = [anyWay(3, 5), anyWay(1, 3), anyWay(0, 5)];
  const [inside, soon] = [dice.between(-0.95, 0.95), dice.between(0.2, 0.6)];
  const wide = dice.sign() * dice.between(1.05, 2);
  const miss = dice.pick([wide, soon], [wide, soon], [inside, 1 + soon], [inside, -1 - soon]);
  const [aim, time] = (isHit ? [inside, soon] : miss) as [number, number];
  const a = moving(REST, { x: ofB.x + velocity.x, y: ofB.y + velocity.y }, ar);
  const b = moving(offsetFor({ reach, velocity, aim, time }), ofB, br);
  return translated({ a, b, dt: 1 }, place.x, place.y);
}

/**
 * A hit lands on the face so near an end that the ball goes on to touch that end too. So code that
 * tests only the face, or only the ends, still says yes. A miss stops short, moves away, or passes an end.
 */
function easyWall(dice: Dice, radius: () => number, isHit: boolean): Case {
  const r = radius();
  const length = r * dice.between(4, 8);
  const velocity = polar(r * dice.between(4, 5), -dice.between(70, 110));
  const [nearEnd, soon] = [r * dice.between(0.4, 0.55), dice.between(0.2, 0.6)];
  const onFace = length * dice.between(0.1, 0.9);
  const [late, past] = [1 + soon, -1 - soon];
  const miss = dice.pick(
    ...[nearEnd, onFace, onFace].flatMap((x) => [
      [x, late],
      [x, past],
    ]),
    [-r * dice.between(2, 4), soon],
  );
  const [x, time] = (isHit ? [nearEnd, soon] : miss) as [number, number];
  const a = moving({ x: x - velocity.x * time, y: r - velocity.y * time }, velocity, r);
  const place = polar(r * dice.between(0, 5), dice.between(0, 360));
  return translated(laid(dice, a, length, dice.between(0, 360)), place.x, place.y);
}
