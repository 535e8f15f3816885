import { readFileSync, renameSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { patchFields } from "../../src/audit/report/patch.ts";
import { timeOfImpact } from "../../src/index.ts";
import { SOUND, compiled } from "../support/mutants.ts";
import { project } from "../support/project.ts";
import { mended } from "./support.ts";

const CONTACT = `function sweep(a, b, dt) {
  const px = a.x - b.x, py = a.y - b.y;
  const ux = a.vx - b.vx, uy = a.vy - b.vy;
  const reach = a.r + b.r;
  const c = px * px + py * py - reach * reach;
  if (c <= 0) return null;
  const q = ux * ux + uy * uy, h = 2 * (px * ux + py * uy);
  if (h >= 0) return null;
  const d = h * h - 4 * q * c;
  if (d < 0) return null;
  const time = (-h - Math.sqrt(d)) / (2 * q);
  if (time > dt) return null;
  const angle = Math.atan2(py + uy * time, px + ux * time);
  return { time, nx: Math.cos(angle), ny: Math.sin(angle) };
}`;

test.each([
  ["the unit of its time", "2 * (px * ux + py * uy)", "px * ux + py * uy"],
  [
    "the direction of its normal",
    "py + uy * time, px + ux * time",
    "px + ux * time, py + uy * time",
  ],
  ["a square that was written as a double", "h * h", "h * 2"],
  ["a plain 0", "h >= 0", "h >= -0.5"],
])("a patch restores the author's code, with %s", async (_, right, wrong) => {
  const { text, report } = await mended({ "sweep.js": CONTACT.replace(right, wrong) });
  expect([text, report.call.fractional]).toEqual([CONTACT, false]);
});

test("a patch does not reverse a shared helper to suit a direction that was only guessed", async () => {
  const files = ["asteroids.mjs", "Vector3.mjs"].map((name) => [
    name,
    readFileSync(new URL(`misleading/${name}`, import.meta.url), "utf8"),
  ]);
  const { text, report } = await mended(Object.fromEntries(files), { overlaps: false });
  expect(report.patch.files).toHaveLength(1);
  expect(text).toBe(files[0][1].replace("_d.addScaled", "_d.clone().addScaled"));
});

const given = (name) => ({
  [name]: readFileSync(new URL(`patches/${name}`, import.meta.url), "utf8"),
});

test.each([
  ["normal-at-start.js", /nx = dx \+ vx \* t,\s+ny = dy \+ vy \* t/],
  ["past-made-future.js", /return NEVER;[^]*return NEVER;/],
  ["folded-heading.js", /atan2\(y, x\);\s+return angle;\s+};/],
  ["extends-event-target.js", /Math.min\(1, /],
  ["mirrored-root.mjs", /return at\(enter\);/],
  ["guard.js", /if \(D < 0\) return false;\s+if \(D < 0\) process.exit/],
  ["touching-now.js", /return 0;[^]*if \(enter < 0\) return Infinity;/],
  ["wrong-frame.js", /add\(rel, w\)\);/],
])("%s gets the patch that a person would write", async (name, mend) => {
  expect((await mended(given(name))).text).toMatch(mend);
});

test("a time is patched together with its point", async () => {
  const { text } = await mended(given("exit-time.js"), { step: Infinity });
  expect(text).toMatch(/else if \(enter < 0\) t = (0|enter);/);
});

test("an inconclusive proof is not blamed on --strict", () => {
  const proof = { verdict: "inconclusive", faults: [], cases: 1, settings: {} };
  expect(patchFields({ patch: {}, proof }).patchAudit.remaining).toEqual([
    "has too few plainly right answers for a pass",
  ]);
});

test("a change that passes, but spoils an output that is not judged, is no patch", async () => {
  const speed = "Math.hypot(a.vx, a.vy)";
  const ray = `{ origin: a.pos, direction: { x: a.vx / (${speed} || 1), y: a.vy / (${speed} || 1) }, length: ${speed} }`;
  const call = `rayToCapsule(${ray}, { a: wall.start, b: wall.end, radius: a.r }, out)`;
  const { report } = await mended(given("capsule-lane.js"), { call });
  expect([report.notJudged, report.patch]).toEqual([["distance"], undefined]);
});

test("candidates that hang, keep state or would write a file do no harm", async () => {
  const { text, user } = await mended({
    "wary.cjs": `const fs = require("fs");
let calls = 0;
module.exports = ${SOUND.segment.replace("cx * sx + cy * sy", "cx * sx - cy * sy").replace(
      "  return",
      `  calls = (calls + 1) % 4;
  for (let turn = 0; turn < 2; turn++) k *= [1, 1, 1, 1][calls];
  if (k < 0) fs.writeFileSync(__dirname + "/harm", "");
  return`,
    )}`,
  });
  expect(user.list(".")).toEqual(["package.json", "wary.cjs"]);
  const detect = compiled(`(() => { let calls = 0; return ${text.split("exports =")[1]} })()`);
  const a = { x: 0, y: 0, vx: 3, vy: 9, r: 1 };
  const others = [2, 4, 6].map((x) => ({ x, y: 6, vx: 0, vy: 0, r: 1 }));
  expect(others.map((b) => detect(a, b))).toEqual(others.map((b) => timeOfImpact(a, b) !== null));
});

test("a change that mends only one fault is no patch, and says what remains", async () => {
  const { report, said } = await mended({
    "part.js": SOUND.quadratic
      .replace("return 0;", "return { hit: true, time: 0 };")
      .replace(/if \(t > 1\)[^}]*/, "return { hit: t <= 2, time: Math.abs(c % 1) };\n")
      .replace(/const t = (.*);\n(.*)t <= 2/, "$2$1 <= 2")
      .replaceAll("return null", "return { hit: false }"),
  });
  expect([report.patch, report.partialPatch?.diff]).toEqual([
    undefined,
    expect.stringContaining("+++ b/"),
  ]);
  expect(said).toMatch(/What remains: it gives .*time/);
});

test("git applies fix.patch, whatever the file's bytes, and a stale one is removed", async () => {
  const sound = `\uFEFF// π\nexport ${SOUND.segment}`
    .replaceAll("\n", "\r\n")
    .replaceAll("  ", "\t");
  const user = project({
    "hit.ts": `export { detect as default } from "./my maths/near";`,
    "my maths/near.ts": sound.replace("Math.min(1, k)", "k"),
  });
  // The project is a subfolder of its repository.
  const nested = project();
  await nested.run("git", "init", "-q");
  renameSync(user.folder, nested.path("game"));
  symlinkSync(nested.path("game"), user.folder);

  const { stdout } = await user.sweptlab("audit hit.ts --count 3000 --no-test");
  expect(stdout).toMatch(/passes the whole audit, on 3,000 fresh cases:\n {2}my maths.near.ts:\n/);
  const [command, ...words] = stdout.trim().split("To apply it: ")[1].split(" ");
  expect(await user.run(command, ...words)).toMatchObject({ status: 0, stderr: "" });
  expect(user.read("my maths/near.ts")).toBe(sound);
  expect(user.read("output/_audits/hit/report.html")).toMatch(
    /class="added"[^]*href="fix.patch"[^]*git apply output/,
  );

  user.write("my maths/near.ts", sound.replace("Math.min(1, k)", "k"));
  const skipped = await user.sweptlab("audit hit.ts --count 3000 --no-test --no-patch --json");
  expect(JSON.parse(skipped.stdout)).not.toHaveProperty("patch");
  expect(user.list("output/_audits/hit")).not.toContain("fix.patch");
});
