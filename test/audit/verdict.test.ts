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
import { quickAudit } from "./support.ts";

async function audited(name, { call, ...options } = {}) {
  const { search } = await loadFile({ file: join(import.meta.dirname, "verdict", `${name}.js`) });
  return investigate(functionSubject({ ...search, expression: call }, settingsOf(options)), 4000);
}
const told = (report) => [report.readAs, ...summarise(report)].join("\n");

test.each([
  ["unsquared-radius", {}, /phantom[^]*Wrong .*when[^]*--radius 0.5,50/],
  ["least-reach", {}, /--radius 0.5,50/],
  ["share-against-radius", {}, /misses hits/],
  [
    "share-against-radius",
    { radius: [0.05, 0.5] },
    /\(a, b, dt\)[^]*misses hits[^]*Failed: 1 fault/,
  ],
  ["overlap-inverted", {}, /another motion[^]*--no-overlaps/],
  ["slow-overlap", {}, /another motion[^]*--no-overlaps/],
  ["hit-in-the-past", {}, /phantom hits .*contact in the past/],
  ["or-for-and", {}, /phantom hits .*contact in the past/],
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
  ["returns-its-out", {}, []],
])("%s passes, with %j", async (name, options, notJudged) => {
  expect(await audited(name, options)).toMatchObject({ verdict: "passed", notJudged });
});

test.each([
  ["lost-z", /--flat.*--spheres/],
  ["wall-lost-abs", /behind=miss.*behind=hit/],
  ["list-of-roots", /list whose length varies/],
  ["ever", /--step Infinity/],
])("%s gets a question", async (name, question) => {
  await expect(audited(name)).rejects.toThrow(question);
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
