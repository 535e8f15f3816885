// The manual's recipe, as it is printed there.
import { beforeAll, expect, test } from "vitest";
import { filesOf } from "../support/manual.ts";
import { project } from "../support/project.ts";

const FRAMES = 10_000;
/** Far above rounding, and far below anything that a player could see. */
const SLACK = 1e-6;
const WALL = 1000;

let step;
beforeAll(
  async () => ({ step } = await import(project(filesOf("docs/detectors.md")).path("bounce.ts"))),
);

const body = (x, y, vx, vy, r, mass = r * r) => ({ x, y, vx, vy, r, mass });
const wall = (x, y) => body(x * (WALL + 50), y * (WALL + 50), 0, 0, WALL, Infinity);
const energy = (balls) =>
  balls.reduce((sum, { mass, vx, vy }) => sum + mass * (vx * vx + vy * vy), 0);
const gap = (a, b) => Math.hypot(b.x - a.x, b.y - a.y) - a.r - b.r;

test("balls that cross the box every frame stay inside it, apart, and as lively as they began", () => {
  const balls = [
    body(-30, 1, 190, 70, 9),
    body(0, 20, -33, 150, 12),
    body(25, -9, 80, -210, 3),
    body(0, -30, 0, 0, 0.5, 9),
  ];
  const bodies = [...balls, wall(1, 0), wall(-1, 0), wall(0, 1), wall(0, -1)];
  const before = energy(balls);
  let [leastGap, farthest, turns] = [Infinity, 0, 0];
  for (let frame = 0; frame < FRAMES; frame++) {
    const { vx } = balls[0];
    step(bodies, 1);
    if (balls[0].vx !== vx) turns++;
    for (const a of balls) {
      farthest = Math.max(farthest, Math.abs(a.x), Math.abs(a.y));
      for (const b of bodies) if (a !== b) leastGap = Math.min(leastGap, gap(a, b));
    }
  }
  expect(leastGap).toBeGreaterThan(-SLACK);
  expect(farthest).toBeLessThan(52);
  expect(turns).toBeGreaterThan(FRAMES * 0.9);
  expect(Math.abs(energy(balls) / before - 1)).toBeLessThan(SLACK);
});

test("tiny, fast balls on a line never pass each other", () => {
  const balls = [
    body(-20, 0, 300, 0, 0.01, 1),
    body(0, 0, -70, 0, 0.01, 2),
    body(0.02, 0, 0, 0, 0.01, 3),
  ];
  const bodies = [...balls, wall(1, 0), wall(-1, 0)];
  const orders = new Set();
  for (let frame = 0; frame < FRAMES; frame++) {
    step(bodies, 1);
    orders.add(balls[0].x < balls[1].x && balls[1].x < balls[2].x);
  }
  expect([...orders]).toEqual([true]);
});

test("balls that start in overlap bounce once and part", () => {
  const [a, b] = [body(0, 0, 1, 0, 5), body(1, 0, -1, 0, 5)];
  for (let frame = 0; frame < 10; frame++) step([a, b], 1);
  expect([a.x, b.x]).toEqual([-10, 11]);
});
