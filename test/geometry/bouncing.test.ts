// The manual's recipe, as it is printed there.
import { beforeAll, expect, test } from "vitest";
import { filesOf } from "../support/manual.ts";
import { project } from "../support/project.ts";

const FRAMES = 3000;
/** Far above rounding, and far below anything that a player could see. */
const SLACK = 1e-6;
const HALF_WIDTH = 50;
const CORNERS = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
].map((corner) => corner.map((each) => each * HALF_WIDTH));
const BOX = CORNERS.map(([x1, y1], at) => ({
  x1,
  y1,
  x2: CORNERS.at(at - 1)[0],
  y2: CORNERS.at(at - 1)[1],
}));

let step;
beforeAll(
  async () => ({ step } = await import(project(filesOf("docs/detectors.md")).path("bounce.ts"))),
);

const body = (x, y, vx, vy, r, mass = r * r) => ({ x, y, vx, vy, r, mass });
const tableOf = (balls, restitution = 1) => ({ balls, cushions: BOX, restitution });
const energy = (balls) =>
  balls.reduce((sum, { mass, vx, vy }) => sum + mass * (vx * vx + vy * vy), 0);

/** Between any two balls, or a ball and the box. */
function leastGap(balls) {
  const gaps = balls.flatMap((a, at) => [
    HALF_WIDTH - a.r - Math.max(Math.abs(a.x), Math.abs(a.y)),
    ...balls.slice(at + 1).map((b) => Math.hypot(b.x - a.x, b.y - a.y) - a.r - b.r),
  ]);
  return Math.min(...gaps);
}

function expectToPlay(table, frames, afterFrame = () => {}) {
  let [gap, unplayed] = [Infinity, 0];
  for (let frame = 0; frame < frames; frame++) {
    unplayed += step(table, 1);
    gap = Math.min(gap, leastGap(table.balls));
    afterFrame();
  }
  expect(unplayed).toBe(0);
  expect(gap).toBeGreaterThan(-SLACK);
}

test("balls that cross the box every frame stay inside it, apart, and as lively as they began", () => {
  const balls = [
    body(-30, 1, 190, 70, 9),
    body(0, 20, -33, 150, 12),
    body(25, -9, 80, -210, 3),
    body(0, -30, 0, 0, 0.5, 9),
  ];
  const before = energy(balls);
  const headings = new Set();
  expectToPlay(tableOf(balls), FRAMES, () => headings.add(balls[0].vx));
  expect(headings.size).toBeGreaterThan(FRAMES / 2);
  expect(Math.abs(energy(balls) / before - 1)).toBeLessThan(SLACK);
});

test("tiny, fast balls on a line never pass each other", () => {
  const balls = [
    body(-20, 0, 300, 0, 0.01, 1),
    body(0, 0, -70, 0, 0.01, 2),
    body(0.02, 0, 0, 0, 0.01, 3),
  ];
  const orders = new Set();
  expectToPlay(tableOf(balls), FRAMES, () =>
    orders.add(balls[0].x < balls[1].x && balls[1].x < balls[2].x),
  );
  expect([...orders]).toEqual([true]);
});

test("balls that start in overlap bounce once and part", () => {
  const [a, b] = [body(0, 0, 1, 0, 5), body(1, 0, -1, 0, 5)];
  for (let frame = 0; frame < 10; frame++) step(tableOf([a, b]), 1);
  expect([a.x, b.x]).toEqual([-10, 11]);
});

test("restitution keeps its share of the approach, against a cushion and a ball", () => {
  const balls = [body(41, 0, 16, 2, 1), body(-10, 20, 16, 0, 1), body(0, 20, 0, 0, 1)];
  step(tableOf(balls, 0.5), 1);
  expect(balls).toEqual([body(45, 2, -8, 2, 1), body(0, 20, 4, 0, 1), body(6, 20, 12, 0, 1)]);
});

test("a shot into the very corner comes straight back", () => {
  const shot = body(40, 40, 18, 18, 1);
  step(tableOf([shot]), 1);
  expect(shot).toEqual(body(40, 40, -18, -18, 1));
});

test("posts go through each other and the cushions", () => {
  const posts = [body(40, 0, 20, 0, 1, Infinity), body(45, 0, 0, 0, 1, Infinity)];
  step(tableOf(posts), 1);
  expect(posts).toEqual([body(60, 0, 20, 0, 1, Infinity), body(45, 0, 0, 0, 1, Infinity)]);
});

test.each([0, 0.1, 0.5])(
  "a row driven into a cushion plays on, with a restitution of %d",
  (restitution) => {
    const row = Array.from({ length: 6 }, (_, at) => body(47 - 4.5 * at, 0, 0, 0, 2));
    const balls = [...row, body(0, 0, 60, 0, 2)];
    const before = energy(balls);
    expectToPlay(tableOf(balls, restitution), 50);
    expect(energy(balls)).toBeLessThan(before / 2);
  },
);

test("a wedged ball reaches the cap, and stays where it is", () => {
  const wedged = body(0, 0, 3, 0, HALF_WIDTH);
  expect([step(tableOf([wedged]), 1), wedged.x]).toEqual([1, 0]);
});

test("a ball never sinks into a field of bricks, at their faces, corners or seams", () => {
  const bricks = [-16, 0].flatMap((x) => [-4, 0].map((y) => ({ x, y, w: 16, h: 4 })));
  const ball = body(30, 20, -7, -3.3, 2);
  let hits = 0;
  const table = {
    ...tableOf([ball]),
    cushions: [...BOX, ...bricks],
    onHit: (shape) => (hits += "w" in shape),
  };
  expectToPlay(table, FRAMES, () => {
    const gap = Math.hypot(Math.max(0, Math.abs(ball.x) - 16), Math.max(0, Math.abs(ball.y) - 4));
    expect(gap).toBeGreaterThan(ball.r - SLACK);
  });
  expect(hits).toBeGreaterThan(50);
});
