// Cases of a ball or a box against a box. Each family aims at pairs that detectors tend to get wrong.
import type { Dice } from "../../../audit/generate/dice.ts";
import {
  HAIR,
  REST,
  heading,
  placed,
  size,
  slight,
  speedFor,
} from "../../../audit/generate/family.ts";
import type { Vector } from "../../../geometry/ball.ts";
import { polar } from "../../../geometry/build.ts";
import type { Settings } from "../../../judge/settings.ts";
import { roundTo } from "../../../text/format.ts";
import { outlinesOf } from "../../ask.ts";
import type { Case } from "../../case.ts";
import { mapNumbers, translated, withStep } from "../../moves.ts";
import { type Meeting, byAxis, caseFrom, shadowOf, spanOn } from "./meeting.ts";

export type Sizes = Pick<Meeting, "ofA" | "ofB" | "r">;

/** `half` draws each half size. */
export function sizesFrom(half: () => number, { shapes }: Pick<Settings, "shapes">): Sizes {
  const isBall = shapes.startsWith("ball");
  return { ofA: isBall ? REST : byAxis(half), ofB: byAxis(half), r: isBall ? half() : 0 };
}

/** Squares and equal sizes, as tiles have, but mostly thin and long ones. */
function anySizes(dice: Dice, settings: Settings): Sizes {
  const common = size(dice, settings.radius);
  const share = dice.pick(0, 0, 0, 0.5, 1);
  return sizesFrom(
    () => (dice.between(0, 1) < share ? common : size(dice, settings.radius)),
    settings,
  );
}

const leastSpan = (sizes: Sizes): number => Math.min(spanOn(sizes, "x"), spanOn(sizes, "y"));
const along = (from: Vector, step: Vector, times: number): Vector =>
  byAxis((axis) => from[axis] + step[axis] * times);

/** a's centre passes `spot` at that time, in that direction. */
function passing(
  dice: Dice,
  settings: Settings,
  sizes: Sizes,
  spot: Vector,
  degrees: number,
  time: number,
): Case {
  const velocity = polar(speedFor(dice, settings, spanOn(sizes, dice.pick("x", "y"))), degrees);
  const other = polar(size(dice, settings.speed), heading(dice));
  const drift = dice.pick(
    REST,
    REST,
    other,
    other,
    along(REST, velocity, -dice.pick(1, dice.between(-1, 2))),
  );
  const [{ ofA, ofB, r }, offset] = [sizes, along(spot, velocity, -time)];
  return placed(dice, settings, caseFrom({ ofA, ofB, r, offset, velocity, drift }));
}

/** A place on the summed box's rim, and the direction in degrees that it faces. */
interface Rim {
  spot: Vector;
  facing: number;
}

function onFace(dice: Dice, sizes: Sizes, share: number): Rim {
  const facing = 90 * dice.whole(0, 3);
  const normal = polar(1, facing);
  const core = (axis: keyof Vector): number => spanOn(sizes, axis) - sizes.r;
  return {
    facing,
    spot: byAxis((axis) => normal[axis] * spanOn(sizes, axis) || share * core(axis)),
  };
}

function onCorner(dice: Dice, sizes: Sizes): Rim {
  const facing = 90 * dice.whole(0, 3) + dice.between(1, 89);
  const normal = polar(1, facing);
  const core = byAxis((axis) => Math.sign(normal[axis]) * (spanOn(sizes, axis) - sizes.r));
  return { facing, spot: along(core, normal, sizes.r) };
}

/** It meets the rim at that time, or leaves it then, if the time is negative. */
function meeting(dice: Dice, settings: Settings, time: number): Case {
  const sizes = anySizes(dice, settings);
  const share = dice.pick(
    0,
    dice.between(-1, 1),
    dice.between(-1, 1),
    dice.sign() * (1 - slight(dice, settings)),
  );
  const isRound = sizes.r > 0 && dice.whole(0, 2) === 0;
  const { spot, facing } = isRound ? onCorner(dice, sizes) : onFace(dice, sizes, share);
  const any = heading(dice);
  const isOutwards = polar(1, any - facing).x > 0;
  return passing(dice, settings, sizes, spot, isOutwards === time < 0 ? any : any + 180, time);
}

export const crossing = (dice: Dice, settings: Settings): Case =>
  meeting(dice, settings, dice.between(0, 1));

export function earlyOrLate(dice: Dice, settings: Settings): Case {
  const little = slight(dice, settings);
  return meeting(dice, settings, dice.pick(little, 1 - little, 1 + little));
}

export function outsideTheStep(dice: Dice, settings: Settings): Case {
  const far = dice.magnitude([0.01, 30]);
  return meeting(dice, settings, dice.pick(-far, 1 + far));
}

/** It passes a corner, that share of the least size inside or outside it. */
function brushing(dice: Dice, settings: Settings, share: number): Case {
  const sizes = anySizes(dice, settings);
  const { spot, facing } = onCorner(dice, sizes);
  const near = along(spot, polar(1, facing), dice.sign() * share * leastSpan(sizes));
  return passing(dice, settings, sizes, near, facing + dice.sign() * 90, dice.between(0, 1));
}

