import { expect, test } from "vitest";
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
  ["run absent", 'There is no notebook "absent". Give a path, or one of: angles,'],
  ["run angles --set radius", "name=value"],
  ["new taken", "exists already"],
  ["new ../up", "cannot name a notebook"],
  ["new con", "on Windows"],
  ["explain 1 2 3", "10 numbers, not 3"],
  ["explain 0,0,0,0,-1 0,0,0,0,1", "a.r must be 0 or more"],
  ["explain 0,0,0,0,1 9,0,0,0,1 --svg mine.svg", "not a file that sweptlab wrote"],
  ["audit absent.ts", "there is no such file"],
  ["audit notebooks/taken.ts --radius 5,1", "must run upwards"],
  ["check notebooks", "it is a folder"],
  ["cases --count 1e9", "10,000,000"],
])("`%s` exits 2 with a reason, and harms nothing", async (line, message) => {
  const { status, stderr } = await user.sweptlab(line);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect([user.read("notebooks/taken.ts"), user.read("mine.svg")]).toEqual(["mine", "<svg/>"]);
});
