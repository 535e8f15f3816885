import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { wallContact } from "sweptlab";
import { sampling } from "../../src/shapes/sampling.ts";
import { ball, ulpsAway } from "../support/ball.ts";
import { judgeWall } from "../support/judge.ts";
import {
  BALL,
  freeFamilies,
  hair,
  holds,
  listOf,
  oneUlpOff,
  powerOfTen,
  rescaled,
  scaled,
  uniform,
} from "../support/pairs.ts";
import { faultOfWall } from "./faults.ts";
import { expectSamplesToAgree } from "./sampled.ts";

const wall = (x1, y1, x2, y2) => ({ x1, y1, x2, y2 });
const free = freeFamilies(BALL, "x1 y1 x2 y2");
const about = (value) => hair.map((h) => value + h);

/** Built backwards from a touch: near a corner of the face, at a glancing angle, or at the very start or end. */
const nearTie = fc
  .record({
    angle: fc.oneof(uniform(0, 7), fc.constant(0)),
    length: powerOfTen(-3, 4),
    share: fc.oneof(about(0), about(1), uniform(-0.2, 1.2)),
    slope: fc.oneof(about(0), about(Math.PI), uniform(0, 7)),
    when: fc.oneof(about(0), about(1), uniform(0, 1)),
    speed: powerOfTen(-6, 9),
    r: fc.oneof(uniform(0, 5), about(0).map(Math.abs)),
    x: fc.oneof(fc.constant(0), uniform(-20, 20)),
    dt: fc.constantFrom(1, 1 / 60),
  })
  .map(({ angle, length, share, slope, when, speed, r, x, dt }) => {
    const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
    const [vx, vy] = [speed * Math.cos(angle + slope), speed * Math.sin(angle + slope)];
    const [atX, atY] = [x + share * length * cos + r * sin, share * length * sin - r * cos];
    const a = ball(atX - vx * when * dt, atY - vy * when * dt, vx, vy, r);
    return { a, b: wall(x, 0, x + length * cos, length * sin), dt };
  });

/** Small whole numbers, and walls whose lengths are whole too, so that many cases tie exactly. */
const whole = fc.integer({ min: -6, max: 6 });
const integerTie = fc
  .tuple(
    fc.constantFrom([1, 0], [0, -1], [3, 4], [-12, 5]),
    whole,
    whole,
    whole,
    whole,
    fc.nat(3),
    fc.nat(4),
  )
  .map(([[c, s], x, y, vx, vy, r, length]) => ({
    a: ball(
      c * x - s * y,
      s * x + c * y,
      c * vx - s * vy,
      s * vx + c * vy,
      r * Math.round(Math.hypot(c, s)),
    ),
    b: wall(0, 0, c * length, s * length),
    dt: 1,
  }));

test.each(
  listOf({
    ...free,
    nearTie,
    integerTie,
    oneUlpOff: oneUlpOff(integerTie),
    rescaled: rescaled(fc.oneof(nearTie, integerTie, free.ordinary)),
  }),
)("every promise holds, by the rational judge: %s", (name, family) => {
  const seen = new Set();
  holds(
    family,
    (pair) => {
      seen.add(wallContact(pair.a, pair.b, pair.dt) === null);
      expect(faultOfWall(pair)).toBeUndefined();
    },
    { wild: 300, nearTie: 5000 }[name] ?? 1500,
  );
  expect(seen.size).toBe(2);
});

test.each([
  [
    "speeds that underflow",
    ({ a, b, dt }) => ({
      a: scaled(a, 2 ** -100, 2 ** -1060),
      b: scaled(b, 2 ** -100),
      dt: dt * 2 ** 960,
    }),
  ],
  [
    "a wall whose square underflows",
    ({ a, b, dt }) => ({ a, b: scaled({ ...b, x1: 0 }, 2 ** -532), dt }),
  ],
])("every promise holds with %s", (_, change) => {
  holds(nearTie.map(change), (pair) => expect(faultOfWall(pair)).toBeUndefined(), 500);
});

test("exhaustive sampling agrees", () => {
  function gapAt({ x, y, vx, vy, r }, { x1, y1, x2, y2 }, t) {
    const [ex, ey, wx, wy] = [x + vx * t - x1, y + vy * t - y1, x2 - x1, y2 - y1];
    const share = Math.min(Math.max((ex * wx + ey * wy) / (wx * wx + wy * wy), 0), 1);
    return Math.hypot(ex - share * wx, ey - share * wy) - r;
  }
  expectSamplesToAgree(free.ordinary, (a, b) => wallContact(a, b)?.time ?? null, gapAt);
});

