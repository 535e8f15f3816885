// What `check` makes of a log's other columns, and of its order.
import { expect, test } from "vitest";
import { timeOfImpact } from "sweptlab";
import { conclude } from "../../src/audit/audit.ts";
import { Tally } from "../../src/audit/explain/tally.ts";
import { hardCases } from "../../src/audit/generate/hard-cases.ts";
import { readCasesSync } from "../../src/cases/read.ts";
import { answerOf } from "../../src/judge/answer.ts";
import { caseOf } from "../../src/shapes/ask.ts";
import { judge } from "../../src/judge/judge.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { textOf } from "../support/manual.ts";
import { project } from "../support/project.ts";

const PAIR = "ax,ay,avx,avy,ar,bx,by,bvx,bvy,br";
const read = (more, values, options) => {
  const file = readCasesSync(
    Buffer.from(`${PAIR},${more}\n0,0,8,0,1,6,0,0,0,1,${values}\n`),
    options,
  );
  return Object.assign(file, { row: [...file][0] });
};

test.each(["dt (s)", "deltaTime", "delta_t", "Δt", "Time step [s]"])(
  "%s is read as the step, with a note",
  (name) => {
    const { row, notes } = read(`${name},hit`, "0.25,no");
    expect([row.dt, notes]).toEqual([0.25, [expect.stringContaining(name)]]);
  },
);

test.each(["dt (ms)", "dtMs", "step", "elapsed", "frameTime"])(
  "%s is too doubtful to read, and is named",
  (name) => {
    const { row, unread } = read(`${name},hit`, "16,no", { step: 0.5 });
    expect([row.dt, unread]).toEqual([0.5, [{ name, holds: "step" }]]);
  },
);

test("walls, normals and points are read from CSV and JSON alike, and judged", async () => {
  const wall = { x1: 3, y1: -4, x2: 3, y2: 4 };
  const touch = {
    a: { x: 0, y: 0, vx: 8, vy: 0, r: 1 },
    wall,
    time: 0.25,
    normal: { x: -2, y: 0 },
  };
  const user = project({
    "reported.csv": textOf("test/cases/walls-reported.csv"),
    "log.json": JSON.stringify([{ ...touch, point: { x: 3, y: 0.5 }, frame: 7 }]),
  });
  const [reported, log] = await Promise.all(
    ["reported.csv", "log.json --json"].map((line) => user.sweptlab(`check ${line}`)),
  );
  expect([reported.status, reported.stdout.split("\n")[0]]).toEqual([
    0,
    "name,ax,ay,avx,avy,ar,x1,y1,x2,y2,dt,hit,time,yours",
  ]);
  expect(JSON.parse(log.stdout)).toMatchObject({
    notJudged: ["frame"],
    faults: [{ kind: "wrong point", example: { wall }, expected: { point: { x: 3, y: 0 } } }],
  });
});

test("a long log gives the same findings in any order", () => {
  const settings = settingsOf({});
  const trials = Array.from(hardCases(44_000, settings), ({ a, b, dt }) => {
    const time = a.r + b.r > 90 ? null : timeOfImpact(a, b);
    return judge(caseOf({ a, b, dt }), answerOf(undefined, time, dt), settings);
  });
  const faultsLast = trials.toSorted(
    (p, q) => (p.ruling.group === "fault") - (q.ruling.group === "fault"),
  );
  const [first, second] = [trials, faultsLast].map(
    (all) => conclude(new Tally(settings, all), { kind: "log", settings }).faults,
  );
  expect(first[0].where).toMatch(/exactly when/);
  expect(second).toEqual(first);
});

test("two balls stay balls beside columns that a wall has", () => {
  const { row } = read("x1,y1,x2,y2", "7,7,8,8");
  expect(row.b).toEqual({ x: 6, y: 0, vx: 0, vy: 0, r: 1 });
});
