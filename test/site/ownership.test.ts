import { renameSync, rmSync, symlinkSync } from "node:fs";
import { expect, test } from "vitest";
import { MAP, notebookWith } from "../support/notebook.ts";
import { project, snapshot } from "../support/project.ts";

const refusal = (text) => ({ status: 2, stderr: expect.stringContaining(text) });

test("a run says what it removes, and leaves the user's own index alone", async () => {
  const user = project({
    "notebooks/m.ts": `\ufeff${notebookWith(MAP.replace('"map"', '"Aux"'))}`,
  });
  symlinkSync("nobody@nowhere.1", user.path("notebooks/.#m.ts"));
  expect(await user.sweptlab("run --static --ipynb")).toMatchObject({ status: 0 });
  expect(user.list("output/m")).toContain("aux_.svg");
  expect(user.read("output/m/README.md")).toMatch(/^# A .*question/m);
  expect(user.read("output/m/.sweptlab.json")).not.toContain(user.folder);

  user.write("output/README.md", "# My game\n");
  user.write("notebooks/m.ts", notebookWith());
  const { stdout, stderr } = await user.sweptlab("run m --static");
  expect(stdout + stderr).toMatch(/Removed .*m\.ipynb/);
  expect(stdout + stderr).toContain("README.md is not a file that sweptlab wrote");
  expect(user.read("output/README.md")).toBe("# My game\n");
});

test("a notebook's twin takes neither its report nor its baseline, until the first is gone", async () => {
  const user = project({ "a/x.ts": notebookWith(), "b/x.ts": notebookWith("", "() => true") });
  await Promise.all(
    ["run a/x.ts --static", "test a/x.ts --update"].map((line) => user.sweptlab(line)),
  );
  const before = snapshot(user.folder);
  const ends = await Promise.all(
    ["run b/x.ts --static", "test b/x.ts --update"].map((line) => user.sweptlab(line)),
  );
  expect(ends).toMatchObject([refusal("belongs to a/x.ts"), refusal("belongs to a/x.ts")]);
  expect(snapshot(user.folder)).toEqual(before);

  rmSync(user.path("a"), { recursive: true });
  expect(await user.sweptlab("test b/x.ts --update")).toMatchObject({ status: 0 });
  expect(user.read("test/baselines/x.json")).toContain('"b/x.ts"');
});

test("the gallery drops a renamed notebook's old report, and no run touches another's page", async () => {
  const user = project({ "notebooks/a.ts": notebookWith(), "notebooks/old.ts": notebookWith() });
  await user.sweptlab("run --static --jobs 2");
  expect(user.read("output/a/README.md")).toContain("(../old/README.md)");
  const before = snapshot(user.path("output/a"));
  renameSync(user.path("notebooks/old.ts"), user.path("notebooks/new.ts"));
  await user.sweptlab("run new --static");
  expect(user.read("output/README.md").match(/(?<=Read \[)\w+/g)).toEqual(["a", "new"]);
  expect(snapshot(user.path("output/a"))).toEqual(before);
});

test("a difference is told even where its map cannot be written", async () => {
  const user = project({ "notebooks/m.ts": notebookWith(), "output/_changes": "in the way" });
  await user.sweptlab("test --update");
  user.write("notebooks/m.ts", notebookWith("", "() => true"));
  expect(await user.sweptlab("test")).toMatchObject({
    status: 1,
    stdout: expect.stringMatching(/clear → phantom[^]*There is no map of the changes/),
  });
});
