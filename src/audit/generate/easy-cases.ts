import { polar } from "../../geometry/build.ts";
import { offsetFor } from "../../judge/approach.ts";
import { type Case, translated, withStep } from "../../judge/case.ts";
import type { Settings } from "../../judge/settings.ts";
import { Dice } from "./dice.ts";
import { REST, moving } from "./families.ts";

const COUNT = 160;

/**
 * Plain hits and plain misses in turn, which even a faulty detector mostly gets right. No two of a
 * case's numbers are alike, so a call that mixes two up gets many of them wrong.
 */
export function easyCases({ radius: [min, max], dt }: Settings): Case[] {
  const middle = Math.sqrt((min || max / 100) * max);
  return Array.from({ length: COUNT }, (_, index) => {
    const dice = new Dice(0, index);
    const radius = (): number => dice.between(Math.max(min, middle / 3), Math.min(max, middle * 2));
    const [ar, br] = [radius(), radius()];
    const reach = ar + br;
    const anyWay = (from: number, to: number) =>
      polar(reach * dice.between(from, to), dice.between(0, 360));
    const [velocity, ofB, place] = [anyWay(3, 5), anyWay(1, 3), anyWay(0, 5)];
    const [inside, soon] = [dice.between(-0.95, 0.95), dice.between(0.2, 0.6)];
    const wide = dice.sign() * dice.between(1.05, 2);
    const miss = dice.pick([wide, soon], [wide, soon], [inside, 1 + soon], [inside, -1 - soon]);
    const [aim, time] = (index % 2 === 0 ? [inside, soon] : miss) as [number, number];
    const a = moving(REST, { x: ofB.x + velocity.x, y: ofB.y + velocity.y }, ar);
    const b = moving(offsetFor({ reach, velocity, aim, time }), ofB, br);
    return withStep(translated({ a, b, dt: 1 }, place.x, place.y), dt ? dice.pick(0.5, 2) : 1);
  });
}
