import { describe, expect, test } from "vitest";
import * as flat from "sweptlab";
import { collides, contact, timeOfImpact } from "sweptlab";
import * as spheres from "sweptlab/spheres";
import { sampling } from "../../src/shapes/sampling.ts";
import { judge } from "../support/judge.ts";
import { ball, ulpsAway } from "../support/ball.ts";
import { FAMILIES, SPHERE_FAMILIES, holds, ordinary, readCases, scaled } from "../support/pairs.ts";
import { faultOfPair } from "./faults.ts";

describe.each([
  ["balls", flat, FAMILIES, "xy"],
  ["spheres", spheres, SPHERE_FAMILIES, "xyz"],
])("%s against the rational judge", (_, queries, families, axes) => {
  test.each(families)("every promise holds: %s", (name, family) => {
    const seen = new Set();
    holds(
      family,
      (pair) => {
        seen.add(queries.collides(pair.a, pair.b, pair.dt));
        expect(faultOfPair(queries, pair, axes)).toBeUndefined();
      },
      name === "wild" ? 600 : 1500,
    );
    expect(seen.size).toBe(2);
  });
});

describe.each(FAMILIES)("in the plane: %s", (_, family) => {
  test("sampling never contradicts the truth", () => {
    holds(
      family,
      ({ a, b, dt }) => {
        const wrong = judge(a, b).touches(dt) ? "clear" : "hit";
        expect([1, 2, 4, 7].map((n) => sampling(n)(a, b, dt))).not.toContain(wrong);
      },
      500,
    );
  });

  test("swapping, mirroring and growing keep what they should", () => {
    const mirror = (each) => ({ ...each, x: -each.x, vx: -each.vx });
    const transpose = (each) => ball(each.y, each.x, each.vy, each.vx, each.r);
    holds(
      family,
      ({ a, b, dt }) => {
        const verdict = collides(a, b, dt);
        expect(collides(b, a, dt)).toBe(verdict);
        expect(collides(mirror(a), mirror(b), dt)).toBe(verdict);
        expect(collides(transpose(a), transpose(b), dt)).toBe(verdict);
        const grown = { ...a, r: Math.min(a.r * 1.5, Number.MAX_VALUE) };
        expect(collides(grown, b, dt) || !verdict).toBe(true);
      },
      300,
    );
  });
});

test.each([-900, -520, -300, 300, 520, 900])(
  "scaling by 2^%i scales only the point",
  (exponent) => {
    const factor = 2 ** exponent;
    holds(
      ordinary,
      ({ a, b }) => {
        const [plain, other] = [contact(a, b), contact(scaled(a, factor), scaled(b, factor))];
        expect(other === null).toBe(plain === null);
        if (plain === null) return;
        expect(other.time).toBeCloseTo(plain.time, 11);
        for (const axis of ["x", "y"]) {
          expect(other.point[axis] / factor).toBeCloseTo(plain.point[axis], 9);
          expect(other.normal[axis]).toBeCloseTo(plain.normal[axis], 9);
        }
      },
      300,
    );
  },
);

test.each(readCases("reported"))("reported case: $name", ({ a, b, dt, hit, time }) => {
  expect(collides(a, b, +dt)).toBe(hit === "true");
  const found = timeOfImpact(a, b, +dt);
  if (time === "") expect(found).toBeNull();
  else expect(Math.abs(found - time)).toBeLessThanOrEqual(1e-12 * time);
});

test("one double decides a graze, at the smallest and largest scales too", () => {
  for (const unit of [Number.MIN_VALUE, 2 ** -600, 1, 2 ** 1019]) {
    const at = (y) => collides(ball(0, y, 10 * unit, 0, unit), ball(5 * unit, 0, 0, 0, unit));
    expect([-1, 0, 1].map((steps) => at(ulpsAway(2 * unit, steps)))).toEqual([true, true, false]);
  }
});

