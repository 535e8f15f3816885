import { renameSync, rmSync } from "node:fs";
import { expect, test } from "vitest";
import { notebookWith } from "../support/notebook.ts";
import { project } from "../support/project.ts";

async function pinnedTwo(more = "") {
  const mine = project({
    "notebooks/one.ts": notebookWith(),
    "notebooks/two.ts": notebookWith(more, "() => true"),
  });
  expect((await mine.sweptlab("test --update")).status).toBe(0);
  return mine;
}

test("a bare test follows a notebook into a sub-folder, and fails when it is gone", async () => {
  const mine = await pinnedTwo();
  rmSync(mine.path("notebooks/two.ts"));
  expect(await mine.sweptlab("test")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("which is gone"),
  });
  mine.write("notebooks/old/two.ts", notebookWith("", "() => false"));
  const { status, stdout } = await mine.sweptlab("test");
  expect(status).toBe(1);
  expect(stdout).toContain("sweptlab test notebooks/old/two.ts --update");
});

test("a renamed notebook or pin is recognised, and leaves no baseline behind", async () => {
  const mine = await pinnedTwo();
  renameSync(mine.path("notebooks/two.ts"), mine.path("notebooks/three.ts"));
  mine.write("notebooks/one.ts", notebookWith().replace('"cells"', '"grid"'));
  const { stdout } = await mine.sweptlab("test");
  expect(stdout).toMatch(/"cells" was renamed "grid"[^]*three was renamed/);
  expect((await mine.sweptlab("test --update")).status).toBe(0);
  expect(mine.list("test/baselines")).toEqual(["one.json", "three.json"]);
});

test("a changed measurement gives its worst cell", async () => {
  const speeds = (factor) =>
    `nb.pin("speeds", await lab.measure({ ...result.spec, by: (a) => ${factor} * a.vx + a.vy }));`;
  const mine = await pinnedTwo(speeds(1));
  mine.write("notebooks/two.ts", notebookWith(speeds(1.5), "() => true"));
  expect((await mine.sweptlab("test two")).stdout).toMatch(
    /largest change is 20, or 50%.*vx = 40, vy = 0/,
  );
});

test("an update takes no other notebook's baseline, though their numbers or names are alike", async () => {
  const pinning = (name) =>
    `import { notebook } from "sweptlab/lab";\nnotebook(import.meta.url).pin("${name}", 0);`;
  const mine = project({ "other/a.ts": pinning("misses") });
  await mine.sweptlab("test other/a.ts --update");
  const stored = mine.read("test/baselines/a.json");
  rmSync(mine.path("other/a.ts"));
  for (const name of ["a", "z"]) {
    mine.write(`${name}.ts`, pinning("phantoms"));
    await mine.sweptlab(`test ${name}.ts --update`);
    expect(mine.read("test/baselines/a.json")).toBe(stored);
    rmSync(mine.path(`${name}.ts`));
  }
});
