// Dense enough that a bound which is too narrow, or a missing guard, fails here.
import { describe, expect, test } from "vitest";
import * as flat from "sweptlab";
import * as spheres from "sweptlab/spheres";
import { uniform } from "../../src/sweep/random.ts";
import { ball } from "../support/ball.ts";
import { LIFTS, lifted, scaled, tiedDeeply } from "../support/pairs.ts";
import { faultOfPair } from "./faults.ts";

const COUNT = 1000 * Number(process.env.RUNS ?? 1);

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

describe.each([
  ["balls", flat, "xy", (each) => each],
  ["spheres", spheres, "xyz", (each) => scaled(lifted(each, LIFTS[2]), 1 / 3)],
])("%s", (_, queries, axes, place) => {
  const pairs = Array.from({ length: COUNT }, (_, index) => {
    const [a, b] = pairAt(index).map(place);
    if (index % 4 > 0) return { a, b };
    // With digits in a's numbers too, the differences need both halves of a double-double.
    for (const [slot, field] of Object.keys(a).entries())
      a[field] += uniform(1, index, slot) / 1000;
    return tiedDeeply({ a, b, dt: 1 }, (uniform(2, index, 0) - 0.5) * 2 ** -102, axes);
  });

  // Where terms of the fourth and eighth degree underflow and overflow, and where TINY is felt.
  test.each([
    ...[-268, -245, -134, -102, -75, 0, 48, 127, 197, 253.5, 255].map((both) => [both, both]),
    [40, -275],
    [-20, -500],
    [-500, -20],
  ])("near-ties with lengths of 2^%d and speeds of 2^%d", (length, speed) => {
    const faults = pairs.flatMap((pair) => {
      const [a, b] = [pair.a, pair.b].map((each) => scaled(each, 2 ** length, 2 ** speed));
      const fault = faultOfPair(queries, { a, b, dt: 2 ** (length - speed) }, axes);
      return fault ? [{ fault, a, b }] : [];
    });
    expect(faults.slice(0, 3)).toEqual([]);
  });
});

test("a start so close that floats lose ten bits of the gap is still timed within the promise", () => {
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
  expect([flat.collides(a, b), faultOfPair(flat, { a, b, dt: 1 }, "xy")]).toEqual([
    true,
    undefined,
  ]);
});
