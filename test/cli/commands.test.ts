import { expect, onTestFinished, test } from "vitest";
import create from "../../src/cli/new.ts";
import { findNotebooks } from "../../src/cli/notebooks.ts";
import { project } from "../support/project.ts";

const user = project({ "notebooks/taken.ts": "mine", "mine.svg": "<svg/>" });

test("explain takes negative numbers, blames the quirks and draws", async () => {
  const { status, stdout } = await user.sweptlab(
    "explain -3 0 0 -10 5 -3 -15 0 0 5 --svg pair.svg",
  );
  expect(status).toBe(0);
  expect(stdout).toContain("10 < 15 − 10 is false: go on");
  expect(stdout).toContain(
    "2004      no hit, at stage 2\nrepaired  hit\nexact     hit, at t = 0.5",
  );
  expect(stdout).toContain("Switching off the reversed velocity cures it.");
  expect(user.read("pair.svg")).toContain("T = 10");
});

test.each([
  ["frobnicate", "unknown command"],
  ["run angles --set radius", "name=value"],
  ["test --jobs 0", "a whole number, 1 or more"],
  ["explain 1 2 3", "10 numbers, not 3"],
  ["explain 0,0,0,0,-1 0,0,0,0,1", "a.r must be 0 or more"],
  ["explain 0,0,0,0,1 9,0,0,0,1 --svg mine.svg", "not a file that sweptlab wrote"],
  ["audit absent.ts", "there is no such file"],
  ["audit notebooks/taken.ts --radius 5,1", "must run upwards"],
  ["audit notebooks/taken.ts --count 1e9", "from 1,000 to 400,000"],
  ["check notebooks", "it is a folder"],
  ["cases --count 1e9", "10,000,000"],
])("`%s` exits 2 with a reason, and harms nothing", async (line, message) => {
  const { status, stderr } = await user.sweptlab(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([user.read("notebooks/taken.ts"), user.read("mine.svg")]).toEqual(["mine", "<svg/>"]);
});

test("a notebook's name must be known to run it, and free and portable to create it", () => {
  const home = process.cwd();
  onTestFinished(() => process.chdir(home));
  process.chdir(user.folder);
  expect(() => findNotebooks(["absent"])).toThrow(/no notebook "absent". Give a path, .* angles,/);
  expect(() => create("taken")).toThrow("exists already");
  expect(() => create("../up")).toThrow("cannot name a notebook");
  expect(() => create("con")).toThrow("on Windows");
  expect(user.read("notebooks/taken.ts")).toBe("mine");
});

test("explore writes a page of the 2004 test", async () => {
  const user = project();
  expect((await user.sweptlab("explore")).status).toBe(0);
  expect(user.read("output/explorer.html")).toContain("sweptlab explorer: the 2004 test");
});

test.each([
  ["1.999", true],
  ["0", false],
])("a log's miss at by = %s is put down to rounding: %s", async (by, isAdvised) => {
  user.write("log.csv", `ax,ay,avx,avy,ar,bx,by,bvx,bvy,br,hit\n0,0,100,0,1,52,${by},0,0,1,no\n`);
  const { status, stderr } = await user.sweptlab("check log.csv");
  expect([status, stderr.includes("were rounded")]).toEqual([1, isAdvised]);
});
