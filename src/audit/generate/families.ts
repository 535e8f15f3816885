// Each family aims at pairs that detectors tend to get wrong. Its choices are independent of each
// other, so that faults which need two things at once are found too.
import type { Ball, Vector } from "../../geometry/ball.ts";
import { polar } from "../../geometry/build.ts";
import { halfChord, offsetFor, tidied } from "../../judge/approach.ts";
import { type Case, mapBalls, translated } from "../../judge/case.ts";
import type { Range, Settings } from "../../judge/settings.ts";
import type { Dice } from "./dice.ts";

/** Makes a case whose step is 1. */
export type Family = (dice: Dice, settings: Settings) => Case;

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

export function placed(dice: Dice, { position }: Settings, pair: Case): Case {
  const coordinate = (): number => {
    const any = dice.between(-position, position);
    return dice.pick(0, any, any, any / 20, Math.round(any));
  };
  const anchor = dice.pick(pair.a, pair.b);
  return translated(pair, coordinate() - anchor.x, coordinate() - anchor.y);
}

export function moving({ x, y }: Vector, velocity: Vector, r: number): Ball {
  return { x, y, vx: velocity.x, vy: velocity.y, r };
}

function radii(dice: Dice, { radius }: Settings): [number, number] {
  const first = size(dice, radius);
  return [first, dice.pick(first, size(dice, radius), size(dice, radius))];
}

/** Any speed in the range, or one that covers about the summed radius in a step. */
export function speedFor(dice: Dice, settings: Settings, reach: number): number {
  const any = size(dice, settings.speed) || dice.magnitude(settings.speed);
  return dice.pick(any, any, reach * dice.magnitude([0.1, 10]));
}

/** A pair with a chosen aim and time of contact. A negative time counts back from the parting. */
function approaching(dice: Dice, settings: Settings, aim: number, when: number): Case {
  const [ar, br] = radii(dice, settings);
  const reach = ar + br;
  const speed = speedFor(dice, settings, reach);
  const velocity = polar(speed, heading(dice));
  const [back, other] = [
    { x: -velocity.x, y: -velocity.y },
    polar(size(dice, settings.speed), heading(dice)),
  ];
  const share = dice.between(-1, 2);
  const inLine = { x: back.x * share, y: back.y * share };
  const ofB = dice.pick(REST, REST, back, other, other, inLine);
  const ofA = { x: ofB.x + velocity.x, y: ofB.y + velocity.y };
  const time = when < 0 ? when - (2 * halfChord(aim) * reach) / speed : when;
  const b = moving(offsetFor({ reach, velocity, aim, time }), ofB, br);
  return placed(dice, settings, { a: moving(REST, ofA, ar), b, dt: 1 });
}

export function squarely(dice: Dice): number {
  return dice.pick(0, dice.between(-1, 1), dice.between(-1, 1), dice.between(-1, 1));
}

export const crossing: Family = (dice, settings) =>
  approaching(dice, settings, dice.pick(squarely(dice), dice.between(-3, 3)), dice.between(0, 1));

export const graze: Family = (dice, settings) => {
  const aim = dice.sign() * (1 + dice.sign() * slight(dice, settings));
  return approaching(dice, settings, aim, dice.between(0, 1));
};

export const earlyOrLate: Family = (dice, settings) => {
  const little = slight(dice, settings);
  return approaching(dice, settings, squarely(dice), dice.pick(little, 1 - little, 1 + little));
};

export const outsideTheStep: Family = (dice, settings) => {
  const far = dice.magnitude([0.01, 30]);
  return approaching(dice, settings, squarely(dice), dice.pick(-far, 1 + far));
};

/** Any two velocities, with b near a, often level with it or straight above it. */
export const nearby: Family = (dice, settings) => {
  const [ar, br] = radii(dice, settings);
  const [ofA, any] = [0, 1].map(() => polar(size(dice, settings.speed), heading(dice))) as [
    Vector,
    Vector,
  ];
  const ofB = dice.pick(any, any, REST, ofA, { x: ofA.x, y: any.y }, { x: any.x, y: ofA.y });
  const step = Math.hypot(ofA.x - ofB.x, ofA.y - ofB.y) || ar + br;
  const b = moving(polar(ar + br + step * dice.between(0, 1.2), heading(dice)), ofB, br);
  return placed(dice, settings, { a: moving(REST, dice.pick(ofA, ofA, ofA, REST), ar), b, dt: 1 });
};

export const anywhere: Family = (dice, settings) => {
  const pair = nearby(dice, settings);
  const coordinate = (): number => dice.between(-settings.position, settings.position);
  return mapBalls(pair, (ball) => ({ ...ball, x: coordinate(), y: coordinate() }));
};

export const smallIntegers: Family = (dice) => {
  const limit = dice.pick(3, 6, 12, 30);
  const whole = (): number => dice.pick(0, dice.whole(-limit, limit), dice.whole(-limit, limit));
  const ball = (): Ball =>
    moving({ x: whole(), y: whole() }, { x: whole(), y: whole() }, dice.whole(1, limit / 3));
  return { a: ball(), b: ball(), dt: 1 };
};

export const roundNumbers: Family = (dice, settings) =>
  tidied(
    dice.pick(crossing, graze, earlyOrLate, outsideTheStep)(dice, settings),
    dice.whole(1, 3),
    1,
  );

export const nearTie: Family = (dice, settings) => {
  const nearlyOne = 1 + dice.sign() * dice.magnitude(HAIR);
  return dice.sign() > 0
    ? approaching(dice, settings, dice.sign() * nearlyOne, dice.between(0, 1))
    : approaching(dice, settings, squarely(dice), nearlyOne);
};

/** Balls that pass a large power of two of the grid apart. In whole-number code, the square of that may wrap round to 0. */
export const powersOfTwo: Family = (dice, settings) => {
  const { grid = 1, position } = settings;
  const [ar, br] = radii(dice, settings);
  const apart = grid * 2 ** (Math.floor(Math.log2(position / grid)) - dice.whole(0, 8));
  // It is that far away at its closest, which comes at the start, the middle or the end of the step.
  const half = grid * dice.whole(0, 20);
  const [across, along] = [dice.sign() * apart, -half * dice.whole(0, 2)];
  const b = dice.pick(
    moving({ x: across, y: along }, { x: 0, y: 2 * half }, br),
    moving({ x: along, y: across }, { x: 2 * half, y: 0 }, br),
  );
  return { a: moving(REST, REST, ar), b, dt: 1 };
};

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