export const graze = (dice: Dice, settings: Settings): Case =>
  brushing(dice, settings, slight(dice, settings));

export const nearTie = (dice: Dice, settings: Settings): Case =>
  dice.sign() > 0
    ? brushing(dice, settings, dice.magnitude(HAIR))
    : meeting(dice, settings, 1 + dice.sign() * dice.magnitude(HAIR));

/** It comes at a corner from any side, where a ball's square and the ball itself differ. */
export function corner(dice: Dice, settings: Settings): Case {
  const sizes = anySizes(dice, settings);
  const spot = along(
    onCorner(dice, sizes).spot,
    polar(sizes.r || leastSpan(sizes), dice.between(0, 360)),
    dice.between(0, 0.5),
  );
  return passing(dice, settings, sizes, spot, heading(dice), dice.between(0, 1.1));
}

/** There is no speed on one axis, and the box is in the way, just beside it, or far to one side. */
export function stillAxis(dice: Dice, settings: Settings): Case {
  const sizes = anySizes(dice, settings);
  const { spot, facing } = onFace(dice, sizes, 0);
  const beside = dice.sign() * (1 + dice.sign() * slight(dice, settings));
  const share = dice.pick(dice.between(-1, 1), beside, dice.between(-4, 4));
  const level = byAxis((axis) => spot[axis] || share * spanOn(sizes, axis));
  return passing(dice, settings, sizes, level, facing + 180, dice.between(-0.2, 1.3));
}

/** Any place near the box, at any time, and now and then at rest. */
export function nearby(dice: Dice, settings: Settings): Case {
  const sizes = anySizes(dice, settings);
  const spot = byAxis(
    (axis) => spanOn(sizes, axis) * dice.pick(0, dice.between(-3, 3), dice.between(-3, 3)),
  );
  const pair = passing(dice, settings, sizes, spot, heading(dice), dice.between(-0.5, 1.5));
  return dice.whole(0, 7) > 0
    ? pair
    : { ...pair, a: { ...pair.a, vx: pair.b.vx!, vy: pair.b.vy! } };
}

export function anywhere(dice: Dice, settings: Settings): Case {
  const { a, b } = nearby(dice, settings);
  const place = (): Vector => byAxis(() => dice.between(-settings.position, settings.position));
  return { a: { ...a, ...place() }, b: { ...b, ...place() }, dt: 1 };
}

export function smallIntegers(dice: Dice, settings: Settings): Case {
  const limit = dice.pick(3, 6, 12, 30);
  const whole = (): Vector =>
    byAxis(() => dice.pick(0, dice.whole(-limit, limit), dice.whole(-limit, limit)));
  const sizes = sizesFrom(() => dice.whole(1, limit / 3), settings);
  const pair = caseFrom({
    ...sizes,
    offset: whole(),
    velocity: whole(),
    drift: dice.pick(REST, whole()),
  });
  const { x, y } = whole();
  return translated(pair, x, y);
}

export const roundNumbers = (dice: Dice, settings: Settings): Case =>
  tidied(
    dice.pick(crossing, corner, stillAxis, earlyOrLate, outsideTheStep)(dice, settings),
    dice.whole(1, 3),
    1,
  );

/** With b's least corner at the origin. */
export function tidied(pair: Case, digits: number, dt: number): Case {
  const { x, y } = outlinesOf(pair)[1].points[0]!;
  return mapNumbers(withStep(translated(pair, -x, -y), dt), (value) => roundTo(value, digits));
}

/** b is at rest, so that code for tiles is right on these too. A few run along an axis, which shows which way is up. */
export function easyMeeting(
  dice: Dice,
  half: () => number,
  isHit: boolean,
  settings: Settings,
): Case {
  const sizes = sizesFrom(half, settings);
  const forwards = polar(1, 90 * dice.whole(0, 3) + (dice.whole(0, 7) && dice.between(10, 80)));
  const length = Math.hypot(spanOn(sizes, "x"), spanOn(sizes, "y"));
  const velocity = along(REST, forwards, length * dice.between(3, 5));
  const [inside, wide] = [dice.between(-0.9, 0.9), dice.sign() * dice.between(1.1, 1.7)];
  const soon = dice.between(0.45, 0.65);
  const miss = dice.pick([wide, soon], [wide, soon], [inside, 1 + soon], [inside, -soon]);
  const [aim, time] = (isHit ? [inside, soon] : miss) as [number, number];
  const abreast = along(REST, { x: -forwards.y, y: forwards.x }, aim * shadowOf(sizes, forwards));
  const pair = caseFrom({
    ...sizes,
    offset: along(abreast, velocity, -time),
    velocity,
    drift: REST,
  });
  const { x, y } = polar(length * dice.between(0, 5), dice.between(0, 360));
  return translated(pair, x, y);
}
