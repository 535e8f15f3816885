// Cases with a box in which numbers are exactly equal, as they are all the time in a game of tiles.
import type { Dice } from "../../../audit/generate/dice.ts";
import { DEPTHS, REST, placed, tieRadii } from "../../../audit/generate/family.ts";
import type { Vector } from "../../../geometry/ball.ts";
import { polar } from "../../../geometry/build.ts";
import type { Settings } from "../../../judge/settings.ts";
import type { Case } from "../../case.ts";
import { mirrored, turned } from "../../moves.ts";
import { type Sizes, sizesFrom } from "./families.ts";
import { byAxis, caseFrom, spanOn } from "./meeting.ts";

function tieSizes(dice: Dice, settings: Settings): Sizes {
  return sizesFrom(() => tieRadii(settings, dice.whole(1, 4))[0], settings);
}

/** Any of the eight ways in which a box can lie. */
function anyWayRound(dice: Dice, pair: Case): Case {
  return turned(dice.sign() > 0 ? pair : mirrored(pair), polar(1, 90 * dice.whole(0, 3)))!;
}

/** a's centre is at `spot` at that time. */
function exactly(dice: Dice, sizes: Sizes, spot: Vector, velocity: Vector, time: number): Case {
  const offset = byAxis((axis) => spot[axis] - velocity[axis] * time);
  return anyWayRound(dice, caseFrom({ ...sizes, offset, velocity, drift: REST }));
}

/** Slides, brushes, corner on corner, a gap of 0, and contact at the very end. */
export function tie(dice: Dice, settings: Settings): Case {
  const sizes = tieSizes(dice, settings);
  const { x, y } = byAxis((axis) => spanOn(sizes, axis));
  const [fast, slow] = [x * dice.whole(1, 4), y * dice.whole(1, 2)];
  const [face, corner] = [
    { x: -x, y: 0 },
    { x: sizes.r - x, y },
  ];
  const [spot, velocity, time] = dice.pick<[Vector, Vector, number]>(
    [corner, { x: fast, y: 0 }, dice.pick(0.5, 0.5, 0, -0.25)],
    [corner, { x: fast, y: slow }, 0.5],
    [corner, { x: fast, y: -slow }, dice.pick(0.5, 0.25)],
    [face, { x: fast, y: dice.pick(0, slow) }, dice.pick(0, 1)],
    [face, { x: dice.pick(0, -fast), y: dice.pick(0, slow) }, 0],
  );
  return exactly(dice, sizes, spot, velocity, time);
}

/** Two edges lie exactly in line, and the shapes are apart along that line. A still axis then gives 0 / 0, or 0 × ∞. */
export function inLine(dice: Dice, settings: Settings): Case {
  const sizes = tieSizes(dice, settings);
  const { x, y } = byAxis((axis) => spanOn(sizes, axis));
  const level = dice.pick(y, y, y, sizes.ofB.y - sizes.ofA.y - sizes.r, 0);
  const velocity = { x: x * dice.whole(-3, 3), y: dice.pick(0, 0, 0, -y, y) };
  return exactly(dice, sizes, { x: -x * dice.whole(2, 8), y: level }, velocity, 0);
}

/** A few clear overlaps, each of them turned and placed in many ways: see explain/consistency.ts. */
export function overlap(dice: Dice, settings: Settings): Case {
  const [small, large] = tieRadii(settings, 1);
  const halves = [small, small, large, large];
  const sizes = sizesFrom(() => halves.shift()!, settings);
  // The least depth puts a inside b.
  const depth = dice.pick(...DEPTHS, 0.13);
  const offset = { x: -spanOn(sizes, "x") * depth, y: sizes.ofB.y * 0.07 };
  const speed = Math.min(spanOn(sizes, "x") * dice.pick(0, 0.21, 2.3), settings.speed[1] / 2);
  const velocity = polar(speed, dice.pick(0, 50, 180));
  return placed(
    dice,
    settings,
    anyWayRound(dice, caseFrom({ ...sizes, offset, velocity, drift: REST })),
  );
}

export function overlapAtRest(dice: Dice, settings: Settings, degrees: number): Case {
  const sizes = tieSizes(dice, settings);
  const back = polar(dice.between(0.2, 0.98), degrees + 180);
  const offset = byAxis((axis) => back[axis] * spanOn(sizes, axis));
  return caseFrom({ ...sizes, offset, velocity: REST, drift: REST });
}
