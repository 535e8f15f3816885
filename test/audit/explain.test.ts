import { expect, test } from "vitest";
import { collides, original2004 } from "sweptlab";
import { audit } from "sweptlab/lab";
import { tableFor } from "../../src/audit/kinds/tables.ts";
import { clauseText } from "../../src/audit/report/facts.ts";
import { uniform } from "../../src/sweep/random.ts";
import { judge } from "../support/judge.ts";
import { KNOWN, UNHEARD_OF, right } from "../support/mistakes.ts";
import { compiled, mutants } from "../support/mutants.ts";
import { quickAudit, sentences } from "./support.ts";

/** A slip may give any number for a miss. */
const LENIENT = '((t) => (typeof t === "number" ? t >= 0 && t <= dt : t))(result?.t ?? result)';

/** By the rational judge, each example really fails; and its numbers are round. */
function expectTrueExamples({ faults }, detect) {
  expect(faults.length).toBeGreaterThan(0);
  for (const { example, kind, evidence } of faults) {
    const { a, b, dt } = example;
    const [truth, result] = [judge(a, b), detect({ ...a }, { ...b }, dt)];
    const answer = result?.t ?? result;
    const saysHit = typeof answer === "number" ? answer >= 0 && answer <= dt : Boolean(answer);
    if (kind === "wrong time") expect(truth.firstTouchIsNear(answer)).toBe(false);
    else expect([saysHit, truth.touches(dt)]).toEqual([kind === "phantom", kind === "missed"]);
    const numbers =
      evidence[0]?.kind === "lopsided" ? [] : [...Object.values(a), ...Object.values(b), dt];
    expect(numbers.map((value) => Number(value.toPrecision(3)))).toEqual(numbers);
  }
}

test("a rule says whether it takes in equal radii", () => {
  const probes = tableFor({});
  const words = ["<", "≤"].map((is) => clauseText({ quantity: "a.r / b.r", is, value: 1 }, probes));
  expect(words).toEqual(["a is the smaller ball", "a is not the larger ball"]);
});

test.each(KNOWN)("names %s (%#)", (cause, detect) => {
  const report = quickAudit(detect);
  expectTrueExamples(report, detect);
  expect(report.faults[0].cause).toBe(cause);
});

test.each(UNHEARD_OF)("says %s, and invents no cause", (said, detect) => {
  const report = quickAudit(detect, {}, 5000);
  expectTrueExamples(report, detect);
  expect(sentences(report)).toMatch(said);
  expect(new Set(report.faults.map(({ cause }) => cause))).toEqual(new Set(["cause unknown"]));
});

test.each(mutants(5, 1))(
  "the slip in `$text` gets evidence, and no false cause",
  ({ source, text }) => {
    const detect = compiled(source);
    const report = quickAudit(detect, { hit: LENIENT }, 1500);
    expectTrueExamples(report, detect);
    expect(sentences(report)).not.toBe("");
    // A cause may be unknown, but one that is named must be the slip's.
    const own = /\.r\b|reach/.test(text) ? /radius/ : /\.v[xy]/.test(text) ? /velocit/ : /^$/;
    const named = report.faults
      .map(({ cause }) => cause)
      .filter((cause) => cause !== "cause unknown");
    expect(named.filter((cause) => !own.test(cause))).toEqual([]);
  },
);

test("chance and state are findings of their own, with no other diagnosis", () => {
  let [calls, wasHit] = [0, false];
  const random = (a, b) => uniform(1, calls++, 0) > 0.02 && right(a, b);
  const stateful = (a, b) => (wasHit = !wasHit && right(a, b));
  for (const detect of [random, stateful]) {
    expect(quickAudit(detect).faults).toMatchObject([{ kind: "unsteady", cause: "cause unknown" }]);
  }
});

test("--dt finds a step that is ignored", () => {
  expect(quickAudit((a, b) => collides(a, b), { dt: true }).faults[0].cause).toBe(
    "the step's length ignored",
  );
});

test("the 2004 test fails alike each time, and its report is JSON that can show itself", () => {
  const report = audit(original2004, { count: 8000 });
  expect(report.cases).toBe(8000);
  expectTrueExamples(report, original2004);
  expect(report.faults.map(({ kind }) => kind)).toEqual(
    expect.arrayContaining(["missed", "phantom"]),
  );
  expect(JSON.parse(JSON.stringify(report))).toEqual(report);
  expect(report.toMarkdown()).toContain("**Fault 1: it misses hits");
  expect(quickAudit(original2004, {}, 500)).toEqual(quickAudit(original2004, {}, 500));
});
