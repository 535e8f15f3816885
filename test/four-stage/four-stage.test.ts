import { conventionOf } from "../../src/geometry/convention.ts";
import { describe, expect, test } from "vitest";
import { collides, explain2004, fourStage, original2004 } from "sweptlab";
import { ball } from "../support/ball.ts";
import { judge } from "../support/judge.ts";
import { holds, ordinary, readCases } from "../support/pairs.ts";

const NO_QUIRKS = { fold: false, reversedVelocity: false, roundedPi: false };

test.each(readCases("original-2004"))(
  "published case %#",
  ({ a, b, hit2004, stage2004, truth }) => {
    expect(explain2004(a, b)).toMatchObject({ hit: hit2004 === "true", stage: +stage2004 });
    expect(original2004(a, b)).toBe(hit2004 === "true");
    expect(collides(a, b)).toBe(truth === "true");
    const isConvention = truth === "true" && conventionOf(a, b, 1) !== undefined;
    expect(isConvention || fourStage(a, b) === (truth === "true")).toBe(true);
  },
);

test("the intermediate values of a 3-4-5 triangle", () => {
  const values = explain2004(ball(0, 0, 12, 0, 2), ball(10, 3, 0, 0, 3), NO_QUIRKS);
  expect(values).toMatchObject({ hit: true, stage: 4, R: 5, s: 12, C: Math.sqrt(109) });
  expect([values.D, values.F, values.T]).toEqual(
    [10, 3, 4].map((each) => expect.closeTo(each, 12)),
  );
});

test("the angle rule adds exactly 3.14 or 6.28", () => {
  const angleTo = (x, y, quirks) =>
    explain2004(ball(0, 0, 9, 0, 1), ball(x, y, 0, 0, 1), quirks).angleD;
  expect(angleTo(-3, 0)).toBe(Math.PI + 3.14);
  expect(angleTo(0, -3)).toBe(-Math.PI / 2 + 6.28);
  expect(angleTo(-3, 0, { fold: false })).toBe(Math.PI);
  expect(angleTo(0, -3, { fold: false })).toBe(-Math.PI / 2 + 6.28);
  expect(angleTo(0, -3, { roundedPi: false })).toBe(1.5 * Math.PI);
});

test("a misspelt quirk is refused", () => {
  const one = ball(0, 0, 0, 0, 1);
  expect(() => explain2004(one, one, { folded: false })).toThrow(/"folded".*fold, reversed/);
});

test("with exact π, the test is right or else right for time running backwards", () => {
  const reversed = (each) => ({ ...each, vx: -each.vx, vy: -each.vy });
  const apart = ordinary.filter(({ a, b }) => judge(a, b).start === "apart");
  holds(apart, ({ a, b }) => {
    const forwards = b.x - a.x < 0 !== b.vx - a.vx < 0;
    const truth = (forwards ? judge(a, b) : judge(reversed(a), reversed(b))).touches();
    expect(explain2004(a, b, { roundedPi: false }).hit).toBe(truth);
  });
});

describe("the whole lattice", () => {
  const counts = {};
  const count = (key) => (counts[key] = (counts[key] ?? 0) + 1);
  const range = Array.from({ length: 25 }, (_, index) => index - 12);
  const points = range.flatMap((x) => range.map((y) => [x, y]));
  for (let reach = 1; reach <= 6; reach++) {
    const a = ball(0, 0, 0, 0, reach);
    for (const [x, y] of points) {
      for (const [vx, vy] of points) {
        const b = ball(x, y, vx, vy, 0);
        const { hit, stage } = explain2004(a, b);
        const truth = collides(a, b);
        const start = x * x + y * y > reach * reach ? "apart" : "contact";
        const convention = truth && conventionOf(a, b, 1);
        count(hit ? "yes" : stage);
        count(`${start} ${truth ? (hit ? "hit" : "missed") : hit ? "phantom" : "clear"}`);
        if (convention) count(`${convention} ${explain2004(a, b, NO_QUIRKS).hit}`);
        else if (fourStage(a, b) !== truth) count("repaired is wrong");
      }
    }
  }

  test("every exit takes its known share", () => {
    expect(counts).toMatchObject({ yes: 533_385, 1: 603_220, 2: 448_057, 3: 738_050, 4: 21_038 });
  });

  test("the outcomes are the known ones", () => {
    expect(counts).toMatchObject({
      "apart hit": 200_387,
      "apart clear": 1_735_137,
      "apart missed": 24_825,
      "apart phantom": 202_151,
      "contact hit": 130_847,
      "contact missed": 50_403,
    });
  });

  test("rounding decides ties, even with all quirks off", () => {
    expect(counts).toMatchObject({
      "tangent true": 1200,
      "tangent false": 4376 - 1200,
      "end true": 6380 - 2943,
      "end false": 2943,
    });
  });

  test("the repaired test differs from the truth only by convention", () => {
    expect(counts).not.toHaveProperty("repaired is wrong");
  });
});
