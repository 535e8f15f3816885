// Pairs on which conventions show.
import { Dice } from "../../../audit/generate/dice.ts";
import {
  DEPTHS,
  type Family,
  REST,
  heading,
  moving,
  placed,
  tieRadii,
} from "../../../audit/generate/family.ts";
import type { Vector } from "../../../geometry/ball.ts";
import { polar } from "../../../geometry/build.ts";
import type { Settings } from "../../../judge/settings.ts";
import { turned } from "../../moves.ts";
import type { BallCase } from "../ball.ts";

/** Exact tangents, and contact at the very start or end, on an axis or a 3-4-5 triangle. */
export const tie: Family<BallCase> = (dice, settings) => {
  const [ar, br] = tieRadii(settings, dice.whole(1, 4));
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
  return turned(pair, polar(1, 90 * dice.whole(0, 3)))!;
};

/** A few clear overlaps, each of them turned and placed in many ways: see explain/consistency.ts. */
export const overlap: Family<BallCase> = (dice, settings) => {
  const [ar, br] = tieRadii(settings, 2);
  const [reach, degrees] = [ar + br, heading(dice)];
  const speed = Math.min(reach * dice.pick(0, 0.21, 2.3), settings.speed[1] / 2);
  const velocity = polar(speed, degrees + dice.pick(0, 50, 180));
  const b = moving(polar(reach * dice.pick(...DEPTHS), degrees), REST, br);
  return placed(dice, settings, { a: moving(REST, velocity, ar), b, dt: 1 });
};

export function ballsAtRest(dice: Dice, settings: Settings, degrees: number): BallCase {
  const [ar, br] = tieRadii(settings, dice.whole(1, 4));
  const b = moving(polar((ar + br) * dice.between(0.2, 0.98), degrees), REST, br);
  return { a: moving(REST, REST, ar), b, dt: 1 };
}
