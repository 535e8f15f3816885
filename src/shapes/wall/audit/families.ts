// Hard cases for a ball and a wall. Each is made with the wall along the x axis from the origin, and
// then turned and placed.
import type { Dice } from "../../../audit/generate/dice.ts";
import {
  DEPTHS,
  type Family,
  HAIR,
  REST,
  heading,
  moving,
  placed,
  size,
  slight,
  speedFor,
  tieRadii,
} from "../../../audit/generate/family.ts";
import type { Ball, Vector } from "../../../geometry/ball.ts";
import { polar } from "../../../geometry/build.ts";
import type { Settings } from "../../../judge/settings.ts";
import { roundTo } from "../../../text/format.ts";
import { halfChord, offsetFor } from "../../ball/approach.ts";
import { squarely } from "../../ball/audit/families.ts";
import { mapNumbers, mirrored, translated, turned } from "../../moves.ts";
import { type WallCase, withEndsSwapped } from "../frame.ts";

/** From either side, with the ends in either order, and in that direction. */
export function laid(dice: Dice, a: Ball, length: number, degrees: number): WallCase {
  let pair: WallCase = { a, b: { x1: 0, y1: 0, x2: length, y2: 0 }, dt: 1 };
  if (dice.sign() > 0) pair = withEndsSwapped(pair);
  if (dice.sign() > 0) pair = mirrored(pair);
  return turned(pair, polar(1, degrees))!;
}

/** `make` gets a radius, a speed and a wall's length, which runs from a hundredth of the radius to the whole stage. */
function anyWall(
  dice: Dice,
  settings: Settings,
  make: (r: number, speed: number, length: number) => Ball,
): WallCase {
  const r = size(dice, settings.radius);
  // A tolerance on a wall's length may be meant for pixels, however small the ball.
  const short = Math.max(r, settings.smallBelow) * dice.magnitude([0.01, 1]);
  const usual = r * dice.magnitude([1, 50]);
  const length = dice.pick(short, usual, usual, usual, settings.position * dice.between(0.2, 1.8));
  const a = make(r, speedFor(dice, settings, r), length);
  return placed(dice, settings, laid(dice, a, length, heading(dice)));
}

/** The ball meets the wall's line at that place, as a share of the wall, and at that time. */
function towardsLine(dice: Dice, settings: Settings, place: number, when: number): WallCase {
  return anyWall(dice, settings, (r, speed, length) => {
    const [any, shallow] = [dice.between(1, 179), dice.magnitude([0.01, 10])];
    const velocity = polar(speed, -dice.pick(90, any, any, any, shallow, 180 - shallow));
    // A negative time counts back from when it leaves the line on the other side.
    const time = when < 0 ? when + (2 * r) / velocity.y : when;
    return moving({ x: place * length - velocity.x * time, y: r - velocity.y * time }, velocity, r);
  });
}

/** The ball passes the first end with that aim, as it would pass another ball. */
function towardsEnd(dice: Dice, settings: Settings, aim: number, when: number): WallCase {
  return anyWall(dice, settings, (r, speed) => {
    const velocity = polar(speed, dice.pick(heading(dice), dice.between(-90, 90)));
    const time = when < 0 ? when - (2 * halfChord(aim) * r) / speed : when;
    const { x, y } = offsetFor({ reach: r, velocity, aim, time });
    return moving({ x: -x, y: -y }, velocity, r);
  });
}

function towardsEither(dice: Dice, settings: Settings, when: number): WallCase {
  return dice.sign() > 0
    ? towardsLine(dice, settings, dice.between(0, 1), when)
    : towardsEnd(dice, settings, squarely(dice), when);
}

export const face: Family<WallCase> = (dice, settings) => {
  const [any, little] = [dice.between(0, 1), slight(dice, settings)];
  const place = dice.pick(any, any, any, any, 0.5, little, -little, -dice.magnitude([0.01, 10]));
  return towardsLine(dice, settings, place, dice.between(0, 1));
};

export const end: Family<WallCase> = (dice, settings) =>
  towardsEnd(
    dice,
    settings,
    dice.pick(squarely(dice), squarely(dice), dice.between(-3, 3)),
    dice.between(0, 1),
  );

export const graze: Family<WallCase> = (dice, settings) =>
  towardsEnd(
    dice,
    settings,
    dice.sign() * (1 + dice.sign() * slight(dice, settings)),
    dice.between(0, 1),
  );

/** Parallel to the wall: on its line, beside it, or only just clear of it. */
export const alongside: Family<WallCase> = (dice, settings) =>
  anyWall(dice, settings, (r, speed, length) => {
    const near = 1 + dice.sign() * slight(dice, settings);
    const height = dice.pick(
      0,
      0,
      dice.between(0, 1),
      dice.between(0, 1),
      near,
      dice.between(1, 3),
    );
    const before = -halfChord(height) * r - speed * dice.between(0, 1.3);
    const x = dice.pick(before, before, before, length * dice.between(0, 1));
    return moving({ x, y: height * r }, { x: dice.pick(1, 1, 1, -1) * speed, y: 0 }, r);
  });

