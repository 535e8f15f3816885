// Packs what a live page needs: our scripts, the notebook's source, and a bundle of what it imports.
import { createHash } from "node:crypto";
import { isBuiltin } from "node:module";
import { basename } from "node:path";
import { promisify } from "node:util";
import { gzip } from "node:zlib";
import type { ImportKind, Plugin } from "esbuild";
import { HOSTED_NAMES, type Packed, SHARED_MODULES } from "../browser/live/protocol.ts";
import { readBytes } from "../files/files.ts";
import * as anywhere from "../lab-anywhere.ts";
import { toBase85 } from "../text/base85.ts";
import { listed, messageOf } from "../text/format.ts";
import { type Bundling, BundleError, FOR_A_PAGE, bundle, entryBeside } from "./bundle.ts";
import { ownScript } from "./own-scripts.ts";
import { writtenCells } from "./written-cells.ts";

/** What makes a page live, or why nothing can. */
export type Script = { page: string; packed: Packed } | { obstacle: string };

const VERSION_DIGITS = 16;
const AS_A_MODULE = {
  ...FOR_A_PAGE,
  ignoreAnnotations: true,
  format: "esm",
  define: { "import.meta": '{ "url": "file:///notebook.ts" }' },
  logOverride: { "import-is-undefined": "error" },
} satisfies Bundling;

/** Never throws: a notebook that cannot be bundled still gets a page, which says why it is still. */
export async function scriptOf(file: string): Promise<Script> {
  try {
    const bytes = readBytes(file);
    const [page, imports, worker, editor] = await Promise.all([
      ownScript("live/page"),
      importsOf(file).then(compressed),
      ownScript("live/worker").then(compressed),
      ownScript("live/editor").then(compressed),
    ]);
    const version = createHash("sha256").update(bytes).digest("hex").slice(0, VERSION_DIGITS);
    const notebook = { fileName: basename(file), version, source: toBase85(bytes) };
    return {
      page,
      packed: { ...notebook, cells: writtenCells(bytes, file), imports, worker, editor },
    };
  } catch (error) {
    if (process.env.SWEPTLAB_DEBUG) console.error(messageOf(error));
    return { obstacle: obstacleIn(error) };
  }
}

async function compressed(script: string): Promise<string> {
  return toBase85(await promisify(gzip)(script));
}

/** A module that exports all of each file and package that the notebook imports, since an edit may use any of it. */
async function importsOf(file: string): Promise<string> {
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
  await bundle({ ...AS_A_MODULE, entryPoints: [file], plugins: [sharedModules, noting] });

  const entries = [...used.keys()].toSorted().map((path, at) => {
    const key = JSON.stringify(path);
    return used.get(path) === "require-call"
      ? `required[${key}] = require(${key});`
      : `import * as module${at} from ${key}; imported[${key}] = module${at};`;
  });
  const table = `export const imported = {}, required = {}; ${entries.join(" ")}`;
  if (entries.length === 0) return table;
  // As an .mjs file, it gets the default export of a CommonJS package by Node's rule, as the notebook does.
  const stdin = { ...entryBeside(file, table)!, sourcefile: "imports.mjs" };
  return (await bundle({ ...AS_A_MODULE, stdin, plugins: [sharedModules] })).code;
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

function obstacleIn(error: unknown): string {
  const errors = error instanceof BundleError ? error.errors : [];
  const reasons = errors.map(({ detail, text, location }) => {
    if (typeof detail === "string") return detail;
    const name = location?.lineText.slice(location.column, location.column + location.length);
    return name && text.includes("shared:sweptlab/lab")
      ? `it uses ${name}, which needs Node`
      : undefined;
  });
  return (
    listed([...new Set(reasons.filter((each) => each !== undefined))]) ||
    "its code could not be bundled for a browser"
  );
}
