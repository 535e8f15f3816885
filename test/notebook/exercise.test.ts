// The exercise, edited as a student would.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import * as geometry from "sweptlab";
import * as lab from "sweptlab/lab";
import { ROOT } from "../support/project.ts";

const sourceOf = (name) => readFileSync(join(ROOT, `notebooks/${name}.ts`), "utf8");
const [velocity, direction] = sourceOf("negative-angle").match(/(?<=^\/\/ )const (ux|D) = .*/gm);
const VELOCITY = [/const \[ux, uy\] = .*/, velocity];
const REPAIR = [VELOCITY, [/const D = .*/, direction]];

/** Runs the exercise in this process, and gives what it says of the student's progress. */
async function hintFor(source) {
  const script = source.replace(/^import (?:\* as )?(.*) from (".*");/gm, (_, names, from) => {
    return `const ${names.replace(/type \w+, /g, "")} = modules[${from}];`;
  });
  const { code } = transformSync(`async (modules) => { ${script}\n return progress(); }`, {
    loader: "ts",
    define: { "import.meta.url": '""' },
  });
  const ignore = () => {};
  const notebook = () => ({ pin: ignore, show: ignore, say: ignore, finding: ignore });
  return runInThisContext(code)({ sweptlab: geometry, "sweptlab/lab": { ...lab, notebook } });
}

test.each([
  ["the course's own repair", REPAIR, "Well done"],
  ["a root of less than 0", [...REPAIR, ["Math.max(0, C * C - D * D)", "C * C - D * D"]], "NaN"],
  ["6.28 left in", [VELOCITY, ["if (x < 0) return raw + 3.14;", ""]], "exactly 6.28"],
  ["a radius that is short", [...REPAIR, ["F >= R", "F >= R - 0.01"]], "stage 3 compare"],
  ["no stage 4", [...REPAIR, ["return s >= D - T", "return true"]], "stage 4 should"],
  ["b's velocity left out", [...REPAIR, ["a.vx - b.vx, uy", "a.vx, uy"]], "of both balls"],
  ["a forgotten return", [["return s >= D - T", "s >= D - T"]], "`willTouch` must give"],
  ["a forgotten return of an angle", [["return raw;", ""]], "`angle` gives undefined"],
])("%s gets the hint that fits", async (_, edits, hint) => {
  const source = edits.reduce((text, edit) => text.replace(...edit), sourceOf("exercise"));
  expect(await hintFor(source)).toContain(hint);
});
