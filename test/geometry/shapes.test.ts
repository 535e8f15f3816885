import { describe, expect, test, vi } from "vitest";
import { exactContact } from "../../src/geometry/any-shapes.ts";
import { DYADIC } from "../../src/geometry/dyadic.ts";
import * as balls from "../../src/index.ts";
import { collides, contact, timeOfImpact } from "../../src/shapes.ts";
import { FORMS, diceFor, mapped, shapeOf, shifted } from "../support/any-shapes.ts";
import { ulpsAway } from "../support/ball.ts";
import { gapAlong, judgeShapes } from "../support/judge-shapes.ts";

const RUNS = Number(process.env.RUNS ?? 1);

function* pairs(seed, count, numbers, forms = FORMS) {
  for (let index = 0; index < count * RUNS; index++) {
    const dice = diceFor(seed, index);
    const [ofA, ofB] = [index % forms.length, Math.floor(index / forms.length) % forms.length];
    yield [shapeOf(forms[ofA], dice[numbers]), shapeOf(forms[ofB], dice[numbers]), dice];
  }
}

/** All that is exact, and the time, in both orders. */
function expectAsJudged(a, b, dt) {
  const truth = judgeShapes(a, b);
  const [touches, said] = [truth.touches(dt), JSON.stringify([a, b, dt])];
  const closing = touches ? truth.closingAtContact() : undefined;
  for (const pair of [
    [a, b, dt],
    [b, a, dt],
  ]) {
    const touch = contact(...pair);
    expect([collides(...pair), touch !== null], said).toEqual([touches, touches]);
    expect(timeOfImpact(...pair), said).toBe(touch?.time ?? null);
    if (!touch) continue;
    expect([touch.start, touch.closing], said).toEqual([truth.start, closing ?? touch.closing]);
    expect(touch.time <= dt && truth.firstTouchIsNear(touch.time), said).toBe(true);
    expect(Math.hypot(touch.normal.x, touch.normal.y), said).toBeCloseTo(1, 9);
  }
  return touches;
}

/** Along the normal the gap is the true one, and the point is on both rims. */
function expectPlace(a, b, dt) {
  const touch = contact(a, b, dt);
  if (!touch) return;
  const said = JSON.stringify([a, b, dt]);
  const gap = touch.start === "apart" ? 0 : judgeShapes(a, b).gapAt(0);
  expect(gapAlong(a, b, touch.normal, touch.time), said).toBeCloseTo(gap, 7);
  if (touch.start === "overlapping") return;
  for (const shape of [a, b]) {
    const spot = { ...touch.point, vx: 0, vy: 0, r: 0 };
    expect(judgeShapes(shape, spot).gapAt(touch.time), said).toBeCloseTo(0, 7);
  }
}

describe("against the judge in fractions", () => {
  test.each(["whole", "real"])("%s numbers", (numbers) => {
    let hits = 0;
    for (const [a, b, dice] of pairs(1, numbers === "whole" ? 1440 : 360, numbers)) {
      const dt = [1, 1, 0, 0.5, 2, Infinity][dice.whole(0, 5)];
      hits += expectAsJudged(a, b, dt);
      expectPlace(a, b, dt);
    }
    expect(hits).toBeGreaterThan(50);
  });

  test("tenths, which are ties but for their rounding", () => {
    for (const [a, b] of pairs(2, 480, "whole", ["ball", "box", "wall", "capsule"])) {
      expectAsJudged(...mapped([a, b], (value) => value / 10), 1);
    }
  });

  test("neighbouring doubles, where a shift or a longer step turns a hit into a miss", () => {
    let edges = 0;
    for (const [a, b, dice] of pairs(3, 216, "real")) {
      const time = timeOfImpact(a, b, 2);
      if (time === null) continue;
      const [dx, dy] = [dice.real(-1, 1), dice.real(-1, 1)];
      let [hit, miss] = [0, 1e4];
      for (let round = 0; round < 70; round++) {
        const middle = (hit + miss) / 2;
        if (collides(shifted(a, dx * middle, dy * middle), b, 2)) hit = middle;
        else miss = middle;
      }
      const verdicts = [hit, miss].map((far) =>
        expectAsJudged(shifted(a, dx * far, dy * far), b, 2),
      );
      expect(verdicts).toEqual([true, false]);
      if (time > 0) for (const steps of [-1, 1]) expectAsJudged(a, b, ulpsAway(time, steps));
      edges++;
    }
    expect(edges).toBeGreaterThan(30);
  });

  test.each([-1070, -900, -520, -300, -150, 150, 300, 520, 1019])("at a scale of 2^%i", (power) => {
    for (const [a, b] of pairs(power, 72, "whole")) {
      const [scaled, plain] = [mapped([a, b], (value) => value * 2 ** power), contact(a, b)];
      expectAsJudged(...scaled, 1);
      if (plain && power > -1000)
        expect(contact(...scaled).point.x / 2 ** power).toBeCloseTo(plain.point.x, 9);
    }
  });

  test("sizes, places and speeds of unlike scales", () => {
    for (const [a, b, dice] of pairs(4, 96, "whole", ["ball", "box", "wall", "capsule"])) {
      const mixed = mapped(
        [a, b],
        (value) => value * 2 ** [0, 0, 0, -60, 60, -600, 600][dice.whole(0, 6)],
      );
      expectAsJudged(...mixed, [1, Infinity, 1e-200][dice.whole(0, 2)]);
    }
  });
});

