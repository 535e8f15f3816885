// A pass is earned: the reading is settled first, and no bug can choose its own.
import { join } from "node:path";
import { expect, test } from "vitest";
import { timeOfImpact } from "sweptlab";
import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { summarise } from "../../src/audit/report/terminal.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { textOf } from "../support/manual.ts";
import { solve } from "../support/mistakes.ts";
import { project, snapshot } from "../support/project.ts";
import { auditInProcess, quickAudit } from "./support.ts";

async function audited(name, { call, hit, ...options } = {}) {
  const { search } = await loadFile({ file: join(import.meta.dirname, "verdict", `${name}.js`) });
  return investigate(
    functionSubject({ ...search, expression: call, hit }, settingsOf(options)),
    4000,
  );
}
const auditOf = (file, name) =>
  auditInProcess(join(import.meta.dirname, "verdict", file), { name });
const told = (report) => [report.readAs, ...summarise(report)].join("\n");

test.each([
  ["unsquared-radius", {}, /phantom[^]*Wrong .*when[^]*--radius 0.5,50/],
  ["least-reach", {}, /--radius 0.5,50/],
  ["share-against-radius", {}, /misses hits/],
  [
    "share-against-radius",
    { radius: [0.05, 0.5], overlaps: false },
    /\(a, b, dt\)[^]*misses hits[^]*Failed: 1 fault/,
  ],
  ["overlap-inverted", {}, /another motion[^]*--no-overlaps/],
  ["slow-overlap", {}, /another motion[^]*--no-overlaps/],
  ["hit-in-the-past", { hit: "result" }, /phantom hits .*contact in the past/],
  ["or-for-and", { hit: "result !== null" }, /phantom hits .*contact in the past/],
  ["nan-at-rest", {}, /phantom[^]*a hit at t = NaN/],
  ["ignores-its-step", {}, /phantom hits .*beyond the step/],
  ["late-or-null", { hit: "result !== null" }, /phantom hits .*beyond the step/],
  ["two-kinds-of-negative", { hit: "result !== -1" }, /phantom hits .*in the past/],
  ["overlap-point", {}, /wrong point for an overlap[^]*--no-overlaps/],
  ["overlap-normal-length", {}, /wrong normal for an overlap[^]*--no-overlaps/],
  ["same-centre", {}, /gives \(NaN, NaN\)[^]*--no-overlaps/],
  ["never-negative", {}, /^(?![^]*(in the past|of parting))/],
  ["time-left-out", {}, /leaves the time out/],
  ["overlap-untimed", {}, /leaves the time out/],
  ["normal-length", {}, /wrong normal, whose length/],
  ["overlap-normal", {}, /wrong normal for an overlap/],
  ["lost-z", { spheres: true }, /Fault 1/],
  ["wall-lost-abs", { require: { behind: "hit" } }, /misses hits/],
])("%s fails, with %j", async (name, options, words) => {
  const report = await audited(name, options);
  expect([report.verdict, told(report)]).toEqual(["failed", expect.stringMatching(words)]);
});

test.each([
  ["least-reach", { radius: [0.5, 50] }, []],
  ["overlap-inverted", { overlaps: false }, ["overlaps"]],
  ["slow-overlap", { overlaps: false }, ["overlaps"]],
  ["lost-z", { flat: true }, ["z"]],
  ["wall-lost-abs", { require: { behind: "miss" } }, []],
  ["too-deep", {}, []],
  ["ever", { step: Infinity }, ["distance"]],
  ["entries-only", {}, []],
  ["returns-its-out", { overlaps: false }, ["overlaps"]],
  ["late-or-null", { step: Infinity }, []],
  ["two-kinds-of-negative", { hit: "result >= 0" }, []],
])("%s passes, with %j", async (name, options, notJudged) => {
  expect(await audited(name, options)).toMatchObject({ verdict: "passed", notJudged });
});

