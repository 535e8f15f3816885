import { describe, expect, test } from "vitest";
import { collides, original2004, wallContact } from "sweptlab";
import * as lab from "sweptlab/lab";
import { cellsCsv } from "../../src/site/cells-csv.ts";
import { ball } from "../support/ball.ts";

const upright = () => ({ x1: 10, y1: -5, x2: 10, y2: 5 });
// Worked out on paper: the ball touches if |y| ≤ 6 and it gets far enough, and ends in touch only near x = 10.
const spec = {
  axes: { y: [0, 5.5, 6, 7], vx: [5, 9, 10, 20] },
  pair: ({ y, vx }) => [ball(0, y, vx, 0, 1), upright()],
  detector: lab.endOfFrame,
};
const classesOf = (result) => Array.from(result.cells, (_, at) => result.classAt(at));

test("a wall is judged by wallContact, and its ties are conventions", async () => {
  // prettier-ignore
  expect(classesOf(await lab.sweep(spec))).toEqual([
    "clear", "hit", "hit", "missed",
    "clear", "clear", "hit", "missed",
    "clear", "clear", "hit", "convention",
    "clear", "clear", "clear", "clear",
  ]);
  const never = await lab.sweep({ ...spec, detector: () => false, reference: wallContact });
  expect(never.classAt(1)).toBe("convention");
  const inside = {
    axes: { vx: [1, -1] },
    pair: ({ vx }) => [ball(9.5, 0, vx, 0, 1), upright()],
    detector: () => false,
  };
  expect(classesOf(await lab.sweep(inside))).toEqual(["missed", "convention"]);
});

test("sampling confirms a sweep of walls, and its CSV is a case file of walls", async () => {
  const result = await lab.sweep(spec);
  const [row] = await lab.checkBySampling({ result });
  expect(row).toMatchObject({ contradicted: 0, undecided: 3, confirmed: 13 });
  expect([...cellsCsv(result)].join("").split("\n").slice(0, 2)).toEqual([
    "y,vx,outcome,ax,ay,avx,avy,ar,x1,y1,x2,y2,dt,hit",
    "0,5,clear,0,0,5,0,1,10,-5,10,5,1,false",
  ]);
});

test.each([{}, { name: "north" }])(
  "a shared wall is put back, with the fields %j",
  async (more) => {
    const wall = { ...upright(), ...more };
    const overwriting = (ask) => (a, given, dt) => {
      const answer = ask(a, given, dt);
      given[["x1", "y1", "x2", "y2"][Math.floor(a.vx) % 4]] += 3;
      return answer;
    };
    const axes = { y: lab.linear(-7, 7, 20), vx: lab.linear(0, 20, 20) };
    const shared = await lab.sweep({
      axes,
      pair: ({ y, vx }) => [ball(0, y, vx, 0, 1), wall],
      detector: overwriting(lab.endOfFrame),
      reference: overwriting((...all) => wallContact(...all) !== null),
    });
    expect(shared.cells).toEqual((await lab.sweep({ ...spec, axes })).cells);
    expect(wall).toEqual({ ...upright(), ...more });
  },
);

test("choosing the obstacle costs no extra call before the first cell", async () => {
  let calls = 0;
  const pair = () => [ball(calls++, 0, 0, 0, 1), upright()];
  const places = await lab.measure({ axes: { at: [0, 1, 2] }, pair, by: (a) => a.x });
  expect([...places.numbers]).toEqual([0, 1, 2]);
});

describe("a clear error for", () => {
  const [a, b, wall] = [ball(0, 0, 1, 0, 1), ball(5, 0, 0, 0, 1), upright()];
  test.each([
    [{ pair: ({ n }) => [a, n < 99 ? b : wall] }, "n = 99: `pair` gives a wall here, but a ball"],
    [{ pair: ({ n }) => [a, n < 1 ? wall : b] }, "n = 1: `pair` gives a ball here, but a wall"],
    [{ pair: ({ n }) => [a, { ...wall, y2: 1 / (9 - n) }] }, "n = 9: wall.y2 must be a finite"],
    [{ pair: () => [a, { ...wall, x1: undefined }] }, "wall.x1 must be a finite"],
    [{ detector: original2004 }, "`detector` is a test of two balls"],
    [{ detector: collides }, 'use collides from "sweptlab/shapes"'],
    [{ reference: collides }, "`reference` is a test of two balls"],
  ])("slip %#", async (change, message) => {
    const sound = { axes: { n: lab.integers(0, 99) }, pair: () => [a, wall], detector: () => true };
    await expect(lab.sweep({ ...sound, ...change })).rejects.toThrow(message);
  });
});
