import { expect, test } from "vitest";
import { fourStage, timeOfImpact } from "sweptlab";
import * as spheres from "sweptlab/spheres";
import { hardCases } from "../../src/audit/generate/hard-cases.ts";
import { summarise } from "../../src/audit/report/terminal.ts";
import { pairFrom } from "../../src/geometry/ball.ts";
import { answerOf } from "../../src/judge/answer.ts";
import { judge, judging } from "../../src/judge/judge.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { caseOf, exampleOf } from "../../src/shapes/ask.ts";
import { inFloat32, right, solve } from "../support/mistakes.ts";
import { SOUND, compiled } from "../support/mutants.ts";
import { IN_STEP, auditAnswers, quickAudit } from "./support.ts";

const TANGENT = [0, 0, 10, 0, 1, 5, 2, 0, 0, 1];
const OVERLAP = [0, 0, 10, 0, 1, 1, 0, 0, 0, 1];

test.each([
  [TANGENT, 0.5, {}, { group: "convention", tie: "tangent" }],
  [TANGENT, 0, {}, { group: "fault", symptom: "wrong time" }],
  [OVERLAP, 0, { closing: "hit" }, { group: "convention", tie: "closing" }],
  [OVERLAP, 0.3, {}, { group: "fault", symptom: "wrong time", flaw: "parting time" }],
  [OVERLAP, -0.1, {}, { group: "convention", tie: "closing", isEntry: true }],
  [OVERLAP, -123456, {}, { group: "fault", symptom: "wrong time" }],
  [OVERLAP, -0.1, { closing: "hit" }, { group: "fault", symptom: "wrong time", broken: "closing" }],
  [OVERLAP, 0.7, {}, { group: "fault", symptom: "wrong time" }],
])("the time on a tie is judged: %#", (numbers, time, require, ruling) => {
  const [a, b] = pairFrom(numbers);
  expect(judge({ a, b, dt: 1 }, { hit: true, time }, settingsOf({ require })).ruling).toEqual(
    ruling,
  );
});

test.each(Object.entries(SOUND))("the sound %s detector passes", (_, source) => {
  expect(quickAudit(compiled(source)).faults).toEqual([]);
});

test("an exact detector passes even when strict; a rounding one then fails, with an example", () => {
  expect(quickAudit(timeOfImpact, { strict: true, dt: true }).passed).toBe(true);
  const report = quickAudit((a, b) => solve(a, b), { strict: true, hit: IN_STEP });
  expect([report.passed, report.faults]).toEqual([false, []]);
  expect(summarise(report).join("\n")).toContain("a = { x:");
});

test("a program has no caller, so its ways to say no are conventions, unless only at extreme scales", () => {
  const kindsOf = (answer) => auditAnswers(answer).conventions.map(({ kind }) => kind);
  expect(kindsOf(({ a, b }) => solve(a, b))).toEqual(
    expect.arrayContaining(["nan", "negative", "late"]),
  );
  expect(kindsOf(({ a, b }) => (a.r > 1e100 ? NaN : timeOfImpact(a, b)))).not.toContain("nan");
});

test("a convention is broken only if it is required, or depends on direction", () => {
  expect(quickAudit(fourStage).conventions).toContainEqual(
    expect.objectContaining({ kind: "parting", answer: "miss" }),
  );
  expect(quickAudit(fourStage, { require: { parting: "hit" } }).faults[0].description).toContain(
    "required",
  );
  const upright = (a, b) => !(a.x === b.x && solve(a, b) === 0) && right(a, b);
  expect(quickAudit(upright).faults).toMatchObject([
    { kind: "missed", evidence: [{ kind: "lopsided" }] },
  ]);
});

test("ties keep to the user's radii, and stay exact", () => {
  const options = { radius: [400, 400] };
  const ties = [...hardCases(600, settingsOf(options))].filter(({ name }) => name === "tie");
  expect(new Set(ties.flatMap(({ a, b }) => [a.r, b.r]))).toEqual(new Set([400]));
  const report = quickAudit(right, options, 600);
  expect(report.conventions.map(({ kind }) => kind)).toEqual([
    "parting",
    "tangent",
    "end",
    "closing",
  ]);
});

test.each([1, 2, 3])(
  "float32 margins clear rounding, but not an epsilon or a short radius (seed %i)",
  (seed) => {
    const settings = settingsOf({ float32: true, seed });
    const cases = [...hardCases(4000, settings)];
    const fails = (slip) =>
      judging(
        (all) => all.map(({ a, b }) => answerOf(undefined, inFloat32(a, b, slip), 1)),
        settings,
      )(cases).some(({ ruling }) => ruling.group === "fault");
    expect([{}, { slowest: 1e-2 }, { shortBy: 0.002 }].map(fails)).toEqual([false, true, true]);
  },
);

test("without the flag, float32 rounding is one finding that names it", () => {
  expect(quickAudit((a, b) => inFloat32(a, b), { hit: IN_STEP }).faults).toMatchObject([
    { evidence: [{ text: expect.stringContaining("--float32") }] },
  ]);
});

test("lifting a case into space, and flattening it again, keeps its time", () => {
  const cases = [...hardCases(600, settingsOf({ spheres: true }))].filter(
    ({ name }) => name === "crossing",
  );
  for (const pair of cases) {
    const lifted = exampleOf(pair);
    const flat = caseOf(lifted);
    const times = [spheres.timeOfImpact(lifted.a, lifted.b), timeOfImpact(flat.a, flat.b)];
    for (const time of times) expect(time ?? -1).toBeCloseTo(timeOfImpact(pair.a, pair.b) ?? -1, 6);
  }
  expect(new Set(cases.map(({ plane }) => plane)).size).toBe(6);
});

test("spheres pass, and a z left out of one dot product is found with a small example", () => {
  expect(quickAudit(spheres.timeOfImpact, { strict: true })).toMatchObject({
    passed: true,
    settings: { spheres: true },
  });
  const dropped = (a, b) => {
    const [x, y, z, u, v, w] = ["x", "y", "z", "vx", "vy", "vz"].map(
      (field) => b[field] - a[field],
    );
    const t = Math.max(0, Math.min(1, -(x * u + y * v) / (u * u + v * v + w * w) || 0));
    return Math.hypot(x + u * t, y + v * t, z + w * t) <= a.r + b.r;
  };
  const [{ example, evidence }] = quickAudit(dropped).faults;
  expect([spheres.collides(example.a, example.b), dropped(example.a, example.b)]).toEqual([
    true,
    false,
  ]);
  expect(
    [...Object.values(example.a), ...Object.values(example.b)].every(
      (each) => Number.isInteger(each) && Math.abs(each) < 10,
    ),
  ).toBe(true);
  expect(evidence).toContainEqual(expect.objectContaining({ change: "flattened" }));
});