test.each([
  ["lost-z", /--flat.*--spheres/],
  ["wall-lost-abs", /behind=miss.*behind=hit/],
  ["list-of-roots", /list whose length varies/],
  ["ever", /--step Infinity/],
  ["late-or-null", /gives null for\n.*a = [^]*past the step[^]*--hit 'result'[^]*--step Infinity/],
  ["two-kinds-of-negative", /gives -1 for[^]*a negative time[^]*--hit 'result !== -1'/],
  ["helper-taken", /--call 'sweepBalls/],
  ["paths-cross", /The balls a and b/],
])("%s gets a question", async (name, question) => {
  await expect(audited(name)).rejects.toThrow(question);
});

test.each([
  ["result", (t) => t !== null],
  ["result", (t) => (t === null ? undefined : { t })],
  ["result !== null", (t) => t],
  ["result !== false", (t) => t ?? false],
  ["result !== -1", (t) => t ?? -1],
  ["!Number.isNaN(result)", (t) => t ?? NaN],
  ["result.t !== 2", (t) => ({ t: t ?? 2 })],
  ["result.hit", (t) => ({ hit: t !== null, t: t ?? 9 })],
  ["result?.hit", (t) => (t === null ? null : { hit: true, t })],
])("the test for a hit is %s", (hit, wrap) => {
  const { reading, passed } = quickAudit((a, b) => wrap(timeOfImpact(a, b)), {}, 600);
  expect([reading.hit, passed]).toEqual([hit, true]);
});

test("Infinity for never needs no flag, and neither does the end of the step", () => {
  const ever = (a, b) => timeOfImpact(a, b, Infinity) ?? Infinity;
  const clamped = (a, b, dt) => timeOfImpact(a, b, dt) ?? dt;
  const reports = [[ever], [ever, { step: Infinity }], [clamped]].map(([detect, options]) =>
    quickAudit(detect, options, 600),
  );
  expect(reports.map(({ reading, passed }) => passed && reading.hit)).toEqual([
    "result <= dt",
    "result < Infinity",
    "result !== dt",
  ]);
});

test("a test that is given may read any result, and a bad one is refused", () => {
  const detect = (a, b) => (timeOfImpact(a, b) === null ? "clear" : "bump");
  expect(quickAudit(detect, { hit: 'result === "bump"' }, 600).passed).toBe(true);
  expect(() => quickAudit(timeOfImpact, { hit: "result.t >= 0" })).toThrow("--hit throws");
  expect(() => quickAudit(timeOfImpact, { hit: "result >" })).toThrow("takes an expression");
});

test("a share of the step does not go with an endless step", () => {
  const share = (a, b, dt) => (timeOfImpact(a, b, dt) ?? -dt) / dt;
  expect(() => quickAudit(share, { step: Infinity })).toThrow("does not go with --step Infinity");
});

test("one small ball does not widen the margin", () => {
  const lax = (a, b) => timeOfImpact(a.r < 0.1 && b.r > 10 ? { ...a, r: 0 } : a, b) !== null;
  expect(quickAudit(lax, {}, 20_000).faults[0].flag).toContain("--radius 0.5,50");
});

test("a file's other detectors are named, and so is a shape that the audit lacks", async () => {
  expect((await auditOf("breakout.ts")).report.notAudited).toEqual([
    "hitsBumper",
    "sweepBrick",
    "sweepPaddle",
  ]);
  expect((await auditOf("breakout.ts", "hitsBumper")).error).toMatch(
    /reads a turned box.*A sweep can/,
  );
  expect((await auditOf("open-polygon.mjs")).error).toMatch(/^(?![^]*--call).*reads a polygon/);
});

test("code whose pool runs dry is inconclusive", async () => {
  expect((await auditOf("pool.js")).report).toMatchObject({
    verdict: "inconclusive",
    faults: [],
    wear: { hits: 500 },
  });
});

test("code that runs after the move is given the call with which it passes", async () => {
  const [, call] = /--call '(.*)'/.exec((await audited("looks-back")).faults[0].advice);
  expect((await audited("looks-back", { call })).verdict).toBe("passed");
});

test("a cut-off in doubles is not put down to single precision", async () => {
  const report = await audited("speed-cut-off", { ends: false, speed: [0.0001, 1] });
  expect([report.verdict, report.notJudged]).toEqual(["failed", ["ends"]]);
  expect(told(report)).not.toContain("ingle precision");
});

test("a forgotten dt is a fault, and no other unit", () => {
  const forgets = (a, b, dt) =>
    timeOfImpact({ ...a, vx: a.vx * dt, vy: a.vy * dt }, { ...b, vy: b.vy * dt });
  expect(quickAudit(forgets, { step: 0.02 }).verdict).toBe("failed");
});

test("a normal that one hit gives, every hit gives", () => {
  const detect = (a, b) => {
    const t = timeOfImpact(a, b);
    const [nx, ny] = [b.x - a.x + (b.vx - a.vx) * t, b.y - a.y + (b.vy - a.vy) * t];
    return t === null ? null : a.r > 40 ? { t } : { t, nx, ny };
  };
  expect(quickAudit(detect).faults[0].description).toBe("leaves the normal out of some hits");
});

test("a negative time for an overlap is wrong, unless that is the way to say no", () => {
  const saying = (no) => (a, b) => (solve(a, b) === 0 ? -123456 : (timeOfImpact(a, b) ?? no));
  expect(quickAudit(saying(null)).faults).toMatchObject([{ kind: "wrong time" }]);
  expect(quickAudit(saying(-123456)).verdict).toBe("passed");
});

test("where the margin swallows the radii, nothing passes", () => {
  const report = quickAudit(() => false, { grid: 1, radius: [1, 1] });
  expect(report).toMatchObject({
    verdict: "inconclusive",
    passed: false,
    plainlyRight: { hits: 0 },
  });
});

test("a blank is a real parameter, and --export takes any function that is there", async () => {
  const user = project({
    "game.mjs": `class World { hits(ball, other) { return ball.velocity.sub(other.velocity).length() > 1; } }
      export const game = { world: new World() };`,
  });
  const { stderr } = await user.sweptlab("audit game.mjs --export game.world.hits");
  expect(stderr).toMatch(/--call 'game.world.hits\(.*<ball.velocity>/);
});

test.each([
  ["far-from-origin.csv", 1, /misses hits/],
  ["answer-left-out.json", 2, /case 2 has no answer/],
  ["answer-misnamed.csv", 2, /"collided"/],
])("check %s exits %i, and leaves no earlier pass", async (name, status, words) => {
  const sound =
    "ax,ay,avx,avy,ar,bx,by,bvx,bvy,br,hit\n0,0,9,0,1,5,0,0,0,1,yes\n0,0,1,0,1,5,0,0,0,1,no\n";
  const user = project({ [name]: sound });
  expect((await user.sweptlab(`check ${name}`)).status).toBe(0);
  user.write(name, textOf(`test/cases/${name}`));
  expect(await user.sweptlab(`check ${name}`)).toMatchObject({
    status,
    stderr: expect.stringMatching(words),
  });
  expect(Object.values(snapshot(user.path("output"))).join()).not.toContain("Passed");
});
