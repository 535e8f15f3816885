// Makes a user's file into code that the explorer's worker can run. Minified, it names no path.
import { createRequire, isBuiltin } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { type BuildFailure, type Plugin, build, transform } from "esbuild";
import { namesIn } from "../judge/call.ts";
import { type Origin, expectsPage, isModule } from "../audit/ask/scope.ts";
import type { Own } from "../browser/explorer/protocol.ts";
import { sibling } from "../process/child.ts";
import { emptyAssets } from "../load/empty-assets.ts";
import { readText } from "../files/files.ts";
import { messageOf } from "../text/format.ts";

const OWN_MODULES = new Map([
  ["sweptlab", "../index"],
  ["sweptlab/spheres", "../spheres"],
]);

export async function bundleDetector(
  file: string,
  expression: string,
  origins: Record<string, Origin>,
): Promise<Pick<Own, "code" | "standIns">> {
  const source = readText(file);
  const used = namesIn(expression, Object.keys(origins));
  const inScript = used.filter((name) => origins[name]!.as === "script");
  const imported = used.filter((name) => !inScript.includes(name));
  try {
    const modules = await modulesCode(file, imported, origins);
    if (isModule(source))
      return { code: modules, standIns: expectsPage(source) ? "missing" : "none" };
    return { code: `${modules}\n${await scriptCode(file, source, inScript)}`, standIns: "all" };
  } catch (cause) {
    const reason = (cause as Partial<BuildFailure>).errors?.[0]?.text ?? messageOf(cause);
    throw new Error(`It cannot be put in a page: ${reason}`, { cause });
  }
}

async function modulesCode(
  file: string,
  names: string[],
  origins: Record<string, Origin>,
): Promise<string> {
  const lines = names.map((name, at) => {
    const { from, as } = origins[name]!;
    return `import * as m${at} from ${JSON.stringify(from)}; offer("${name}", { as: "${as}", value: m${at} });`;
  });
  const { outputFiles, metafile } = await build({
    stdin: { contents: lines.join("\n"), resolveDir: dirname(file) },
    bundle: true,
    minify: true,
    keepNames: true,
    ignoreAnnotations: true,
    format: "esm",
    target: "es2022",
    legalComments: "inline",
    define: {
      "import.meta": '{ "url": "file:///", "env": {} }',
      __dirname: '"/"',
      __filename: '"/"',
    },
    plugins: [emptyAssets, withoutNode],
    metafile: true,
    write: false,
    logLevel: "silent",
  });
  const isStrict = Object.values(metafile.inputs).every(({ format }) => format !== "cjs");
  return `${isStrict ? '"use strict";' : ""}${outputFiles[0]!.text}`;
}

/** As in the audit, the script runs as far as it gets, and then its top-level names are read. */
async function scriptCode(file: string, source: string, names: string[]): Promise<string> {
  const loader = /\.[cm]?tsx?$/.test(file) ? "ts" : "js";
  const { code } = await transform(source, { loader, minifyWhitespace: true });
  const strict = code.startsWith('"use strict"') ? '"use strict";' : "";
  const script = `${strict}globalThis.sweptlabRead = (sweptlabName) => eval(sweptlabName);${code}`;
  const offers = names.map(
    (name) => `offer("${name}", { as: "script", value: sweptlabRead("${name}") });`,
  );
  return `try { (0, eval)(${JSON.stringify(script)}) } catch {}\n${offers.join("\n")}`;
}

/** A file may import Node's modules for its tests or its tools. Only their use is an error. */
const withoutNode: Plugin = {
  name: "without Node",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) => {
      const own = OWN_MODULES.get(path);
      if (own) return { path: fileURLToPath(sibling(import.meta.url, own)) };
      return isBuiltin(path) ? { path, namespace: "node" } : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "node" }, ({ path }) => {
      const names = Object.keys(createRequire(import.meta.url)(path) as object);
      const message = `${path} is part of Node, and a page does not have it`;
      return {
        contents: `const absent = function () { throw new Error(${JSON.stringify(message)}) };
          for (const name of ${JSON.stringify(names)}) Reflect.set(absent, name, absent);
          module.exports = absent;`,
      };
    });
  },
};
