// Each family aims at pairs that detectors tend to get wrong. Its choices are independent of each
// other, so that faults which need two things at once are found too.
import type { Dice } from "../../../audit/generate/dice.ts";
import {
  type Family,
  HAIR,
  REST,
  heading,
  moving,
  placed,
  size,
  slight,
  speedFor,
} from "../../../audit/generate/family.ts";
import type { Ball, Vector } from "../../../geometry/ball.ts";
import { polar } from "../../../geometry/build.ts";
import type { Settings } from "../../../judge/settings.ts";
import { translated } from "../../moves.ts";
import { halfChord, offsetFor } from "../approach.ts";
import type { BallCase } from "../ball.ts";
import { tidied } from "./tidied.ts";

function radii(dice: Dice, { radius }: Settings): [number, number] {
  const first = size(dice, radius);
  return [first, dice.pick(first, size(dice, radius), size(dice, radius))];
}

/** A pair with a chosen aim and time of contact. A negative time counts back from the parting. */
function approaching(dice: Dice, settings: Settings, aim: number, when: number): BallCase {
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

export const crossing: Family<BallCase> = (dice, settings) =>
  approaching(dice, settings, dice.pick(squarely(dice), dice.between(-3, 3)), dice.between(0, 1));

export const graze: Family<BallCase> = (dice, settings) => {
  const aim = dice.sign() * (1 + dice.sign() * slight(dice, settings));
  return approaching(dice, settings, aim, dice.between(0, 1));
};

export const earlyOrLate: Family<BallCase> = (dice, settings) => {
  const little = slight(dice, settings);
  return approaching(dice, settings, squarely(dice), dice.pick(little, 1 - little, 1 + little));
};

export const outsideTheStep: Family<BallCase> = (dice, settings) => {
  const far = dice.magnitude([0.01, 30]);
  return approaching(dice, settings, squarely(dice), dice.pick(-far, 1 + far));
};

/** Any two velocities, with b near a, often level with it or straight above it. */
export const nearby: Family<BallCase> = (dice, settings) => {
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

export const anywhere: Family<BallCase> = (dice, settings) => {
  const pair = nearby(dice, settings);
  const coordinate = (): number => dice.between(-settings.position, settings.position);
  const [a, b] = [pair.a, pair.b].map((ball) => ({ ...ball, x: coordinate(), y: coordinate() }));
  return { a: a!, b: b!, dt: 1 };
};

export const smallIntegers: Family<BallCase> = (dice) => {
  const limit = dice.pick(3, 6, 12, 30);
  const whole = (): number => dice.pick(0, dice.whole(-limit, limit), dice.whole(-limit, limit));
  const ball = (): Ball =>
    moving({ x: whole(), y: whole() }, { x: whole(), y: whole() }, dice.whole(1, limit / 3));
  return { a: ball(), b: ball(), dt: 1 };
};

export const roundNumbers: Family<BallCase> = (dice, settings) =>
  tidied(
    dice.pick(crossing, graze, earlyOrLate, outsideTheStep)(dice, settings),
    dice.whole(1, 3),
    1,
  );

export const nearTie: Family<BallCase> = (dice, settings) => {
  const nearlyOne = 1 + dice.sign() * dice.magnitude(HAIR);
  return dice.sign() > 0
    ? approaching(dice, settings, dice.sign() * nearlyOne, dice.between(0, 1))
    : approaching(dice, settings, squarely(dice), nearlyOne);
};

/** Balls that pass a large power of two of the grid apart. In whole-number code, the square of that may wrap round to 0. */
export const powersOfTwo: Family<BallCase> = (dice, settings) => {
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

export function easyPair(dice: Dice, radius: () => number, isHit: boolean): BallCase {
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
