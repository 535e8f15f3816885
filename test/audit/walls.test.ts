import { expect, test } from "vitest";
import { wallContact } from "sweptlab";
import { hardCases } from "../../src/audit/generate/hard-cases.ts";
import { auditHtml } from "../../src/audit/report/page.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { exampleOf } from "../../src/shapes/ask.ts";
import { auditAnswers, sentences } from "./support.ts";
import { byCrossings, byDistance, capsule } from "./wall-detectors.ts";

const auditWall = (detect, options = {}) =>
  auditAnswers(({ a, wall, dt }) => detect(a, wall, dt), { walls: true, ...options });
const ONE_SIDED = { require: { behind: "miss" } };
const inFloat32 = (detect) => (a, wall, dt) => {
  const [x, y] = [Math.fround(a.x + a.vx * dt), Math.fround(a.y + a.vy * dt)];
  return detect({ ...a, vx: (x - a.x) / dt, vy: (y - a.y) / dt }, wall, dt);
};

test.each([
  ["the exact query, with its normal and point", wallContact, { strict: true, dt: true }],
  ["a capsule", capsule(), { dt: true }],
  [
    "a capsule with a tolerance for parallel motion",
    capsule({ leastRate: 1e-9 }),
    { step: 0.0167 },
  ],
  ["a test of the path's distance", byDistance, {}],
  ["a test that leaves overlaps to other code", byCrossings, { overlaps: false }],
  ["a face alone, with --no-ends", capsule({ ends: [] }), { ends: false }],
  ["single precision, with --float32", inFloat32(capsule()), { float32: true }],
])("%s passes", (_, detect, options) => {
  expect(auditWall(detect, options)).toMatchObject({ faults: [], passed: true });
});

test.each([
  ["the wall's ends missing", { ends: [] }, /the touch is at an end/],
  ["the wall's ends missing", { ends: [], solid: -1 }, /the touch is at an end/],
  ["the wall's second end missing", { ends: [0] }, /the touch is at the second end/],
  ["the wall's face missing", { face: false }, /the touch is on the face/],
  ["an endless line", { ends: [], endless: true }, /line/],
  ["an endless line", { ends: [], endless: true, solid: 1 }, /line/],
  ["the range along the wall tested at the start", { atStart: true }, /starts/],
])("names %s, with a true and small example (%#)", (cause, slips, rule) => {
  const detect = capsule(slips);
  const report = auditWall(detect, slips.solid ? ONE_SIDED : {});
  expect([report.faults[0].cause, sentences(report)]).toEqual([cause, expect.stringMatching(rule)]);
  for (const {
    example: { a, wall },
    kind,
  } of report.faults) {
    // The second method says what is true.
    const [truth, said] = [byDistance(a, wall, 1), detect(a, wall, 1) !== null];
    expect([truth, said]).toEqual([kind !== "phantom", kind !== "missed"]);
    const numbers = [...Object.values(a), ...Object.values(wall)];
    expect(numbers.map((value) => Number(value.toPrecision(3)))).toEqual(numbers);
  }
});

test.each([
  [1, "right"],
  [-1, "left"],
])("a one-sided wall must be declared (%#)", (solid, side) => {
  expect(() => auditWall(capsule({ solid }))).toThrow(/behind=miss.*behind=hit/);
  expect(auditWall(capsule({ solid }), ONE_SIDED)).toMatchObject({
    passed: true,
    reading: { behind: side },
  });
  expect(auditWall(capsule({ solid }), { require: { behind: "hit" } }).faults[0].kind).toBe(
    "missed",
  );
});

test("a wall that is only mostly one-sided, or that never says yes, is at fault", () => {
  const mostly = (a, wall, dt) => capsule({ solid: a.r < 30 ? 1 : 0 })(a, wall, dt);
  expect([mostly, () => null].map((detect) => auditWall(detect, ONE_SIDED).passed)).toEqual([
    false,
    false,
  ]);
});

test("a slope finds the upright walls, and the report draws one", () => {
  const sloped = (a, wall, dt) => (wall.x1 === wall.x2 ? null : capsule()(a, wall, dt));
  const report = auditWall(sloped);
  expect(report.faults[0].where).toContain("exactly when the wall is upright");
  expect(auditHtml(report, "sloped")).toMatch(/wall = \{ x1: [^]*<svg/);
});

test("--no-ends keeps only the cases on which a wall and its endless line agree", () => {
  const line = capsule({ ends: [], endless: true });
  const examples = [...hardCases(2000, settingsOf({ ends: false }))].slice(0, 1980).map(exampleOf);
  const differing = examples.filter(
    ({ a, wall }) =>
      Math.abs((line(a, wall, 1.01) ?? 2) - (wallContact(a, wall, 1.01)?.time ?? 2)) > 1e-6 &&
      (line(a, wall, 1) ?? 1) < 1,
  );
  expect(differing).toEqual([]);
  expect(examples.filter(({ a, wall }) => wallContact(a, wall)).length).toBeGreaterThan(500);
});
