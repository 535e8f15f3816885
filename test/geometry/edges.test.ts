// Dense enough that a bound which is too narrow, or a missing guard, fails here.
import { expect, test } from "vitest";
import { collides, timeOfImpact } from "sweptlab";
import { uniform } from "../../src/sweep/random.ts";
import { ball } from "../support/ball.ts";
import { judge } from "../support/judge.ts";
import { scaled } from "../support/pairs.ts";

const COUNT = 1500 * Number(process.env.RUNS ?? 1);

/** Alternately a graze and a contact at the end of the step, tied but for rounding; or else a plain hit. */
function pairAt(index) {
  const draw = (slot, from, to) => from + (to - from) * uniform(2004, index, slot);
  const [aim, when] = [
    [1, draw(0, 0, 1)],
    [draw(0, 0, 1), 1],
    [draw(0, 0, 1), 0.5],
  ][index % 3];
  const [angle, speed, reach] = [draw(1, 0, 7), 2 ** draw(2, -4, 4), draw(3, 1, 2)];
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  const [along, across] = [speed * when + reach * Math.sqrt(1 - aim * aim), reach * aim];
  const b = ball(along * cos - across * sin, along * sin + across * cos, 0, 0, reach / 2);
  return [ball(0, 0, speed * cos, speed * sin, reach / 2), b];
}

function isWrong([a, b], dt) {
  const truth = judge(a, b);
  if (collides(a, b, dt) !== truth.touches(dt)) return true;
  return truth.touches(dt) && !truth.firstTouchIsNear(timeOfImpact(a, b, dt));
}

// Where terms of the fourth and eighth degree underflow and overflow, and where TINY is felt.
test.each([
  ...[-268, -134, -102, -75, 0, 48, 127, 253.5, 255].map((both) => [both, both]),
  [40, -275],
])("near-ties with lengths of 2^%d and speeds of 2^%d", (length, speed) => {
  const pairs = Array.from({ length: COUNT }, (_, index) =>
    pairAt(index).map((each) => scaled(each, 2 ** length, 2 ** speed)),
  );
  expect(pairs.filter((pair) => isWrong(pair, 2 ** (length - speed))).slice(0, 3)).toEqual([]);
});

test("the least accurate time that a search has found is still within the promise", () => {
  const a = ball(
    0.9567300121745902,
    0.15142035799086448,
    1.7427809704889927,
    0,
    0.6671502417408031,
  );
  const b = ball(
    1.9980056212591877,
    0.15141453378094144,
    2.0781420532910537e-17,
    1.1009477283848364e-16,
    0.37361567634891146,
  );
  expect([collides(a, b), isWrong([a, b], 1)]).toEqual([true, false]);
});
