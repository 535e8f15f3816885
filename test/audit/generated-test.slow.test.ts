import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { deserialize, serialize } from "node:v8";
import { join } from "node:path";
import { expect, test } from "vitest";
import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { testFile } from "../../src/audit/report/test-file.ts";
import { planAt } from "../../src/audit/report/test-plan.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { SOUND } from "../support/mutants.ts";
import { ROOT, project } from "../support/project.ts";
import { SHAPES } from "../support/shapes.ts";

const MODULE_JEST = "node --experimental-vm-modules node_modules/jest/bin/jest.js";
const manifest = (script, more) => JSON.stringify({ scripts: { test: script }, ...more });
/** A mend may also come to copy its arguments through JSON. */
const mended = (code) =>
  code.replace("const dx = b.pos.x", "[a, b] = JSON.parse(JSON.stringify([a, b])); $&");
const SOURCES = {
  ...SHAPES,
  "c#/50%.cjs": SHAPES["one-for-a-miss.cjs"],
  "c#/loose.mjs": SHAPES["loose.mjs"],
  // The slip that is planted in it spoils only its normal.
  "normal.mjs": `export ${SOUND.quadratic
    .replace("if (c < 0) return 0", "if (c < 0) return null")
    .replace(
      "return t;",
      "const R = 1; return { t, normal: { x: px + vx * t * R * R, y: py + vy * t } };",
    )}`,
  "top-level.cjs": `${SHAPES["nameless.mjs"].replace("export default function ", "function inner")} exports.other = 1;`,
};
const CALLS = { "top-level.cjs": "inner(a.x, a.y, a.r, a.vx, a.vy, b.x, b.y, b.r, b.vx, b.vy)" };

test.each([
  [
    "vitest",
    "commonjs",
    "node_modules/vitest/vitest.mjs run --no-cache",
    ["method.mjs", "c#/50%.cjs"],
  ],
  [
    "jest",
    "commonjs",
    "node_modules/jest/bin/jest.js --no-cache --no-watchman",
    ["radii-first.cjs"],
  ],
  [
    MODULE_JEST,
    "module",
    `${MODULE_JEST.slice(5)} --no-cache --no-watchman`,
    ["page.js", "loose.mjs"],
  ],
  ["node --test", "module", "--test", ["c#/loose.mjs", "ends.ts", "top-level.cjs", "normal.mjs"]],
])("under %s in a %s folder, tests fail until the mend", async (script, type, command, names) => {
  const user = project({ "package.json": manifest(script, { type }) });
  if (script !== "node --test") symlinkSync(join(ROOT, "node_modules"), user.path("node_modules"));
  for (const [at, name] of names.entries()) {
    user.write(name, SOURCES[name].replace("R * R", "R * R * 0.9"));
    const source = { file: user.path(name) };
    const { search } = await loadFile(source);
    const subject = functionSubject({ ...search, expression: CALLS[name] }, settingsOf({}));
    const report = investigate(subject, 200);
    const faults = [
      { ...report.faults.find(({ kind }) => /missed|normal/.test(kind)), cause: `slip-${at}` },
    ];
    const plan = planAt(user.path(`${at}.test.js`));
    const { text } = testFile({ ...report, faults }, source, plan);
    user.write(`${at}.test.js`, text);
  }
  const failed = await user.node(...command.split(" "));
  const printed = failed.stdout + failed.stderr;
  expect([failed.status, /\bpass(ed)? [1-9]|[1-9] passed/.test(printed)]).toEqual([1, false]);
  for (const at of names.keys()) expect(printed).toContain(`: slip-${at}`);
  for (const name of names) user.write(name, mended(SOURCES[name]));
  const { status, stdout, stderr } = await user.node(...command.split(" "));
  expect(status, stdout + stderr).toBe(0);
});

test("by default, node runs the test, and no runner takes it in", async () => {
  const sound = `export ${SOUND.quadratic}`;
  const user = project({
    "package.json": manifest("node --test"),
    "hit.mjs": sound.replace("if (t > 1)", "if (t > 1 || t < 0.1)"),
  });
  const { stderr } = await user.sweptlab("audit hit.mjs --count 1000 --no-patch");
  const [, path] = /This runs it:\n {2}node (.*)/.exec(stderr);
  expect(await user.node(path)).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("Expected a hit"),
  });
  expect((await user.node("--test")).status).toBe(0);
  // To give no time is no mend.
  user.write("hit.mjs", sound.replace("return t;", "return true;"));
  expect((await user.node(path)).status).toBe(1);
  user.write("hit.mjs", sound);
  expect((await user.node(path)).status).toBe(0);
});

test("the helper still answers a test that gives it no settings", () => {
  const user = project({ "hit.mjs": `export ${SOUND.quadratic}` });
  const call = {
    expression: "detect(a, b)",
    verdict: "result",
    time: "result",
    fractional: false,
    endIsMiss: false,
  };
  const example = {
    a: { x: 0, y: 0, vx: 8, vy: 0, r: 1 },
    b: { x: 6, y: 0, vx: 0, vy: 0, r: 1 },
    dt: 1,
  };
  const input = serialize({ files: [user.path("hit.mjs")], call, examples: [example] });
  const printed = execFileSync(
    process.execPath,
    [join(ROOT, ".test-build/audit/test-helper.mjs")],
    { input, encoding: "utf8" },
  );
  expect(deserialize(Buffer.from(printed.split("\n").at(-1), "base64"))).toEqual([
    { hit: true, time: 0.5 },
  ]);
});
