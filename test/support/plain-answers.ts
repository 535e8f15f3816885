// Whether a detector is wrong on uniform pairs that start apart, which owe nothing to the audit's cases.
import { timeOfImpact } from "../../src/shapes.ts";
import { diceFor } from "./any-shapes.ts";

function anyBall({ real }) {
  return {
    x: real(-20, 20),
    y: real(-20, 20),
    vx: real(-20, 20),
    vy: real(-20, 20),
    r: real(0.5, 5.5),
  };
}

/** One in three has no speed along an axis. */
function anyBox({ real, whole }) {
  const [vx, vy] = [0, 1].map(() => (whole(0, 2) > 0 ? real(-20, 20) : 0));
  return { x: real(-12, 12), y: real(-12, 12), w: real(1, 11), h: real(1, 11), vx, vy };
}

/** As each style of mutants.ts reads a box. */
const GIVEN = {
  tutorial: (box) => box,
  separating: ({ x, y, w, h, vx, vy }) => ({
    x: x + w / 2,
    y: y + h / 2,
    hw: w / 2,
    hh: h / 2,
    vx,
    vy,
  }),
  bounds: ({ x, y, w, h, vx, vy }) => ({
    min: { x, y },
    max: { x: x + w, y: y + h },
    vel: { x: vx, y: vy },
  }),
};

export function isPlainlyWrong(detect, style, checks) {
  const [draw, given] = style in GIVEN ? [anyBox, GIVEN[style]] : [anyBall, (ball) => ball];
  return Array.from({ length: checks }).some((_, index) => {
    const dice = diceFor(9, index);
    const [a, b] = [draw(dice), draw(dice)];
    const [truth, said] = [timeOfImpact(a, b), detect(given(a), given(b))];
    if (truth === 0) return false;
    if (typeof said === "boolean") return said !== (truth !== null);
    const time = said?.t ?? said;
    return time !== null && time >= 0 && time <= 1
      ? !(Math.abs(time - (truth ?? NaN)) < 1e-6)
      : truth !== null;
  });
}