test("a z is ignored at every stage, since in a flat game it is the drawing order", () => {
  for (const [, family] of FAMILIES) {
    holds(
      family,
      ({ a, b, dt }) => {
        const layered = contact({ ...a, z: 7.1, vz: "up" }, { ...b, z: NaN }, dt);
        expect(layered).toStrictEqual(contact(a, b, dt));
      },
      60,
    );
  }
});

describe("contact, worked out on paper", () => {
  test("an oblique hit on a 3-4-5 triangle", () => {
    expect(contact(ball(0, 0, 12, 0, 2), ball(10, 3, 0, 0, 3))).toEqual({
      time: 0.5,
      point: { x: 7.6, y: expect.closeTo(1.2, 14) },
      normal: { x: 0.8, y: 0.6 },
      start: "apart",
      closing: true,
    });
  });

  test("a bullet from 10¹⁵ radii away keeps its normal", () => {
    const { normal, point } = contact(ball(-5e15, -3, 1e16, 0, 0), ball(0, 0, 0, 0, 5));
    expect(normal).toEqual({ x: expect.closeTo(0.8, 14), y: expect.closeTo(0.6, 14) });
    expect(point).toEqual({ x: expect.closeTo(-4, 6), y: -3 });
  });

  test("an overlap divides the centres by the radii", () => {
    expect(contact(ball(0, 0, -1, 0, 1), ball(2, 0, 0, 0, 3))).toMatchObject({
      time: 0,
      point: { x: 0.5, y: 0 },
      start: "overlapping",
      closing: false,
    });
  });

  test("coinciding centres give the relative velocity's direction, or else (1, 0)", () => {
    expect(contact(ball(1, 1, 0, -2, 1), ball(1, 1, 0, 0, 1)).normal).toEqual({ x: 0, y: -1 });
    expect(contact(ball(0, 0, 0, 2, 0), ball(0, 1, 0, 0, 0)).normal).toEqual({ x: 0, y: 1 });
    expect(contact(ball(1, 1, 0, 0, 1), ball(1, 1, 0, 0, 1)).normal).toEqual({ x: 1, y: 0 });
  });

  test("a time beyond the doubles leaves the point finite, and the other way round", () => {
    const late = contact(ball(0, 0, 1e-300, 0, 1), ball(1e300, 0, 0, 0, 1), Infinity);
    expect([late.time, late.point]).toEqual([Infinity, { x: 1e300, y: 0 }]);
    const far = contact(ball(0, 0, 1e300, 1, 1), ball(0, 1e20, 1e300, 0, 1), Infinity);
    expect([far.time, far.point]).toEqual([1e20, { x: Infinity, y: 1e20 }]);
  });

  test("a time below the doubles still moves the ball to the point", () => {
    const { time, point } = contact(ball(0, 0, 1e300, 0, 0), ball(3e-100, 0, 0, 0, 1e-100));
    expect([time, point.x / 1e-100]).toEqual([0, expect.closeTo(2, 14)]);
  });
});

describe.each([collides, timeOfImpact, contact, sampling(4)])("bad input %#", (detector) => {
  const good = ball(0, 0, 1, 0, 1);

  test("names the field", () => {
    for (const field of Object.keys(good)) {
      for (const value of [NaN, Infinity, -Infinity, undefined, null, "1", true, 1n]) {
        const bad = { ...good, [field]: value };
        expect(() => detector(bad, good)).toThrow(`a.${field} must be a finite number`);
        expect(() => detector(good, bad)).toThrow(`b.${field} must be a finite number`);
      }
    }
    expect(() => detector(good, { ...good, r: -0.5 })).toThrow(
      "b.r must be 0 or more, but is -0.5",
    );
    expect(() => detector(good)).toThrow("b must be a ball");
    for (const dt of [-1, NaN, "1", null])
      expect(() => detector(good, good, dt)).toThrow("dt must");
  });
});
