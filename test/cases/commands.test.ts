import { readFileSync } from "node:fs";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { toCsv } from "../../src/host/csv.ts";
import { judge } from "../support/judge.ts";
import { KNOWN, right } from "../support/mistakes.ts";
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
  expect((await sweptlab("check -", answeredBy(right))).status).toBe(0);
  const [cause, reversed] = KNOWN[0];
  const { status, stdout } = await sweptlab("check - --json", answeredBy(reversed));
  const [fault] = JSON.parse(stdout).faults;
  expect([status, fault.cause]).toEqual([1, cause]);
  expect(Object.values(fault.example.b).every(Number.isInteger)).toBe(true);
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
