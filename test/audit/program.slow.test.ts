import { execSync } from "node:child_process";
import { expect, test } from "vitest";
import { supervise } from "../../src/audit/supervise.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { textOf } from "../support/manual.ts";
import { project } from "../support/project.ts";

const user = project({
  "filter.py": textOf("docs/filters/filter.py"),
  "detector.py": `import math
def first_touch(ax, ay, avx, avy, ar, bx, by, bvx, bvy, br, dt):
    dx, dy, ux, uy, r = bx - ax, by - ay, bvx - avx, bvy - avy, ar + br
    a, b, c = ux * ux + uy * uy, dx * ux + dy * uy, dx * dx + dy * dy - r * r
    return 0 if c <= 0 else c / (math.sqrt(b * b - a * c) - b) if b < 0 and b * b >= a * c else None
`,
  "filter.c": textOf("docs/filters/filter.c"),
  "detector.c": `#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>
float first_touch(const float *a, const float *b, float dt) {
  static int calls;
  float dx = b[0] - a[0], dy = b[1] - a[1], ux = b[2] - a[2], uy = b[3] - a[3], r = a[4] + b[4];
  float qa = ux * ux + uy * uy, qb = dx * ux + dy * uy, qc = dx * dx + dy * dy - r * r;
  int rare = a[4] > 49 && a[2] < -100;
  SLIP;
  return qc <= 0 ? 0 : (-qb - sqrtf(qb * qb - qa * qc)) / qa;
}`,
});
async function audited(command, options = {}, count = 1500) {
  const job = {
    command: `cd "${user.folder}" && ${command}`,
    settings: settingsOf(options),
    count,
  };
  const { report, error } = await supervise(job);
  return report ?? error;
}
function inC(slip, after = "") {
  execSync(`cc filter.c detector.c -o filter '-DSLIP=${slip}' -lm`, { cwd: user.folder });
  return audited(`./filter${after}`, { float32: true });
}

test("the manual's filters pass a sound detector", async () => {
  expect(await audited("python3 filter.py", {}, 400)).toMatchObject({ passed: true, cases: 400 });
  expect((await inC("")).passed).toBe(true);
});

test("a program's fault is shrunk and explained", async () => {
  const [{ example, where }] = (await inC("if (qa < 1e-2f) return -1")).faults;
  expect(where).toMatch(/the relative speed is (below|at most) 0\.(1|09)/);
  expect(Math.hypot(example.a.vx - example.b.vx, example.a.vy - example.b.vy)).toBeLessThan(0.1);
});

test.each([
  [
    "a crash that loses its buffer",
    'if (rare) fputs("boom", stderr), abort()',
    "",
    "exits",
    /boom/,
  ],
  ["a hang", "if (rare) fflush(stdout), pause()", "", "hangs", /did not finish/],
  ["a row left out", "if (rare) return 77", " | grep -v ',77$'", "exits", /row/],
])("%s is reported with its pair", async (_, slip, after, kind, detail) => {
  const { faults } = await inC(slip, after);
  const [{ example, got }] = faults;
  expect([got.crash, got.detail, example.a.r > 49 && example.a.vx < -100]).toEqual([
    kind,
    expect.stringMatching(detail),
    true,
  ]);
});

test("a program that stops at some row, whatever the pair, does not pass", async () => {
  expect((await inC("if (++calls == 48) exit(0)")).faults[0].got.detail).toContain(
    "stopped at row 48",
  );
});

test("a program that answers nothing is not judged", async () => {
  expect(await audited("cat")).toMatch(/no column named hit/);
  expect(await audited("./absent")).toMatch(/status 127[^]*absent/);
});
