// What the families of hard cases have in common. Each kind of pair has its own, in src/shapes.
import type { Ball, Vector } from "../../geometry/ball.ts";
import { polar } from "../../geometry/build.ts";
import type { Range } from "../../judge/options.ts";
import type { Settings } from "../../judge/settings.ts";
import { leastSizesOf, outlinesOf, reachOf } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { mapNumbers, translated } from "../../shapes/moves.ts";
import { roundTo } from "../../text/format.ts";
import { Dice } from "./dice.ts";

/** Makes a case whose step is 1. */
export type Family<C extends Case = Case> = (dice: Dice, settings: Settings) => C;

export const REST = { x: 0, y: 0 };
/** Far below any margin, down to a single rounding. */
export const HAIR: Range = [1e-16, 1e-7];

export function size(dice: Dice, range: Range): number {
  const any = dice.magnitude(range);
  return dice.pick(any, any, any, any, dice.between(...range), dice.between(...range), ...range);
}

export function heading(dice: Dice): number {
  const [any, axis] = [dice.between(0, 360), 90 * dice.whole(0, 3)];
  const nearAxis = axis + dice.sign() * dice.magnitude([0.001, 10]);
  return dice.pick(any, any, any, any, any, axis, axis, axis + 45, nearAxis);
}

/** From just outside the margin up to a tenth. */
export function slight(dice: Dice, { margin }: Settings): number {
  return dice.magnitude([2 * margin, Math.max(0.1, 4 * margin)]);
}

export function placed<C extends Case>(dice: Dice, { position }: Settings, pair: C): C {
  const coordinate = (): number => {
    const any = dice.between(-position, position);
    return dice.pick(0, any, any, any / 20, Math.round(any));
  };
  const anchor = dice.pick(...outlinesOf(pair)).points[0]!;
  return translated(pair, coordinate() - anchor.x, coordinate() - anchor.y);
}

export function moving({ x, y }: Vector, velocity: Vector, r: number): Ball {
  return { x, y, vx: velocity.x, vy: velocity.y, r };
}

/** Any speed in the range, or one that covers about the summed radius in a step. */
export function speedFor(dice: Dice, settings: Settings, reach: number): number {
  const any = size(dice, settings.speed) || dice.magnitude(settings.speed);
  return dice.pick(any, any, reach * dice.magnitude([0.1, 10]));
}

/** That family's cases, far outside the usual ranges. */
export const extreme =
  (family: Family): Family =>
  (dice, settings) => {
    const [radius, speed] = dice.pick<[Range, Range]>(
      [
        [1e-4, 1e-3],
        [1e5, 1e7],
      ],
      [
        [1e-9, 1e-8],
        [1e-9, 1e-7],
      ],
      [
        [1e12, 1e13],
        [1e12, 1e14],
      ],
      [
        [1e-200, 1e-199],
        [1e-200, 1e-198],
      ],
      [
        [1e200, 1e201],
        [1e200, 1e202],
      ],
    );
    return family(dice, { ...settings, radius, speed, position: radius[1] });
  };

/**
 * The distances of the overlaps, in summed radii: deep to very shallow. They are not round, so
 * that no detector's own tolerance falls on them.
 */
export const DEPTHS = [0.4371, 0.9137, 0.9873, 0.9987];

/** Radii of `share` and 5 − `share` units, as far as the range allows. A unit is a power of two. */
export function tieRadii({ radius: [min, max] }: Settings, share: number): [number, number] {
  const unit = min > 1 || max < 4 ? 2 ** Math.floor(Math.log2(max / 4)) : 1;
  const within = (r: number): number => Math.min(max, Math.max(min, r));
  return [within(share * unit), within((5 - share) * unit)];
}

const HELD_SCENES = 12;

/**
 * A few clear overlaps, each with one place and many motions: see explain/consistency.ts.
 * `sceneOf` makes one at rest, with the obstacle in the direction `degrees` from a.
 */
export const heldOverlap =
  <C extends Case>(sceneOf: (dice: Dice, settings: Settings, degrees: number) => C): Family<C> =>
  (dice, settings) => {
    const held = new Dice(settings.seed, dice.whole(1, HELD_SCENES));
    const degrees = heading(held);
    const pair = sceneOf(held, settings, degrees);
    const speed = reachOf(pair) * dice.magnitude([0.02, 20]) * dice.pick(0, 1, 1, 1, 1, 1);
    const turn = dice.pick(0, dice.between(-75, 75), dice.between(-75, 75)) + dice.pick(0, 0, 180);
    const { x: vx, y: vy } = polar(speed, degrees + turn);
    const sizes = leastSizesOf(pair);
    // Two cases make the example, so it cannot be simplified later.
    return mapNumbers({ ...pair, a: { ...pair.a, vx, vy } }, (value) =>
      sizes.includes(value) ? value : roundTo(value, 3),
    );
  };

/** For `AuditTable.nudged`. */
export function nudgedBody<S extends Vector & { vx?: number; vy?: number }>(
  body: S,
  length: number,
  speed: number,
): S {
  const { x, y, vx = 0, vy = 0 } = body;
  return { ...body, x: x + length, y: y + 2 * length, vx: vx + 3 * speed, vy: vy + 5 * speed };
}
