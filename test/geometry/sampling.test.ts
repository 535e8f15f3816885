import { expect, test } from "vitest";
import { polar } from "../../src/geometry/build.ts";
import { endOfFrame } from "../../src/shapes/end-of-frame.ts";
import { sampling } from "../../src/shapes/sampling.ts";
import { ball } from "../support/ball.ts";

const target = ball(0, 0, 0, 0, 1);

test("no hit among the samples is undecided, until more samples find it", () => {
  const bullet = ball(-25, 0, 100, 0, 0);
  expect([1, 2, 4].map((n) => sampling(n)(bullet, target))).toEqual([
    "undecided",
    "undecided",
    "hit",
  ]);
  expect(endOfFrame(bullet, target)).toBe(false);
  expect(endOfFrame(bullet, target, 0.25)).toBe(true);
});

test("a miss is clear once half a stride cannot hide a touch", () => {
  const passing = ball(-5, 2, 10, 0, 0);
  expect([2, 4].map((n) => sampling(n)(passing, target))).toEqual(["undecided", "clear"]);
});

test("the margin keeps a tangent midway between two samples undecided", () => {
  expect(sampling(4)(ball(0, 0, 0, 0, 3), ball(-7, -3, 8, 0, 0))).toBe("undecided");
});

test.each([0, 1.5, NaN, 1e12])("%d intervals are refused", (intervals) => {
  expect(() => sampling(intervals)).toThrow("whole number of intervals");
});

test("right angles lie exactly on the axes", () => {
  expect([90, 180, -90].map((degrees) => polar(2, degrees))).toEqual([
    { x: 0, y: 2 },
    { x: -2, y: 0 },
    { x: 0, y: -2 },
  ]);
});