test("the sampler never contradicts the rational judge", () => {
  const seen = { hit: 0, clear: 0, undecided: 0 };
  const ties = fc.oneof(nearTie, integerTie);
  const families = listOf({ ...free, ties, off: oneUlpOff(integerTie), scaled: rescaled(ties) });
  const cases = fc.oneof(...families.map(([, family]) => family));
  holds(
    fc.tuple(cases, fc.constantFrom(1, 2, 3, 64)),
    ([{ a, b, dt }, intervals]) => {
      const verdict = sampling(intervals)(a, b, dt);
      seen[verdict]++;
      expect(verdict).not.toBe(judgeWall(a, b).touches(dt) ? "clear" : "hit");
    },
    3000,
  );
  expect(Math.min(seen.hit, seen.clear)).toBeGreaterThan(300);
});

describe("worked out on paper", () => {
  const floor = wall(0, 0, 10, 0);

  // prettier-ignore
  test.each([
    ["from above", ball(2, 5, 4, -8, 1), 0.5, [4, 0], [0, -1], "apart", true],
    ["from below", ball(2, -5, 4, 8, 1), 0.5, [4, 0], [0, 1], "apart", true],
    ["at the very end of the step", ball(2, 5, 0, -4, 1), 1, [2, 0], [0, -1], "apart", true],
    ["on the first end", ball(-3, 8, 0, -8, 5), 0.5, [0, 0], [0.6, -0.8], "apart", true],
    ["on the second end, along the line", ball(15, 0, -8, 0, 1), 0.5, [10, 0], [-1, 0], "apart", true],
    ["sliding on to the wall", ball(-4, 1, 8, 0, 1), 0.5, [0, 0], [0, -1], "apart", false],
    ["rolling along it", ball(3, 1, 2, 0, 1), 0, [3, 0], [0, -1], "touching", false],
    ["leaving it", ball(3, 0.5, 0, 2, 1), 0, [3, 0], [0, -1], "overlapping", false],
    ["sinking into it", ball(3, 0.5, 0, -2, 1), 0, [3, 0], [0, -1], "overlapping", true],
    ["centred on it", ball(3, 0, 1, 2, 1), 0, [3, 0], [0, 1], "overlapping", false],
    ["a point through the face", ball(2, 4, 4, -8, 0), 0.5, [4, 0], [0, -1], "apart", true],
    ["a point through the very corner", ball(8, 4, 4, -8, 0), 0.5, [10, 0], [0, -1], "apart", true],
  ])("%s, whichever way the wall runs", (_, moving, time, [x, y], normal, start, closing) => {
    for (const each of [floor, wall(10, 0, 0, 0)]) {
      expect(wallContact(moving, each)).toEqual({
        time,
        point: { x, y },
        normal: { x: expect.closeTo(normal[0], 15), y: expect.closeTo(normal[1], 15) },
        start,
        closing,
      });
    }
  });

  test("a wall of no length is a point", () => {
    expect(wallContact(ball(0, 3, 8, 0, 5), wall(8, 0, 8, 0))).toMatchObject({
      time: 0.5,
      point: { x: 8, y: 0 },
      normal: { x: 0.8, y: -0.6 },
    });
  });

  test("one double decides, at the smallest and largest scales too", () => {
    for (const unit of [Number.MIN_VALUE, 2 ** -600, 1, 2 ** 1019]) {
      const slope = wall(0, 0, 6 * unit, 8 * unit);
      const at = (r) => wallContact(ball(-4 * unit, 3 * unit, 3 * unit, 4 * unit, r), slope)?.start;
      const starts = [-1, 0, 1].map((steps) => at(ulpsAway(5 * unit, steps)));
      expect(starts).toEqual([undefined, "touching", "overlapping"]);
    }
  });
});

test("bad input is named", () => {
  const good = { ball: ball(0, 5, 1, 0, 1), wall: wall(0, 0, 1, 0) };
  for (const [name, shape] of Object.entries(good)) {
    const given = (bad) => () => wallContact(...Object.values({ ...good, [name]: bad }));
    for (const field of Object.keys(shape)) {
      for (const value of [NaN, Infinity, undefined, null, "1", 1n]) {
        expect(given({ ...shape, [field]: value })).toThrow(`${name}.${field} must be a finite`);
      }
    }
    expect(given(undefined)).toThrow(`${name} must be a`);
  }
  expect(() => wallContact({ ...good.ball, r: -1 }, good.wall)).toThrow("ball.r must be 0 or more");
  for (const dt of [-1, NaN, "1", null]) {
    expect(() => wallContact(good.ball, good.wall, dt)).toThrow("dt must");
  }
});

test("a ball that glides almost along the wall touches it in the right place", () => {
  const e = 2 ** -140;
  expect(wallContact(ball(0, -1, 1, e, 1), wall(-e, 0, 1, e)).point.x).toBeCloseTo(0.5, 12);
});
