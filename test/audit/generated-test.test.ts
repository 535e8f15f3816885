import { symlinkSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { testFile } from "../../src/audit/report/test-file.ts";
import { planAt, planIn } from "../../src/audit/report/test-plan.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { SOUND } from "../support/mutants.ts";
import { ROOT, project } from "../support/project.ts";
import { SHAPES } from "../support/shapes.ts";

afterEach(() => vi.restoreAllMocks());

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
    .replace("if (c < 0) return 0", "if (c < 0) return { t: 0 }")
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
    const { loaded, search } = await loadFile(source);
    const subject = functionSubject({ ...search, expression: CALLS[name] }, settingsOf({}));
    const report = investigate(subject, 200);
    const faults = [
      { ...report.faults.find(({ kind }) => /missed|normal/.test(kind)), cause: `slip-${at}` },
    ];
    const plan = planAt(user.path(`${at}.test.js`));
    const { text } = await testFile({ ...report, faults }, { ...loaded, source }, plan);
    // The checkout's helper would first have to compile sweptlab.
    user.write(
      `${at}.test.js`,
      text.replace("src/audit/test-helper", ".test-build/audit/test-helper"),
    );
  }
  const failed = await user.node(...command.split(" "));
  const printed = failed.stdout + failed.stderr;
  expect([failed.status, /\bpass(ed)? [1-9]|[1-9] passed/.test(printed)]).toEqual([1, false]);
  for (const at of names.keys()) expect(printed).toContain(`: slip-${at}`);
  for (const name of names) user.write(name, mended(SOURCES[name]));
  const { status, stdout, stderr } = await user.node(...command.split(" "));
  expect(status, stdout + stderr).toBe(0);
});

const VITEST = { "package.json": manifest("vitest run") };
const tsconfig = (config) => ({ ...VITEST, "tsconfig.json": JSON.stringify(config) });

test.each([
  [VITEST, "examples.test.ts", "vitest will find"],
  [tsconfig({ include: ["src"] }), "examples.test.ts", "vitest will find"],
  [tsconfig({ compilerOptions: { rootDir: "src" } }), "examples.test.js", "vitest will find"],
  [tsconfig({ compilerOptions: { allowJs: true } }), ".examples.test.js", "vitest will find"],
  [{ "package.json": manifest("vitest run src") }, "examples.test.ts", "npx vitest run output/x/"],
  [
    { ...VITEST, "vite.config.ts": 'export default { test: { include: ["src/**"] } }' },
    "examples.test.node.js",
    "node --test output/x/",
  ],
  [{ "package.json": manifest("jest") }, "examples.test.js", "jest will find"],
  [
    { "package.json": manifest("jest", { jest: { preset: "ts-jest" } }) },
    "examples.test.ts",
    "jest will find",
  ],
  [
    { "package.json": manifest("jest", { jest: { roots: ["src"] } }) },
    "examples.test.node.js",
    "node --test output/x/",
  ],
  [{ "package.json": manifest("node --test") }, "examples.test.js", "node:test will find"],
  [{ "package.json": manifest("node --test test/") }, "examples.test.js", "node --test output/x/"],
  [{}, "examples.test.js", "node --test output/x/"],
])("with %j, the test is %s, and the advice has “%s”", (files, name, advice) => {
  vi.spyOn(process, "cwd").mockReturnValue(project(files).folder);
  const plan = planIn("output/x", "collide.ts");
  expect([basename(plan.path), plan.advice]).toEqual([name, expect.stringContaining(advice)]);
});
