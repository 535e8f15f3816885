import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveParams } from "../../src/notebook/params.ts";
import { MAP, notebookWith } from "../support/notebook.ts";
import { ROOT, project, snapshot } from "../support/project.ts";

const PATIENT = { timeout: 60_000 };

test("a failure names its cell and line, and the other notebooks still run", async () => {
  const user = project({
    "notebooks/a.ts": notebookWith('throw new Error("oops");'),
    "notebooks/b.ts": notebookWith("process.exit(0);"),
    "notebooks/c.ts": notebookWith(),
  });
  const { status, stderr } = await user.sweptlab("run");
  expect(status).toBe(2);
  expect(stderr).toContain('notebooks/a.ts:16 failed in cell "The rest": oops');
  expect(stderr).toContain("notebooks/b.ts exited with status 0 before its end");
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(user.list("output").filter((name) => name.length === 1)).toEqual(["c"]);
});

test("the last good output survives an error, Ctrl-C and a full disk; only our own files ever go", async () => {
  const user = project({ "mine.ts": notebookWith(MAP) });
  await user.sweptlab("run mine.ts");
  user.write("output/mine/my-own.svg", "mine");
  const good = snapshot(user.path("output"));

  user.write("mine.ts", notebookWith("nb.say(absent);"));
  expect((await user.sweptlab("run mine.ts")).stderr).toContain("absent is not defined");

  user.write("mine.ts", notebookWith('console.log("busy"); setInterval(() => {}, 1000);'));
  const running = user.begin("run mine.ts");
  await expect.poll(() => running.seen.stdout, PATIENT).toContain("busy");
  running.child.kill("SIGINT");
  expect((await running.ended).signal).toBe("SIGINT");

  user.write("mine.ts", notebookWith('nb.say("long ".repeat(1e5));'));
  expect((await user.cramped("run mine.ts")).stderr).toContain("Could not write to output/mine");
  expect(snapshot(user.path("output"))).toEqual(good);

  await user.sweptlab("run mine.ts");
  expect(user.list("output/mine")).toEqual([
    ".sweptlab.json",
    "README.md",
    "index.html",
    "my-own.svg",
  ]);
});

test("--set writes to an ignored folder of its own, and a user's README is never replaced", async () => {
  const user = project({
    "notebooks/mine.ts": notebookWith("nb.show(nb.params);"),
    "output/mine/README.md": "mine",
  });
  expect((await user.sweptlab("run mine --set radius=12")).status).toBe(0);
  expect(user.read("output/_variants/mine_radius=12/README.md")).toContain(
    "{ radius: 12, loud: false }",
  );
  expect(user.read("output/_variants/.gitignore")).toBe("*\n");
  expect((await user.sweptlab("run mine")).stderr).toContain("is not a file that sweptlab wrote");
  expect(user.read("output/mine/README.md")).toBe("mine");
});

test.each([{ raduis: "3" }, { radius: "" }, { radius: "1e999" }, { loud: "yes" }])(
  "the setting %j lists what is accepted",
  (overrides) => {
    expect(() => resolveParams({ radius: 5, loud: false }, overrides)).toThrow(
      "radius: a number, by default 5\n  loud: true or false, by default false",
    );
  },
);

test("--watch follows an imported file, and survives an error in it", async () => {
  const user = project({
    "mine.ts": notebookWith('import { word } from "./word.ts"; nb.say(word);'),
    "word.ts": 'export const word = "first";',
  });
  const { child, seen, ended } = user.begin("run mine.ts --watch");
  const runs = (count) =>
    expect.poll(() => seen.stderr.split("Watching").length - 1, PATIENT).toBe(count);
  try {
    await runs(1);
    user.write("word.ts", "export const word = ;");
    await runs(2);
    expect(seen.stderr).toContain("word.ts:1");
    user.write("word.ts", 'export const word = "second";');
    await runs(3);
    expect(user.read("output/mine/README.md")).toMatch(/^second$/m);
  } finally {
    child.kill();
    await ended;
  }
});

test("a bundled notebook also runs as a plain script", async () => {
  const user = project();
  const tsx = join(ROOT, "node_modules/.bin/tsx");
  const { stdout } = await user.run(
    tsx,
    "--tsconfig",
    join(ROOT, "tsconfig.json"),
    join(ROOT, "notebooks/rounding.ts"),
  );
  expect(stdout).toContain("rounding: wrote 3 charts");
  expect(existsSync(user.path("output/rounding/bullets.svg"))).toBe(true);
});