test("on balls and walls, even the general query agrees with the special ones", () => {
  for (const [, other, dice] of pairs(5, 2000, "whole", ["ball", "wall"])) {
    const ball = shapeOf("ball", dice.whole);
    const special = ("r" in other ? balls.contact : balls.wallContact)(ball, other);
    expect(contact(ball, other)).toEqual(special);
    const near = special && {
      ...special,
      ...mapped({ time: special.time, point: special.point }, (value) => expect.closeTo(value, 9)),
    };
    if (near) delete near.normal;
    expect({ touch: exactContact(ball, other, 1) }, JSON.stringify([ball, other])).toMatchObject({
      touch: near,
    });
  }
});

const TILE = { x: 10, y: 0, w: 10, h: 10 };

test.each([
  [
    "two faces meet in the middle of what they share",
    { x: 0, y: 6, w: 2, h: 8, vx: 16 },
    { time: 0.5, point: { x: 10, y: 8 }, normal: { x: 1, y: 0 }, closing: true },
  ],
  [
    "a slide over a seam does not close",
    { x: 0, y: 10, w: 2, h: 2, vx: 16 },
    { time: 0.5, point: { x: 10, y: 10 }, closing: false },
  ],
  [
    "a brush of a corner does not close, and has the face that is approached",
    { x: 4, y: 6, w: 2, h: 2, vx: 8, vy: 8 },
    { time: 0.5, normal: { x: 1, y: 0 }, closing: false },
  ],
  [
    "corner on corner closes",
    { x: 4, y: 14, w: 2, h: 2, vx: 8, vy: -8 },
    { time: 0.5, point: { x: 10, y: 10 }, closing: true },
  ],
  [
    "an overlap has the shortest way apart",
    { x: 12, y: 9, w: 4, h: 4 },
    { start: "overlapping", normal: { x: 0, y: -1 }, point: { x: 14, y: 9.5 } },
  ],
  [
    "a ball meets a corner's rounding, whatever its sprite",
    { x: 0, y: 13, vx: 12, vy: 0, r: 5, w: 99, h: 99 },
    { time: 0.5, point: { x: 10, y: 10 }, normal: { x: 0.8, y: -0.6 } },
  ],
  [
    "a capsule that moves",
    { x1: 0, y1: 2, x2: 0, y2: 4, vx: 12, r: 1 },
    { time: 0.75, point: { x: 10, y: 3 } },
  ],
])("%s", (_, shape, touch) => {
  expect(contact(shape, TILE)).toMatchObject(touch);
});

const corners = (...numbers) => numbers.map(([x, y]) => ({ x, y }));
const round = (count) =>
  Array.from({ length: count }, (_, at) => ({
    x: Math.cos((2 * Math.PI * at) / count),
    y: Math.sin((2 * Math.PI * at) / count),
  }));

