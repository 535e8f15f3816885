// Pairs on which conventions show.
import type { Vector } from "../../geometry/ball.ts";
import { polar } from "../../geometry/build.ts";
import { type Case, mapNumbers, turned } from "../../judge/case.ts";
import type { Settings } from "../../judge/settings.ts";
import { roundTo } from "../../text/format.ts";
import { Dice } from "./dice.ts";
import { type Family, REST, heading, moving, placed } from "./families.ts";

/**
 * The distances of the overlaps, in summed radii: deep to very shallow. They are not round, so
 * that no detector's own tolerance falls on them.
 */
export const DEPTHS = [0.4371, 0.9137, 0.9873, 0.9987];

/** Radii of `share` and 5 − `share` units, as far as the range allows. A unit is a power of two. */
export function radii({ radius: [min, max] }: Settings, share: number): [number, number] {
  const unit = min > 1 || max < 4 ? 2 ** Math.floor(Math.log2(max / 4)) : 1;
  const within = (r: number): number => Math.min(max, Math.max(min, r));
  return [within(share * unit), within((5 - share) * unit)];
}

/** Exact tangents, and contact at the very start or end, on an axis or a 3-4-5 triangle. */
export const tie: Family = (dice, settings) => {
  const [ar, br] = radii(settings, dice.whole(1, 4));
  const [reach, push] = [ar + br, dice.whole(1, 4)];
  const [three, four] = [(3 * reach) / 5, (4 * reach) / 5];
  const { x, y } = dice.pick<Vector>(
    { x: reach, y: 0 },
    { x: three, y: four },
    { x: four, y: three },
  );
  const [vx, vy, time, depth] = dice.pick(
    [-2 * y * push, 2 * x * push, 0.5, 1],
    [x * push, y * push, 1, 1],
    [x * push, y * push, 0, dice.pick(1, 0.5)],
    [-x * (push - 1), -y * (push - 1), 0, dice.pick(1, 0.5, 0)],
  ) as [number, number, number, number];
  const b = moving({ x: x * depth + vx * time, y: y * depth + vy * time }, REST, br);
  const pair = { a: moving(REST, { x: vx, y: vy }, ar), b, dt: 1 };
  return turned(pair, polar(1, 90 * dice.whole(0, 3)));
};

/** A few clear overlaps, each of them turned and placed in many ways: see explain/consistency.ts. */
export const overlap: Family = (dice, settings) => {
  const [ar, br] = radii(settings, 2);
  const [reach, degrees] = [ar + br, heading(dice)];
  const speed = Math.min(reach * dice.pick(0, 0.21, 2.3), settings.speed[1] / 2);
  const velocity = polar(speed, degrees + dice.pick(0, 50, 180));
  const b = moving(polar(reach * dice.pick(...DEPTHS), degrees), REST, br);
  return placed(dice, settings, { a: moving(REST, velocity, ar), b, dt: 1 });
};

const HELD_SCENES = 12;

/**
 * A few clear overlaps, each with one place and many motions: see explain/consistency.ts.
 * `sceneOf` makes one at rest, with the obstacle in the direction `degrees` from a.
 */
export const heldOverlap =
  (sceneOf: (dice: Dice, settings: Settings, degrees: number) => Case): Family =>
  (dice, settings) => {
    const held = new Dice(settings.seed, dice.whole(1, HELD_SCENES));
    const degrees = heading(held);
    const pair = sceneOf(held, settings, degrees);
    const speed = (pair.a.r + pair.b.r) * dice.magnitude([0.02, 20]) * dice.pick(0, 1, 1, 1, 1, 1);
    const turn = dice.pick(0, dice.between(-75, 75), dice.between(-75, 75)) + dice.pick(0, 0, 180);
    const a = moving(pair.a, polar(speed, degrees + turn), pair.a.r);
    // Two cases make the example, so it cannot be simplified later.
    return mapNumbers({ ...pair, a }, (value) =>
      value === a.r || value === pair.b.r ? value : roundTo(value, 3),
    );
  };

export function ballsAtRest(dice: Dice, settings: Settings, degrees: number): Case {
  const [ar, br] = radii(settings, dice.whole(1, 4));
  const b = moving(polar((ar + br) * dice.between(0.2, 0.98), degrees), REST, br);
  return { a: moving(REST, REST, ar), b, dt: 1 };
}
