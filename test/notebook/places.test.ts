// Whatever a notebook is told stands at the right cell.
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import * as lab from "sweptlab/lab";
import { panels } from "../../src/charts/panels.ts";
import { scene } from "../../src/charts/scene.ts";
import { watchCharts } from "../../src/charts/unused.ts";
import { CELL_STARTS, withCellStarts } from "../../src/notebook/cell-starts.ts";
import { describeFailure } from "../../src/notebook/failure.ts";
import { project } from "../support/project.ts";

test.each([
  ["a missing }", "if (a) {\n  a++;", 6, "leaves something open"],
  ["a missing `", "const b = `text;", 5, "leaves something open"],
  ["any other slip", "const = 2;\na++;", 5, "Expected identifier"],
])("%s stands in its own cell, and has one line number", async (_, code, line, text) => {
  const source = `// %%\nlet a = 1;\n\n// %% Open\n${code}\n\n// %%\na++;\n\n// %%\na--;\n`;
  const user = project({ "a.ts": source });
  const failure = await describeFailure(new SyntaxError("Unparsed"), user.path("a.ts"));
  expect(failure).toMatchObject({ line, reason: expect.stringContaining(text) });
  expect(failure.reason).not.toMatch(/\d/);
});

test("each cell tells of its start, but not from inside a function that spans cells", () => {
  const source = "// %%\nlet a = 1\n// %%\nfunction f() {\n// %%\n a++ }\n// %%\n;[1].map(f); a";
  const starts = [];
  const told = withCellStarts(source, "a.ts");
  expect(runInNewContext(told, { [CELL_STARTS]: (line) => starts.push(line) })).toBe(2);
  expect(starts).toEqual([2, 4, 8]);
  expect(told.split("\n")).toHaveLength(8);
});

test("a chart that nothing uses is warned of at its own line", () => {
  const warnings = [];
  let line = 0;
  const finish = watchCharts(
    () => ++line,
    (text, at) => warnings.push([text, at]),
  );
  const sceneOf = (title) => scene([lab.ball({ r: 1 }), lab.ball({ x: 3, r: 1 })], { title });
  panels([sceneOf("Left"), sceneOf("Right")], { title: "Both" });
  finish();
  expect(warnings).toEqual([[expect.stringMatching(/"Both".*nb\.show/), 3]]);
});
