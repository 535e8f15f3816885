import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { toCsv } from "../../src/cases/write-csv.ts";
import { judge } from "../support/judge.ts";
import { KNOWN } from "../support/mistakes.ts";
import { project } from "../support/project.ts";

const { sweptlab } = project();

test("the reported cases pass", async () => {
  const { status, stderr } = await sweptlab(
    "check - --strict",
    readFileSync(new URL("reported.csv", import.meta.url)),
  );
  expect([status, stderr]).toEqual([0, expect.stringContaining("Passed: no fault")]);
});

test("cases, as CSV or JSON, are answered exactly, and another detector's answers are judged", async () => {
  const [csv, json] = await Promise.all(
    ["csv", "json"].map(
      async (format) => (await sweptlab(`cases --count 1500 --format ${format}`)).stdout,
    ),
  );
  const { cases } = JSON.parse(json);
  const checked = JSON.parse((await sweptlab("check - --json", csv)).stdout).cases;
  expect(checked).toMatchObject(
    cases.map((each) => ({ ...each, hit: judge(each.a, each.b).touches() })),
  );

  const answeredBy = (detect) =>
    JSON.stringify(cases.map((each) => ({ ...each, hit: detect(each.a, each.b) })));
  const [cause, reversed] = KNOWN[0];
  const { status, stdout } = await sweptlab("check - --json", answeredBy(reversed));
  const [fault] = JSON.parse(stdout).faults;
  expect([status, fault.cause]).toEqual([1, cause]);
  expect(Object.values(fault.example.b).every(Number.isInteger)).toBe(true);
});

const PAIR = "ax,ay,avx,avy,ar,bx,by,bvx,bvy,br";

test("our cases do not pass when they are cut off, or when no column can be judged", async () => {
  const rows = (column, count) =>
    `name,${PAIR},${column}\ntie (1 of ${count}),0,0,4,0,1,3,0,0,0,1,yes\n`;
  const [cut, misnamed, own] = await Promise.all(
    [rows("hit", 5000), rows("collided", 1), `${PAIR},collided\n0,0,4,0,1,3,0,0,0,1,yes\n`].map(
      (input) => sweptlab("check -", input),
    ),
  );
  expect([cut.status, cut.stderr]).toEqual([2, expect.stringContaining("only 1 of the 5,000")]);
  expect([misnamed.status, misnamed.stderr]).toEqual([2, expect.stringContaining('"collided"')]);
  expect([own.status, own.stderr]).toEqual([2, expect.stringMatching(/Inconclusive.*"collided"/)]);
});

test("a log of spheres is judged in space", async () => {
  const rows = ["0,0,5,0,", "0,4,3,0,0.25"].map((row) => `0,0,0,0,1,0,0,0,0,1,${row}`);
  const { status, stdout } = await sweptlab(
    "check -",
    [`${PAIR},az,avz,bz,bvz,toi`, ...rows].join("\n"),
  );
  expect([status, ...parse(stdout, { columns: true }).map((row) => row.yours)]).toEqual([
    0,
    "right",
    "right",
  ]);
});

test("explain takes a pair as an audit prints it", async () => {
  const printed =
    "a = { x: 0, y: 0, z: 0, vx: 0, vy: 0, vz: 8, r: 1 }\nb = { x: 0, y: 0, z: 3, vx: 0, vy: 0, vz: 0, r: 1 }, dt = 0.5";
  expect((await sweptlab(`explain ${printed}`)).stdout).toContain("exact     hit, at t = 0.125");
  expect((await sweptlab("explain 0,0,8,0,1 3,0,0,0,1 --dt 0.1")).stdout).toContain(
    "exact     no hit",
  );
});

test("a time column is judged in the three groups", async () => {
  const rows = ["10,0.5", "10,0.6", "5,", "5.000000001,", "1,-1"].map(
    (row) => `0,0,0,5,15,0,0,0,5,${row}`,
  );
  const { status, stdout } = await sweptlab(
    "check -",
    ["ax,ay,avy,ar,bx,by,bvx,bvy,br,avx,time", ...rows].join("\n"),
  );
  const judged = parse(stdout, { columns: true }).map((row) => row.yours);
  expect([status, ...judged]).toEqual([
    1,
    "right",
    "fault: wrong time",
    "convention",
    "precision: missed",
    "right",
  ]);
});

test("text that looks like a formula stays text, and numbers stay numbers", () => {
  const row = [
    "=1+1",
    "+a",
    "-a",
    "@a",
    "\t=a",
    'a,"b"\nc',
    "a;=b",
    "plain",
    -1.5e-9,
    Infinity,
    true,
    null,
  ];
  expect(parse(toCsv([row]))).toEqual([
    [
      "'=1+1",
      "'+a",
      "'-a",
      "'@a",
      "'\t=a",
      'a,"b"\nc',
      "a;=b",
      "plain",
      "-1.5e-9",
      "Infinity",
      "true",
      "",
    ],
  ]);
  expect(toCsv([["a;=b"]])).toBe('"a;=b"\n');
});

test("a log has no small balls, and an endless step goes from cases to check", async () => {
  const user = project();
  const log = readFileSync(new URL("small-bullet.csv", import.meta.url));
  expect(await user.sweptlab("check -", log)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("misses hits"),
  });
  const { stdout } = await user.sweptlab("cases --step Infinity --json --count 5");
  expect((await user.sweptlab("check -", stdout)).stdout).toMatch(/,Infinity,/);
});
