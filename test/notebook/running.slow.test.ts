import { join } from "node:path";
import { expect, test } from "vitest";
import { resolveParams } from "../../src/report/params.ts";
import { MAP, notebookWith } from "../support/notebook.ts";
import { ROOT, project, snapshot } from "../support/project.ts";

const PATIENT = { timeout: 60_000 };

test("each slip or failure names its cause and line, and the other notebooks still run", async () => {
  const user = project({
    "notebooks/a.ts": notebookWith('throw new Error("oops");'),
    "notebooks/b.ts": notebookWith("process.exit(0);"),
    "notebooks/c.ts": notebookWith('lab.outcomeMap(result, { title: "t", lables: {} });'),
    "notebooks/d.ts": notebookWith('import { broken } from "../game.ts";', "broken"),
    "game.ts": "export function broken(a) {\n  return a.pos.x > 0;\n}",
    "notebooks/e.ts": notebookWith('import * as Plot from "@observablehq/plot"; Plot.plot({});'),
    "notebooks/h.ts": notebookWith('import "../torn.mjs";'),
    "torn.mjs": "\nexport const x = ;",
    "notebooks/f.ts": notebookWith("await new Promise(() => {});"),
    "notebooks/g.ts": notebookWith("// %% [markdown]\n// Fine: $x$.\n// Bad: $x^{2$."),
  });
  const { status, stderr } = await user.sweptlab("run --static");
  expect(status).toBe(2);
  expect(stderr).toContain('notebooks/a.ts:16 failed in cell "The rest": oops');
  expect(stderr).toContain("notebooks/b.ts exited with status 0 before its end");
  expect(stderr).toMatch(/c\.ts:16: warning: .*"lables".*Did you mean "labels"/);
  expect(stderr).toContain('c.ts:16: warning: The chart "t" was made, but never shown');
  expect(user.read("output/c/README.md")).toMatch(/The rest[^]*> \*\*Warning.*"lables"/);
  expect(stderr).toMatch(/thrown at game\.ts:2\n {2}2 \| return a\.pos\.x/);
  expect(stderr).toContain('e.ts:16 failed in cell "The rest": Plot.plot needs a browser');
  expect(stderr).toContain("f.ts failed: a top-level await never resolves");
  expect(stderr).toContain("torn.mjs:2");
  expect(stderr).toMatch(/g\.ts:18 failed.*cannot be typeset/);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(stderr.match(/(?<=^notebooks\/).(?=\.ts)/gm).join(""), "in turn").toBe("abccdefgh");
  expect(user.list("output").filter((name) => name.length === 1)).toEqual(["c"]);
});

test("with --jobs, notebooks run at once, and the gallery has them all", async () => {
  const waiting = (own, other) => `import * as fs from "node:fs";
    import { setTimeout } from "node:timers/promises";
    import { notebook } from "sweptlab/lab";
    notebook(import.meta.url);
    fs.writeFileSync("${own}.began", "");
    while (!fs.existsSync("${other}.began")) await setTimeout(20);`;
  const user = project({
    "notebooks/a.ts": waiting("a", "b"),
    "notebooks/b.ts": waiting("b", "a"),
  });
  expect((await user.sweptlab("run --static --jobs 9")).status).toBe(0);
  expect(user.read("output/README.md")).toMatch(/a\/README[^]*b\/README/);
});

test("the last good output survives an error, Ctrl-C and a full disk; only our own files ever go", async () => {
  const user = project({ "mine.ts": notebookWith(MAP) });
  await user.sweptlab("run mine.ts --static");
  user.write("output/mine/my-own.svg", "mine");
  const good = snapshot(user.path("output"));

  user.write("mine.ts", notebookWith("nb.say(absent);"));
  expect((await user.sweptlab("run mine.ts --static")).stderr).toContain("absent is not defined");

  user.write("mine.ts", notebookWith('console.log("busy"); setInterval(() => {}, 1000);'));
  const running = user.begin("run mine.ts --static");
  await expect.poll(() => running.seen.stdout, PATIENT).toContain("busy");
  running.child.kill("SIGINT");
  expect((await running.ended).signal).toBe("SIGINT");

  user.write("mine.ts", notebookWith('nb.say("long ".repeat(1e5));'));
  expect((await user.cramped("run mine.ts --static")).stderr).toContain(
    "Could not write to output/mine",
  );
  expect(snapshot(user.path("output"))).toEqual(good);

  await user.sweptlab("run mine.ts --static");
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
  expect((await user.sweptlab("run mine --set radius=12 --static --ipynb")).status).toBe(0);
  expect(user.read("output/_variants/mine_radius=12/README.md")).toContain(
    "{ radius: 12, loud: false }",
  );
  expect(user.read("output/_variants/mine_radius=12/mine.ipynb")).toContain(
    "Run with --set radius=12",
  );
  expect(user.read("output/_variants/.gitignore")).toBe("*\n");
  expect((await user.sweptlab("run mine --static")).stderr).toContain(
    "is not a file that sweptlab wrote",
  );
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

test.concurrent(
  "a timer left open ends the run with a warning, and one that is due is waited for",
  async () => {
    const user = project({
      "mine.ts": notebookWith('setInterval(() => {}, 50); setTimeout(() => nb.say("late"), 1500);'),
    });
    expect(await user.sweptlab("run mine.ts --static")).toMatchObject({
      status: 0,
      stderr: expect.stringContaining("left a timer open"),
    });
    expect(user.read("output/mine/README.md")).toMatch(/^late$/m);
  },
);

test.concurrent("a notebook also runs as a plain script", async () => {
  const user = project({ "mine.mts": notebookWith(MAP) });
  const tsconfig = user.path("tsconfig.json");
  user.write(
    "tsconfig.json",
    JSON.stringify({ compilerOptions: { paths: { "sweptlab/lab": [join(ROOT, "src/lab.ts")] } } }),
  );
  const { stdout } = await user.run(
    join(ROOT, "node_modules/.bin/tsx"),
    "--tsconfig",
    tsconfig,
    "mine.mts",
  );
  expect(stdout).toContain("mine: wrote 1 chart");
  expect(user.read("output/mine/index.html")).toContain('id="params"');
});