export const earlyOrLate: Family<WallCase> = (dice, settings) => {
  const little = slight(dice, settings);
  return towardsEither(dice, settings, dice.pick(little, 1 - little, 1 + little));
};

export const outsideTheStep: Family<WallCase> = (dice, settings) => {
  const far = dice.magnitude([0.01, 30]);
  return towardsEither(dice, settings, dice.pick(-far, 1 + far));
};

/** Any velocity, or none, within about a step of the wall. */
export const nearby: Family<WallCase> = (dice, settings) =>
  anyWall(dice, settings, (r, speed, length) => {
    const offset = polar((r + speed) * dice.between(0, 1.5), heading(dice));
    const any = polar(speed, heading(dice));
    const x = offset.x + length * dice.pick(0, dice.between(0, 1));
    return moving({ x, y: offset.y }, dice.pick(any, any, any, any, REST), r);
  });

export const smallIntegers: Family<WallCase> = (dice) => {
  const limit = dice.pick(3, 6, 12, 30);
  const whole = (): number => dice.pick(0, dice.whole(-limit, limit), dice.whole(-limit, limit));
  const point = (): Vector => ({ x: whole(), y: whole() });
  const a = moving(point(), point(), dice.whole(1, limit / 3));
  return { a, b: { x1: whole(), y1: whole(), x2: whole(), y2: whole() }, dt: 1 };
};

export const roundNumbers: Family<WallCase> = (dice, settings) => {
  const digits = dice.whole(2, 4);
  return mapNumbers(dice.pick(face, end, alongside, earlyOrLate)(dice, settings), (value) =>
    roundTo(value, digits),
  );
};

export const nearTie: Family<WallCase> = (dice, settings) => {
  const nearlyOne = 1 + dice.sign() * dice.magnitude(HAIR);
  return dice.sign() > 0
    ? towardsEnd(dice, settings, dice.sign() * nearlyOne, dice.between(0, 1))
    : towardsEither(dice, settings, nearlyOne);
};

/** Exact tangents, and contact at the very start or end, with an upright or a level wall. */
export const tie: Family<WallCase> = (dice, settings) => {
  const [r] = tieRadii(settings, dice.pick(1, 2, 4));
  const [length, push, depth] = [8 * r, r * dice.whole(1, 4), dice.pick(1, 0.5)];
  const [x, y, vx, vy] = dice.pick(
    [-r, push, 0, -2 * push],
    [-push, r, 2 * push, 0],
    [2 * r, r + push, dice.pick(0, r), -push],
    [-r - push, 0, push, 0],
    [2 * r, r * depth, dice.pick(0, r), -push],
    [2 * r, r * depth, dice.pick(0, r), push - r],
    [-r * depth, 0, dice.sign() * push, 0],
  ) as [number, number, number, number];
  return laid(dice, { x, y, vx, vy, r }, length, 90 * dice.whole(0, 3));
};

/** A few clear overlaps, each of them turned and placed in many ways: see explain/consistency.ts. */
export const overlap: Family<WallCase> = (dice, settings) => {
  const [r] = tieRadii(settings, 2);
  const depth = r * dice.pick(...DEPTHS);
  const centre = dice.pick({ x: 2.3 * r, y: depth }, polar(depth, 130));
  const speed = Math.min(r * dice.pick(0, 0.21, 2.3), settings.speed[1] / 2);
  const a = moving(centre, polar(speed, dice.pick(-70, 110)), r);
  return placed(dice, settings, laid(dice, a, 7 * r, heading(dice)));
};

/** For `heldOverlap`: the middle of a long wall's face, or an end that points at the ball. */
export function wallAtRest(dice: Dice, settings: Settings, degrees: number): WallCase {
  const [r] = tieRadii(settings, 2);
  const [gap, side] = [r * dice.between(0.5, 0.98), 30 * r * dice.sign()];
  const across = { x1: gap, y1: -side, x2: gap, y2: side };
  const b = dice.pick(across, across, { x1: gap, y1: 0, x2: gap + 7 * r, y2: 0 });
  return turned({ a: moving(REST, REST, r), b, dt: 1 }, polar(1, degrees))!;
}

/**
 * A hit lands on the face so near an end that the ball goes on to touch that end too. So code that
 * tests only the face, or only the ends, still says yes. A miss stops short, moves away, or passes an end.
 */
export function easyWall(dice: Dice, radius: () => number, isHit: boolean): WallCase {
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
