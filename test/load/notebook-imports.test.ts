import { expect, test } from "vitest";
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { notebooksIn } from "../../src/load/find-notebooks.ts";
import { hasSoundSyncHooks } from "../../src/load/loader.mjs";
import { notebookWith } from "../support/notebook.ts";
import { ROOT, built, project } from "../support/project.ts";
import { ANYWHERE, BESIDE, IN_COMMONJS, PACKAGES } from "./imports.ts";

test.each([
  ["commonjs", { ...ANYWHERE, ...IN_COMMONJS }],
  ["module", ANYWHERE],
])("in a folder of type %s, users' files mix modules and CommonJS", async (type, files) => {
  const names = Object.keys(files);
  const user = project({
    ...PACKAGES,
    ...files,
    "package.json": JSON.stringify({ type }),
    ...BESIDE,
    "main.ts": `import { token } from "./token";
      ${names.map((name, at) => `import { found as f${at} } from "./${name}";`).join("\n")}
      console.log(JSON.stringify([${names.map((_, at) => `f${at}`).join()}, token === globalThis.token && 7]));`,
  });
  const { stdout, stderr } = await user.node(
    "--input-type=module",
    "-e",
    `import { pathToFileURL } from "node:url";
    import { importSource, requirePackage } from ${JSON.stringify(built("load/loader.mjs"))};
    await importSource(pathToFileURL("token.ts").href);
    // This turns the hooks off, and on again.
    requirePackage("json5");
    await importSource(pathToFileURL("main.ts").href);`,
  );
  expect(stderr).toBe("");
  const all = [...names, "main.ts"];
  expect(JSON.parse(stdout).map((found, at) => [all[at], found])).toEqual(
    all.map((name) => [name, 7]),
  );
});

test("a file that cannot be loaded where or as it is gets the cause, not the blame", async () => {
  const user = project({
    "why?/m.ts": `const size: number = 1;\n${notebookWith()}`,
    "wide.ts": Buffer.from(`\ufeff${notebookWith()}`, "utf16le"),
    "label.ts": Buffer.from('export const label = "Café";', "latin1"),
    "cafe.ts": 'import "./label.ts";',
  });
  const loader = new URL("../../src/load/loader.mjs", import.meta.url).href;
  const { stdout } = await user.node(
    "--input-type=module",
    "-e",
    `import { pathToFileURL } from "node:url";
    import { importSource } from ${JSON.stringify(loader)};
    for (const file of ["why?/m.ts", "wide.ts", "cafe.ts"]) {
      await importSource(pathToFileURL(file).href).catch((error) => console.log(error.message));
    }`,
  );
  expect(stdout).toMatch(/with a "\?" in it.*\n.*saved as UTF-16.*\nlabel.ts is not UTF-8/);
});

test("a file is a notebook by its code, and not by its comments", () => {
  const user = project({
    "plain.ts": notebookWith(),
    "renamed.ts": 'import { notebook as open } from "sweptlab/lab"; open(import.meta.url);',
    "broken.ts": `${notebookWith()} (`,
    "helper.ts":
      "// Used by the notebook.\nexport const data = new URL('x.json', import.meta.url);",
    "tool.ts": "export const beside = (notebook) => new URL(notebook, import.meta.url);",
  });
  expect(notebooksIn(user.folder)).toEqual(["broken.ts", "plain.ts", "renamed.ts"].map(user.path));
});

test("our hooks are sync on just those versions of Node on which tsx's are", () => {
  const dist = join(ROOT, "node_modules/tsx/dist");
  const code = readdirSync(dist)
    .filter((name) => name.endsWith(".mjs"))
    .map((name) => readFileSync(join(dist, name), "utf8"))
    .join("");
  // tsx exports no such table, and it is the only one of its tables that starts after Node 21.
  const tables = Array.from(code.matchAll(/\[(\[\d+,\d+,\d+\],?)+\]/g), ([text]) =>
    JSON.parse(text),
  );
  const table = tables.find(([[major], ...more]) => major === 22 && more.length > 2);
  const byTsx = (version) => {
    const first = table.find(([major]) => major === version[0]) ?? table.at(-1);
    return (version.map((part, at) => part - first[at]).find(Boolean) ?? 0) >= 0;
  };
  const versions = Array.from({ length: 9 * 30 * 6 }, (_, at) => [
    20 + (at % 9),
    Math.floor(at / 9) % 30,
    Math.floor(at / 270),
  ]);
  expect(versions.filter((each) => hasSoundSyncHooks(each.join(".")) !== byTsx(each))).toEqual([]);
});
