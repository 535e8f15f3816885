import { describe, expect, test } from "vitest";
import { collides, contact, fourStage, original2004, timeOfImpact } from "sweptlab";
import { audit } from "sweptlab/lab";
import { investigate } from "../../src/audit/audit.ts";
import { judge } from "../support/judge.ts";
import { KNOWN, UNHEARD_OF, inFloat32, right, solve } from "../support/mistakes.ts";

/** By the rational judge, each example really fails; and its numbers are round. */
function expectTrueExamples({ faults, passed }, detect) {
  expect(passed).toBe(false);
  expect(faults.length).toBeGreaterThan(0);
  for (const { example, kind } of faults) {
    const { a, b, dt } = example;
    const [truth, answer] = [judge(a, b), detect({ ...a }, { ...b }, dt)];
    const saysHit = typeof answer === "number" ? answer >= 0 && answer <= dt : Boolean(answer);
    if (kind === "wrong time") expect(truth.firstTouchIsNear(answer)).toBe(false);
    else expect([saysHit, truth.touches(dt)]).toEqual([kind === "phantom", kind === "missed"]);
    const numbers = [...Object.values(a), ...Object.values(b), dt];
    expect(numbers.map((value) => Number(value.toPrecision(3)))).toEqual(numbers);
  }
}

test.each(KNOWN)("names %s (%#)", (cause, detect) => {
  const report = audit(detect);
  expectTrueExamples(report, detect);
  expect(report.faults[0].cause).toBe(cause);
});

test.each(Object.entries(UNHEARD_OF))("finds %s, and invents no cause", (_, detect) => {
  const report = audit(detect);
  expectTrueExamples(report, detect);
  expect(report.faults.map((fault) => fault.cause)).toEqual(
    report.faults.map(() => "cause unknown"),
  );
});

test("the 2004 test fails, with the same findings each time", () => {
  const report = audit(original2004);
  expectTrueExamples(report, original2004);
  expect(report.faults.map((fault) => fault.kind).toSorted()).toEqual(["missed", "phantom"]);
  expect(audit(original2004)).toEqual(report);
});

describe("a correct function", () => {
  const flat = ({ position, vel, radius }) => ({
    x: position.x,
    y: position.y,
    vx: vel.x,
    vy: vel.y,
    r: radius,
  });
  const overwriting = (a, b) => {
    [b.x, b.y, a.x, a.y] = [b.x - a.x, b.y - a.y, 0, 0];
    return right(a, b) ? { toi: solve(a, b) } : undefined;
  };

  test.each([
    ["other names", (a, b) => right(flat(a), flat(b)), "position.x"],
    ["overwritten arguments", overwriting, 'an object with "toi"'],
    ["a default step", (a, b, dt = 1 / 60) => timeOfImpact(a, b, dt), "its third argument is 1"],
    ["a contact", contact, 'an object with "time"'],
  ])("passes with %s", (_, detect, readAs) => {
    expect(audit(detect)).toMatchObject({
      passed: true,
      faults: [],
      readAs: expect.stringContaining(readAs),
    });
  });

  test("has its odd misses listed, and its rounding counted only when strict", () => {
    const { passed, faults, conventions, precision } = audit((a, b) => solve(a, b), {
      strict: true,
    });
    expect([passed, faults, precision.length > 0]).toEqual([false, [], true]);
    expect(conventions.map((each) => each.kind)).toEqual(
      expect.arrayContaining(["nan", "negative", "late"]),
    );
    expect(audit(timeOfImpact, { strict: true, dt: true }).passed).toBe(true);
  });

  test("breaks a convention only if it is required", () => {
    const free = audit(fourStage);
    expect(free.passed).toBe(true);
    expect(free.conventions).toContainEqual(
      expect.objectContaining({ kind: "parting", answer: "miss" }),
    );
    expect(audit(fourStage, { require: { parting: "hit" } }).faults[0].description).toContain(
      "required",
    );
  });
});

test("float32 rounding is not taken for tunnelling, and passes with the manual's margin", () => {
  const { faults } = audit(inFloat32, { margin: 1e-3 });
  expect(faults.map((fault) => fault.cause)).toEqual(["cause unknown", "cause unknown"]);
  expect(audit(inFloat32, { margin: 0.01 }).passed).toBe(true);
});

test("a hit field decides, whatever the time beside it", () => {
  const { faults } = audit((a, b) => ({ hit: true, t: solve(a, b) }));
  expect(faults[0].kind).toBe("phantom");
});

test("a formula in the wrong units is not taken for an epsilon", () => {
  const { faults } = audit((a, b) => solve(a, b) * ((b.vx - a.vx) ** 2 + (b.vy - a.vy) ** 2) ** 2);
  expect(new Set(faults.map((fault) => fault.cause))).toEqual(new Set(["cause unknown"]));
});

test("every call is announced first, so that one which ends the process has its pair", () => {
  let [announced, called] = [0, 0];
  const detect = (a, b, dt = 1 / 60) => (called++, collides(a, b, dt));
  investigate(detect, {}, { withRegions: false, beforeCall: () => announced++ });
  expect(announced).toBe(called);
});

test("--dt finds a step that is ignored", () => {
  const detect = (a, b, _dt) => collides(a, b);
  expect(audit(detect, { dt: true }).faults[0].cause).toBe("the step's length ignored");
});

test("the user's own ranges and margin are respected", () => {
  expect(audit(UNHEARD_OF["a band of speeds"], { speed: [0.1, 20] }).passed).toBe(true);
  expect(audit(UNHEARD_OF["a radius too small by 2e-5"], { margin: 1e-4 }).passed).toBe(true);
});

test.each([
  [(a, b) => right({ ...a, r: a.size }, b), '"size"'],
  [(a, b) => a.pos.distanceTo(b.pos) < 1, '"pos.distanceTo"'],
  [(x1, y1, x2, y2) => x1 + y1 < x2 + y2, "takes 4 arguments"],
  [(a, b) => ({ collided: right(a, b) }), "an object with collided"],
  [async (a, b) => right(a, b), "a promise"],
  [(a, b) => Number(right(a, b)), "only 0 and 1"],
  [
    (a, b) => (a.vx === b.vx && a.vy === b.vy ? NaN : (timeOfImpact(a, b) ?? 1)),
    "the time 1 for a miss",
  ],
  [
    class Physics {
      static sweep = right;
    },
    "a class",
  ],
])("another shape gets a wrapper, and no blame: %#", (detect, problem) => {
  expect(() => audit(detect)).toThrow(new RegExp(`${problem}[^]*function wrapper`));
});
