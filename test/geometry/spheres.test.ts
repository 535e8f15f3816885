// exact.test.ts and edges.test.ts hold spheres against the judge.
import { expect, test } from "vitest";
import { collides, contact, timeOfImpact } from "sweptlab/spheres";
import { ulpsAway } from "../support/ball.ts";
import { SPHERE_FAMILIES } from "../support/pairs.ts";
import { expectSamplesToAgree } from "./sampled.ts";

const sphere = ([x, y, z], [vx, vy, vz], r) => ({ x, y, z, vx, vy, vz, r });
const ORIGIN = [0, 0, 0];

test("exhaustive sampling agrees", () => {
  const gapAt = (a, b, t) =>
    Math.hypot(
      b.x + b.vx * t - a.x - a.vx * t,
      b.y + b.vy * t - a.y - a.vy * t,
      b.z + b.vz * t - a.z - a.vz * t,
    ) -
    a.r -
    b.r;
  expectSamplesToAgree(new Map(SPHERE_FAMILIES).get("ordinary"), timeOfImpact, gapAt);
});

test("an oblique hit, worked out on paper from 2² + 3² + 6² = 7²", () => {
  const near = (value) => expect.closeTo(value, 14);
  expect(contact(sphere(ORIGIN, [0, 0, 8], 3.5), sphere([2, 3, 10], ORIGIN, 3.5))).toEqual({
    time: 0.5,
    point: { x: 1, y: 1.5, z: 7 },
    normal: { x: near(2 / 7), y: near(3 / 7), z: near(6 / 7) },
    start: "apart",
    closing: true,
  });
});

test("one double in z decides a graze, at the smallest and largest scales too", () => {
  for (const unit of [Number.MIN_VALUE, 2 ** -600, 1, 2 ** 1019]) {
    const target = sphere([5 * unit, 3 * unit, 0], ORIGIN, 4 * unit);
    const at = (z) => collides(sphere([0, 0, z], [10 * unit, 0, 0], unit), target);
    expect([-1, 0, 1].map((steps) => at(ulpsAway(4 * unit, steps)))).toEqual([true, true, false]);
  }
});

test.each([collides, timeOfImpact, contact])("bad input is named: %#", (query) => {
  const good = sphere(ORIGIN, [1, 0, 0], 1);
  for (const field of Object.keys(good)) {
    for (const value of [NaN, Infinity, -Infinity, undefined, null, "1", true, 1n]) {
      const bad = { ...good, [field]: value };
      expect(() => query(bad, good)).toThrow(`a.${field} must be a finite number`);
      expect(() => query(good, bad)).toThrow(`b.${field} must be a finite number`);
    }
  }
  expect(() => query({ ...good, r: -0.5 }, good)).toThrow("a.r must be 0 or more");
  expect(() => query(good)).toThrow("b must be a sphere { x, y, z, vx, vy, vz, r }");
  for (const dt of [-1, NaN, "1", null]) expect(() => query(good, good, dt)).toThrow("dt must");
});
