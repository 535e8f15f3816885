// Bundles what a notebook imports, for its live page. Pages are mailed and uploaded, so of the
// user's own files the bundle holds only what the notebook uses.
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, resolve } from "node:path";
import type { ImportKind, Plugin } from "esbuild";
import { HOSTED_NAMES, SHARED_MODULES } from "../browser/live/protocol.ts";
import { readText } from "../files/files.ts";
import * as anywhere from "../lab-anywhere.ts";
import {
  type Bundle,
  type Bundling,
  FOR_A_PAGE,
  bundle,
  entryBeside,
  isInPackage,
  isSource,
} from "./bundle.ts";
import { type KeyPath, firstKeysOf, pathsUsed, usedPartOf } from "./uses.ts";

const AS_A_MODULE = {
  ...FOR_A_PAGE,
  ignoreAnnotations: true,
  format: "esm",
  define: { "import.meta": '{ "url": "file:///notebook.ts" }' },
  logOverride: { "import-is-undefined": "error" },
} satisfies Bundling;

const ENTRY = "imports.mjs";

/** A module that exports `Imports`, and the user's own files of which it holds a part. */
export async function importsForPage(notebook: string): Promise<{ code: string; files: string[] }> {
  const entries = (await importsIn(notebook)).map(({ specifier, kind, isOwn }, at) => {
    const key = JSON.stringify(specifier);
    if (kind === "require-call") return `required[${key}] = require(${key});`;
    // An edit may use any export of a package.
    const names = isOwn ? firstKeysOf(pathsUsed(notebook, specifier)) : undefined;
    const getters = names
      ?.map((name) => JSON.stringify(name))
      .map((name) => `get ${name}() { return module${at}[${name}] }`);
    const held = getters ? partial(`{ ${getters.join()} }`, specifier) : `module${at}`;
    return `import * as module${at} from ${key}; imported[${key}] = ${held};`;
  });
  const table = `export const imported = {}, required = {}; ${entries.join(" ")}`;
  if (entries.length === 0) return { code: table, files: [] };
  // As an .mjs file, it gets the default export of a CommonJS package by Node's rule, as the notebook does.
  const stdin = { ...entryBeside(notebook, table)!, sourcefile: ENTRY };
  const whole = await bundle({ ...AS_A_MODULE, stdin, plugins: [sharedModules] });
  const data = usesOfData(whole, notebook);
  const plugins = [sharedModules, pruning(data)];
  const { code } = data.size > 0 ? await bundle({ ...AS_A_MODULE, stdin, plugins }) : whole;
  return { code, files: Object.keys(whole.inputs).filter(isOwnFile).sort() };
}

function isOwnFile(path: string): boolean {
  return !isInPackage(path) && existsSync(path);
}

/** See `partOf` in browser/live/modules.ts. */
function partial(code: string, name: string): string {
  return `globalThis.sweptlabPartOf(${JSON.stringify(name)}, ${code})`;
}

async function importsIn(
  notebook: string,
): Promise<{ specifier: string; kind: ImportKind; isOwn: boolean }[]> {
  const used = new Map<string, { kind: ImportKind; isOwn: boolean }>();
  const noting: Plugin = {
    name: "noting",
    setup: (bundler) =>
      bundler.onResolve(
        { filter: /./ },
        async ({ path, kind, importer, resolveDir, pluginData }) => {
          if (kind === "entry-point" || pluginData === "asked") return undefined;
          const found = await bundler.resolve(path, {
            kind,
            importer,
            resolveDir,
            pluginData: "asked",
          });
          used.set(path, { kind, isOwn: !isInPackage(found.path) });
          return { external: true };
        },
      ),
  };
  await bundle({ ...AS_A_MODULE, entryPoints: [notebook], plugins: [sharedModules, noting] });
  return [...used.keys()].sort().map((specifier) => ({ specifier, ...used.get(specifier)! }));
}

/** For each of the user's JSON files, all that the files which import it use. The bundler would keep it whole. */
function usesOfData({ inputs }: Bundle, notebook: string): Map<string, KeyPath[]> {
  const uses = new Map<string, KeyPath[]>();
  for (const [input, { imports }] of Object.entries(inputs)) {
    const importer = basename(input) === ENTRY && !existsSync(input) ? notebook : input;
    for (const { path, original = path } of imports) {
      const file = resolve(path.replace(/ with \{.*$/, ""));
      if (!file.endsWith(".json") || !isOwnFile(file) || !isSource(importer)) continue;
      const paths = pathsUsed(importer, original).map((keys) =>
        keys.slice(Number(keys[0] === "default")),
      );
      uses.set(file, [...(uses.get(file) ?? []), ...paths]);
    }
  }
  return uses;
}

function pruning(uses: Map<string, KeyPath[]>): Plugin {
  return {
    name: "pruning",
    setup: (bundler) =>
      bundler.onLoad({ filter: /\.json$/ }, ({ path }) => {
        if (!uses.has(path)) return undefined;
        const value: unknown = JSON.parse(readText(path));
        const part = usedPartOf(value, uses.get(path)!, (code) => partial(code, basename(path)));
        return { contents: `module.exports = ${part};`, loader: "js" };
      }),
  };
}

/** The worker has these modules already. Naming the lab's exports makes the use of any other an error. */
const sharedModules: Plugin = {
  name: "shared",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) => {
      const name = path.replace(/^node:/, "");
      if (SHARED_MODULES.some((each) => each === name)) return { path: name, namespace: "shared" };
      return isBuiltin(path)
        ? { errors: [{ text: "needs Node", detail: `it imports node:${name}` }] }
        : undefined;
    });
    bundler.onLoad({ filter: /./, namespace: "shared" }, ({ path }) => {
      const module = `globalThis.sweptlabModules[${JSON.stringify(path)}]`;
      const names = [...Object.keys(anywhere), ...HOSTED_NAMES].join();
      return {
        contents:
          path === "sweptlab/lab"
            ? `export const {${names}} = ${module}`
            : `module.exports = ${module}`,
      };
    });
  },
};
