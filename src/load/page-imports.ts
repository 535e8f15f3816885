// Bundles what a notebook imports, for its live page.
import { isBuiltin } from "node:module";
import type { ImportKind, Plugin } from "esbuild";
import { HOSTED_NAMES, SHARED_MODULES } from "../browser/live/protocol.ts";
import * as anywhere from "../lab-anywhere.ts";
import { type Bundling, bundle, entryBeside, forAPage, ownFilesIn } from "./bundle.ts";
import { compiledAsByTsx, resolvingAsTsx } from "./page-syntax.ts";

export interface PageImports {
  /** A module that exports `Imports`. */
  code: string;
  /** The user's own files that went into it. */
  files: string[];
}

/** With `embed`, the user's own files are meant for the page itself. */
export async function importsForPage(notebook: string, embed: boolean): Promise<PageImports> {
  const entries = (await importsIn(notebook)).map(([specifier, kind], at) => {
    const key = JSON.stringify(specifier);
    return kind === "require-call"
      ? `required[${key}] = require(${key});`
      : `import * as module${at} from ${key}; imported[${key}] = module${at};`;
  });
  const table = `export const imported = {}, required = {}; ${entries.join(" ")}`;
  if (entries.length === 0) return { code: table, files: [] };
  // As an .mjs file, it gets the default export of a CommonJS package by Node's rule, as the notebook does.
  const stdin = { ...entryBeside(notebook, table)!, sourcefile: "imports.mjs" };
  const options = { stdin, plugins: [sharedModules] };
  const minified = await bundle({ ...asAModule("inside"), ...options });
  const files = ownFilesIn(minified).filter((file) => !file.endsWith(stdin.sourcefile));
  const isBeside = files.length > 0 && !embed;
  const { code } = isBeside ? await bundle({ ...asAModule("beside"), ...options }) : minified;
  return { code, files };
}

function asAModule(place: "inside" | "beside"): Bundling {
  const options = forAPage(place);
  return {
    ...options,
    ...resolvingAsTsx(),
    compile: compiledAsByTsx(),
    ignoreAnnotations: true,
    format: "esm",
    define: {
      ...options.define,
      "import.meta": '{ "url": "file:///notebook.ts" }',
      // As under Node, what an import prints is no part of the report.
      console: "globalThis.sweptlabConsole",
    },
    logOverride: { "import-is-undefined": "error" },
  };
}

async function importsIn(notebook: string): Promise<[string, ImportKind][]> {
  const used = new Map<string, ImportKind>();
  const noting: Plugin = {
    name: "noting",
    setup: (bundler) =>
      bundler.onResolve({ filter: /./ }, ({ path, kind }) => {
        if (kind === "entry-point") return undefined;
        used.set(path, kind);
        return { external: true };
      }),
  };
  const plugins = [sharedModules, noting];
  await bundle({ ...asAModule("inside"), entryPoints: [notebook], plugins });
  return [...used.keys()].sort().map((specifier) => [specifier, used.get(specifier)!]);
}

/** The worker has these modules already. Naming the lab's exports makes the use of any other an error. */
const sharedModules: Plugin = {
  name: "shared",
  setup(bundler) {
    bundler.onResolve({ filter: /^[^./]/ }, ({ path }) => {
      const name = path.replace(/^node:/, "");
      if (SHARED_MODULES.some((each) => each === name)) return { path: name, namespace: "shared" };
      return isBuiltin(path)
        ? { errors: [{ text: "needs Node", detail: `node:${name}` }] }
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
