// Normals and points, other steps and grids, and what is said of conventions.
import { expect, test } from "vitest";
import { contact, timeOfImpact } from "sweptlab";
import * as spheres from "sweptlab/spheres";
import { auditHtml } from "../../src/audit/report/page.ts";
import { summarise } from "../../src/audit/report/terminal.ts";
import { inFloat32, solve } from "../support/mistakes.ts";
import { auditAnswers, sentences } from "./support.ts";

const at = (ball, time) => ({ x: ball.x + ball.vx * time, y: ball.y + ball.vy * time });
const from = (p, q, scale = 1) => ({ x: scale * (q.x - p.x), y: scale * (q.y - p.y) });
/** The plain quadratic, with what `more` makes of the two centres at the touch. */
const giving =
  (more) =>
  ({ a, b }) => {
    const time = solve(a, b);
    return time >= 0 && time <= 1 ? { time, ...more(at(a, time), at(b, time), a, b) } : null;
  };

test.each([
  ["points from a to b", ({ a, b }) => contact(a, b), { strict: true }],
  ["points from a to b", ({ a, b }) => spheres.contact(a, b), { spheres: true }],
  [
    "points from b to a, and is the offset between the centres. Its point is a's centre",
    giving((p, q) => ({ normal: from(q, p), point: p })),
    {},
  ],
  ["point is b's centre", giving((_, q) => ({ point: q })), {}],
])("one meaning that holds throughout passes, and is printed: %s", (meaning, answer, options) => {
  expect(auditAnswers(answer, options)).toMatchObject({
    passed: true,
    readAs: expect.stringContaining(meaning),
  });
});

test.each([
  ["wrong normal", /at the start, and not at the touch/, (p, q, a, b) => ({ normal: from(a, b) })],
  [
    "wrong normal",
    /must keep to one meaning/,
    (p, q, a) => ({ normal: from(p, q, a.r > 20 ? -1 : 1) }),
  ],
  [
    "wrong normal",
    /hardly any touching pairs|Wrong (mostly |only )?when/,
    (p, q) => ({ normal: { x: q.x - p.x, y: 1.01 * (q.y - p.y) } }),
  ],
  [
    "wrong point",
    /radii differ/,
    (p, q) => ({ point: { x: (p.x + q.x) / 2, y: (p.y + q.y) / 2 } }),
  ],
])("a %s is a fault with no invented cause (%#)", (kind, said, more) => {
  const report = auditAnswers(giving(more));
  expect(report.faults[0]).toMatchObject({ kind, cause: "cause unknown" });
  expect(sentences(report)).toMatch(said);
  const [{ example, expected }] = report.faults;
  const part = kind.slice("wrong ".length);
  const truth = contact(example.a, example.b)[part];
  const length = report.reading.normalLength === "offset" ? example.a.r + example.b.r : 1;
  expect([expected[part].x / length, expected[part].y / length]).toEqual([
    expect.closeTo(truth.x),
    expect.closeTo(truth.y),
  ]);
  expect(auditHtml(report, "it")).toContain(`Expected the ${part}`);
});

test("a normal that leaves out z is wrong for spheres", () => {
  const flat = ({ a, b }) => {
    const touch = spheres.contact(a, b);
    return touch && { ...touch, normal: { ...touch.normal, z: 0 } };
  };
  expect(auditAnswers(flat, { spheres: true }).faults[0].kind).toBe("wrong normal");
});

test("with a step or a grid, every case has it, the examples too", () => {
  const asked = [];
  const short = (example) => (
    asked.push(example),
    timeOfImpact({ ...example.a, r: 0 }, example.b, example.dt)
  );
  expect(auditAnswers(short, { step: 0.0167, grid: 0.25 }).passed).toBe(false);
  const isOff = ({ a, b, dt }) =>
    dt !== 0.0167 || [a, b].flatMap(Object.values).some((value) => value % 0.25 !== 0);
  expect(asked.filter(isOff)).toEqual([]);
});

test("code for whole numbers passes on their grid, until its squares wrap", () => {
  const whole =
    (square) =>
    ({ a, b }) => {
      const [x, y, vx, vy] = [b.x - a.x, b.y - a.y, a.vx - b.vx, a.vy - b.vy].map(Math.round);
      const time = Math.min(1, Math.max(0, (x * vx + y * vy) / (vx * vx + vy * vy) || 0));
      return (
        square(Math.round(x - time * vx)) + square(Math.round(y - time * vy)) <= square(a.r + b.r)
      );
    };
  const [exact, wrapping] = [whole((x) => x * x), whole((x) => Math.imul(x, x))];
  const runs = [
    [exact, {}],
    [wrapping, { grid: 1 }],
    [wrapping, { grid: 1, position: 1e5 }],
    // This never turns negative, and so is wrong only where a square wraps to nearly 0.
    [whole((x) => Math.imul(x, x) >>> 0), { grid: 1, position: 1e5 }],
  ];
  expect(runs.map(([answer, options]) => auditAnswers(answer, options).passed)).toEqual([
    false,
    true,
    false,
    false,
  ]);
});

test("shallow overlaps that are missed along an axis are a fault", () => {
  const answer = ({ a, b }) =>
    solve(a, b) === 0
      ? Math.hypot(b.x - a.x || 1, b.y - a.y || 1) < a.r + b.r
      : timeOfImpact(a, b) !== null;
  expect(auditAnswers(answer, {}, 8000).faults[0].evidence[0].kind).toBe("lopsided");
});

test("a mixed convention says which overlaps are a miss, and which flag makes that a fault", () => {
  const answer = ({ a, b }) => (Math.hypot(b.x - a.x, b.y - a.y) < a.r ? null : timeOfImpact(a, b));
  const report = auditAnswers(answer, {}, 8000);
  expect(report.verdict).toBe("passed");
  expect(summarise(report).join("\n")).toMatch(
    /is closing a miss when .* over a.r is below 1. --require closing=hit/,
  );
  expect(auditAnswers(answer, { require: { closing: "hit" } }).passed).toBe(false);
});

test("−1 for every miss is a way to say no, and no formula", () => {
  const report = auditAnswers(({ a, b }) => (a.r > 20 ? null : timeOfImpact(a, b)) ?? -1);
  expect(sentences(report)).not.toContain("The time is");
  expect(report.reading.saysNo).toEqual(["negative"]);
});

test("rounding in single precision does not mask a real fault", () => {
  const answer = ({ a, b }) =>
    a.r === 50 && b.r === 50 && timeOfImpact(a, b) ? 0 : inFloat32(a, b);
  expect(auditAnswers(answer, {}, 8000).faults).toMatchObject([
    { kind: "wrong time", example: { a: { r: 50 }, b: { r: 50 } } },
    { evidence: [{ kind: "rounding" }] },
  ]);
});
