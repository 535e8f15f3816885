import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { runInNewContext } from "node:vm";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { withProjectPaths } from "../../src/files/paths.ts";
import { importsForPage } from "../../src/load/page-imports.ts";
import { placeOwnCode } from "../../src/site/own-code.ts";
import { fromBase85 } from "../../src/text/base85.ts";
import { project, snapshot } from "../support/project.ts";

const START = 'import * as lab from "sweptlab/lab";\nconst nb = lab.notebook(import.meta.url);\n';

test("of the user's files, a report holds only its notebook, and only what that prints", async () => {
  const user = project({
    "game.json": '{ "speed": 7, "adminPassword": "secret-json" }',
    "own.ts": `export const keys = Object.freeze({ key: "secret-key" });
      console.log("secret-at-load");
      export function report(print = console.error) { print("secret-token", new Error("Oh")); }
      export const fromText = new Function('console.log("secret-from-text")');`,
    "notes.ts": `${START}import game from "./game.json";
      import { fromText, report } from "./own.ts";
      report();
      fromText();
      nb.show(import.meta.url);
      nb.show([{ url: import.meta.url }]);
      nb.finding("From " + import.meta.url);
      [game.speed].forEach((speed) => console.log("speed", speed, import.meta.url));`,
  });
  const { stdout, stderr } = await user.sweptlab("run notes.ts --ipynb");
  expect(stdout).toMatch(/secret-at-load[^]*loads game.json and own.ts from output._code/);
  expect(stderr).toContain("secret-token");
  const { imports = "" } = JSON.parse(
    /id="notebook">(.*?)<\/script>/.exec(user.read("output/notes/index.html"))[1],
  );
  const unpacked = imports && gunzipSync(fromBase85(imports)).toString();
  const report = Object.values(snapshot(user.path("output/notes"))).join() + unpacked;
  expect(report.match(/secret-\w+|sweptlab( |%20)test/g)).toBeNull();
  expect(user.read("output/notes/README.md")).toContain("\nspeed 7 notes.ts\n");
  expect(user.read("output/_code/notes/code.js")).toContain(
    '\nvar keys = Object.freeze({ key: "secret',
  );
  expect(user.read("output/_code/.gitignore")).toBe("*\n");

  expect((await user.sweptlab("run notes.ts --embed")).stdout).toContain(
    "The page holds game.json and own.ts.",
  );
  expect(user.read("output/notes/index.html")).toContain("secret-key");
  expect(readdirSync(user.path("output/_code"))).not.toContain("notes");
});

test("the user's code comes through a script element as it was", () => {
  const code = { scripts: ["`${a}` \\n \r\n </SCRIPT> <!-- $", ""], module: undefined };
  const { markup } = placeOwnCode({ code, files: [] }, "out", { out: "out", embed: true });
  const script = markup.slice("<script>".length, markup.search(/<\/script|<!--/i));
  expect(runInNewContext(script)).toEqual({ code });
});

test("a printed path starts from the project", () => {
  const { folder } = project().enter();
  const paths = [
    `at f (${pathToFileURL(join(folder, "a.ts")).href}:1:2)`,
    folder,
    join(dirname(folder), "lib"),
    join(homedir(), ".nvm"),
    `https://example.org${folder}`,
  ];
  expect(paths.map(withProjectPaths)).toEqual([
    "at f (a.ts:1:2)",
    ".",
    "../lib",
    expect.stringMatching(/^(~|[./]+)\/\.nvm$/),
    paths[4],
  ]);
});

test.each([
  [["src"], undefined],
  [["lib"], 5],
])("a page compiles an import as Node does, when tsconfig.json includes %s", async (include, r) => {
  const user = project({
    "tsconfig.json": JSON.stringify({ include, compilerOptions: { target: "es2020" } }),
    "lib/ball.ts":
      "class A { r = 5 } class B extends A { r!: number } export const { r } = new B();",
    "notes.ts": 'import { r } from "./lib/ball.ts"; console.log(r);',
  }).enter();
  const { code } = await importsForPage(user.path("notes.ts"), true);
  const { imported } = await import(`data:text/javascript,${encodeURIComponent(code)}`);
  expect(imported["./lib/ball.ts"].r).toBe(r);
});

test("a manifest that git has put back does not disown a CSV", async () => {
  const notes = (top) =>
    `${START}nb.pin("cells", await lab.measure({ axes: { x: [1, ${top}] }, pair: ({ x }) => [lab.ball({ x, r: 1 }), lab.ball({ r: 1 })], by: (a) => a.x }));`;
  const user = project({ "notes.ts": notes(2) });
  await user.sweptlab("run notes.ts --static");
  const committed = user.read("output/notes/.sweptlab.json");
  await user.sweptlab("run notes.ts --static --csv");
  user.write("output/notes/.sweptlab.json", committed);
  user.write("notes.ts", notes(3));
  expect(await user.sweptlab("run notes.ts --static --csv")).toMatchObject({
    status: 0,
    stderr: "",
  });
  expect(user.read("output/notes/cells.csv")).toMatch(/^3,3/m);
});
