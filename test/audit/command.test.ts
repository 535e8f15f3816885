import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, project } from "../support/project.ts";

const RIGHT = `function right(a, b) {
  const [dx, dy, vx, vy] = [b.x - a.x, b.y - a.y, b.vx - a.vx, b.vy - a.vy];
  const t = Math.min(1, Math.max(0, -(dx * vx + dy * vy) / (vx * vx + vy * vy) || 0));
  return Math.hypot(dx + vx * t, dy + vy * t) <= a.r + b.r;
}
`;
const when = (action) =>
  `${RIGHT}export default (a, b) => { if (a.r > 49 && a.vx < 0) ${action}; return right(a, b); };`;
const user = project({
  "logs.cjs": `${RIGHT}console.log("loading"); exports.other = () => 1;
    exports.hit = (a, b) => (a.r === 1 && process.stdout.write("noise"), right(a, b));`,
  "throws.js": when('throw new Error("<b>no</b>")'),
  "hangs.mjs": when("for (;;)"),
  "exits.ts": when("process.exit(0)"),
  "dies.ts": when('process.kill(process.pid, "SIGKILL")'),
  "shape.ts": "export const touch = (a: { size: number }) => a.size > 1;",
});

test("a named export that logs still gives clean JSON", async () => {
  const { status, stdout } = await user.sweptlab("audit logs.cjs --export hit --json");
  expect([status, JSON.parse(stdout).faults]).toEqual([0, []]);
  expect((await user.sweptlab("audit logs.cjs")).stderr).toMatch(
    /Choose among .*hit.* with --export/,
  );
});

test.each([
  ["throws.js", "throws"],
  ["hangs.mjs", "hangs"],
  ["exits.ts", "exits"],
  ["dies.ts", "exits"],
])("%s is reported with the pair that did it", async (file, kind) => {
  const { status, stdout } = await user.sweptlab(`audit ${file} --json`);
  const [{ example, ...fault }] = JSON.parse(stdout).faults;
  expect([status, fault.kind, example.a.r > 49 && example.a.vx < 0]).toEqual([1, kind, true]);
  expect(user.read(`output/_audits/${file.split(".")[0]}/report.html`)).not.toContain("<b>");
});

test("another shape exits 2, with a wrapper that imports it", async () => {
  const { status, stderr } = await user.sweptlab("audit shape.ts");
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining('import { touch as detect } from "./shape.ts"'),
  ]);
});

test("a fault fits a screen, has two charts, and a vitest file that fails until it is mended", async () => {
  const own = project({
    "mine.ts": `${RIGHT}export default (a, b) => right(a, { ...b, vx: 0, vy: 0 });`,
  });
  const { status, stdout } = await own.sweptlab("audit mine.ts --test test/mine.test.ts");
  expect([status, stdout.split("\n").length <= 24]).toEqual([1, true]);
  expect(stdout).toContain("the other ball's velocity ignored");
  expect(own.read("output/_audits/mine/report.html").match(/<img/g)).toHaveLength(4);

  symlinkSync(join(ROOT, "node_modules"), own.path("node_modules"));
  const vitest = () => own.node("node_modules/vitest/vitest.mjs", "run", "--no-cache");
  expect((await vitest()).stdout).toMatch(/Tests +2 failed/);
  own.write("mine.ts", `${RIGHT}export default right;`);
  expect((await vitest()).stdout).toMatch(/Tests +2 passed/);
});
