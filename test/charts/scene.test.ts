import { expect, test } from "vitest";
import { scene, toSvg } from "sweptlab/lab";
import { ball } from "../support/ball.ts";

const moving = ball(0, 0, 20, 0, 1);
const drawn = (other, options) => toSvg(scene([moving, other], { title: "", ...options }));
const endsIn = (svg) => svg.match(/(?<=>)end \d(?=<)/g) ?? [];

test("a wall's scene frames the action, and names the ends that are in sight", () => {
  const long = drawn({ x1: 10, y1: -1e9, x2: 10, y2: 1e9 });
  expect(endsIn(long)).toEqual([]);
  expect(long).toContain("first touch, at t = 0.45");
  expect(endsIn(drawn({ x1: 10, y1: -1e9, x2: 10, y2: 0.5 }))).toEqual(["end 2"]);
  expect(endsIn(drawn({ x1: 10, y1: 0, x2: 10, y2: 1e-9 }))).toEqual(["end 1", "end 2"]);
});

test("a claimed normal and point come with how far off they are", () => {
  const svg = drawn(ball(10, 0, 0, 0, 1), {
    trueNormal: { x: 1, y: 0 },
    claimedNormal: { x: 2, y: -2 },
    truePoint: { x: 9, y: 0 },
    claimedPoint: { x: 12, y: 4 },
  });
  expect(svg).toContain("claimed normal (2, -2): 45° off");
  expect(svg).toContain("claimed point (12, 4): 5 away");
});