test.each([
  [{ ...TILE, w: -1 }, "b.w must be 0 or more, but is -1"],
  [{ ...TILE, h: undefined }, "b.h must be a finite number, but is missing"],
  [{ ...TILE, x: "10" }, 'b.x must be a finite number, but is the string "10"'],
  [{ ...TILE, vy: null }, "b.vy must be a finite number"],
  [{ ...TILE, vx: Infinity }, "b.vx must be a finite number"],
  [{ ...TILE, angle: 30 }, "b.angle would turn a box"],
  [{ ...TILE, radius: 3 }, "b is a box with a radius"],
  [{ x1: 0, y1: 0, x2: 1, y2: 1, radius: 3 }, "b is a wall with a radius"],
  [{ ...TILE, x1: 0, y1: 0, x2: 1, y2: 1 }, "both a box and a wall"],
  [{ x: 0, y: 0, vx: 0, vy: 0, r: 1, x1: 0, y1: 0, x2: 1, y2: 1 }, "both a ball and a wall"],
  [{ x: 0, y: 0, corners: round(5), radius: 3 }, "b is a polygon with a radius"],
  [{ x: 0, y: 0, width: 1, height: 1 }, "b must be a ball { x, y, vx, vy, r }, a box"],
  [null, "but is missing"],
  [{ x1: 0, y1: 0, x2: 1, y2: 1, r: -1 }, "b.r must be 0 or more"],
  [{ x: 0, y: 0, corners: [[0, 0]] }, "b.corners[0].x must be a finite number"],
  [
    { x: 0, y: 0, corners: corners([0, 0], [4, 0], [4, 4], [2, 1], [0, 4]) },
    "b.corners[3] is a dent",
  ],
  [{ x: 0, y: 0, corners: [0, 2, 4, 1, 3].map((at) => round(5)[at]) }, "doubles back"],
  [{ x: 0, y: 0, corners: round(257) }, "1 to 256 corners, but holds 257"],
])("%j is refused, however far away the other is", (shape, message) => {
  for (const far of [
    { x: 900, y: 0, w: 1, h: 1 },
    { x: 900, y: 0, vx: 0, vy: 0, r: 1 },
  ]) {
    for (const query of [collides, timeOfImpact, contact])
      expect(() => query(far, shape)).toThrow(message);
  }
});

test("repeated corners, and corners along a face, change nothing", () => {
  const ring = corners([0, 0], [5, 0], [10, 0], [10, 0], [10, 10], [0, 10], [0, 3], [0, 0]);
  for (const [a] of pairs(6, 120, "whole")) {
    expect(contact(a, { x: 0, y: 0, corners: ring })).toEqual(
      exactContact(a, { ...TILE, x: 0 }, 1),
    );
  }
});

test("ties in whole numbers, and the largest polygons, need no BigInt", () => {
  const slowest = vi.spyOn(DYADIC, "of");
  for (const [a, b] of pairs(7, 3600, "whole")) contact(a, b);
  expect(contact({ x: 3.3, y: 10, w: 2, h: 2, vx: 700.7 }, TILE, 1 / 60).closing).toBe(false);
  const turned = round(256).map(({ x, y }) => ({ x: 0.8 * x - 0.6 * y, y: 0.6 * x + 0.8 * y }));
  for (const x of [0.3, 3]) {
    const touch = contact(
      { x: 0, y: 0.1, vx: 2, corners: round(256), r: 0.01 },
      { x, y: 0, corners: turned },
    );
    expect(touch.normal.x).toBeGreaterThan(0.9);
  }
  expect(slowest).not.toHaveBeenCalled();
  collides({ x: 0, y: 0, w: 1e-200, h: 1e-200 }, { x: 1e-200, y: 0, w: 1e-200, h: 1e-200 });
  expect(slowest).toHaveBeenCalled();
});

test("a box that moves along x and then along y never catches on a seam", () => {
  const floor = [3, 2, 1, 0].map((at) => ({ x: 16 * at, y: 32, w: 16, h: 16 }));
  const player = { x: 2, y: 12, w: 10, h: 20 };
  for (let frame = 0; frame < 20; frame++) {
    for (const [axis, speed] of Object.entries({ x: 2, y: 0.5 })) {
      const touches = floor.map((tile) => contact({ ...player, [`v${axis}`]: speed }, tile));
      player[axis] += speed * Math.min(...touches.map((each) => (each?.closing ? each.time : 1)));
    }
  }
  expect(player).toMatchObject({ x: 42, y: 12 });
});
