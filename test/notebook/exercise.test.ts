// The exercise, edited as a student would.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { runInThisContext } from "node:vm";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import * as geometry from "sweptlab";
import * as lab from "sweptlab/lab";
import { ROOT } from "../support/project.ts";

const sourceOf = (name) => readFileSync(join(ROOT, `notebooks/${name}.ts`), "utf8");
const snippetsOf = (name) =>
  Array.from(sourceOf(name).matchAll(/^\/\/ ```[jt]s\n([^]*?)^\/\/ ```/gm), ([, code]) =>
    code.replaceAll(/^\/\/ /gm, ""),
  );
/** A snippet replaces the line that declares the same, or else it is the body of `angle`. */
const pasted = (code) => {
  const declared = /^const (D|\[ux, uy]) =/.exec(code)?.[1];
  return declared
    ? [new RegExp(`const ${declared.replace("[", "\\[")} = .*`), code]
    : [/(?<=function angle.*\n)[^]*?(?=^})/m, code];
};
const [AS_IN_2004, ANGLE, VELOCITY, DIRECTION] = snippetsOf("negative-angle").map(pasted);
const REPAIR = [VELOCITY, DIRECTION];

test("no snippet of the course goes unpasted", () => {
  const names = readdirSync(join(ROOT, "notebooks")).filter((name) => name.endsWith(".ts"));
  expect(names.flatMap((name) => snippetsOf(name.slice(0, -3)))).toHaveLength(6);
});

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
  ["the rule as it was", [AS_IN_2004], "Both mistakes are still there"],
  ["the fix for the angle alone", [ANGLE], "The fold is mended"],
  ["that fix with the velocity", [ANGLE, VELOCITY], "Well done"],
  ["the exercise's own answer", snippetsOf("exercise").map(pasted), "Well done"],
  ["3.14 changed to 6.28", [VELOCITY, ["raw + 3.14", "raw + 6.28"]], "exactly 6.28"],
  ["a root of less than 0", [...REPAIR, ["Math.max(0, C * C - D * D)", "C * C - D * D"]], "NaN"],
  ["6.28 left in", [VELOCITY, ["if (x < 0) return raw + 3.14;", ""]], "exactly 6.28"],
  ["a radius that is short", [...REPAIR, ["F >= R", "F >= R - 0.01"]], "stage 3 compare"],
  ["no stage 4", [...REPAIR, ["return s >= D - T", "return true"]], "stage 4 should"],
  ["b's velocity left out", [...REPAIR, ["[a.vx - b.vx,", "[a.vx,"]], "of both balls"],
  ["a forgotten return", [["return s >= D - T", "s >= D - T"]], "`willTouch` must give"],
  ["a forgotten return of an angle", [["return raw;", ""]], "`angle` gives undefined"],
])("%s gets the hint that fits", async (_, edits, hint) => {
  const source = edits.reduce((text, edit) => text.replace(...edit), sourceOf("exercise"));
  expect(await hintFor(source)).toContain(hint);
});
