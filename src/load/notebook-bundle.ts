// Makes the scripts of a live page: the page's own, the worker's, and the notebook's.
import { existsSync } from "node:fs";
import { isBuiltin } from "node:module";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import type { BuildFailure, BuildOptions, Loader, Plugin } from "esbuild";
import { sibling } from "../process/child.ts";
import { emptyAssets } from "./empty-assets.ts";
import { readText } from "../files/files.ts";
import * as anywhere from "../lab-anywhere.ts";
import { HOSTED_NAMES, SHARED_MODULES } from "../browser/live/protocol.ts";
import { LINE_END, splitCells } from "../report/cells.ts";
import { listed, messageOf } from "../text/format.ts";
import type { Script } from "../site/live-page.ts";

interface SharedScripts {
  page: string;
  worker: string;
}

/** Where the build leaves them, so that an installed sweptlab need not bundle them on every run. */
export const BUILT_SCRIPTS = "browser/scripts.json";
let shared: Promise<SharedScripts> | undefined;

/** Never throws: a notebook that cannot be bundled still gets a page, which says why it is still. */
export async function scriptOf(file: string): Promise<Script> {
  try {
    const notebook = bundle({
      // By way of an import, so that the bundle has no exports.
      stdin: { contents: `import ${JSON.stringify(file)}`, resolveDir: dirname(file) },
      ignoreAnnotations: true,
      format: "esm",
      keepNames: true,
      define: { "import.meta": '{ "url": "file:///notebook.ts", "env": {} }' },
      logOverride: { "import-is-undefined": "error" },
      plugins: [emptyAssets, sharedModules, markedCells(file)],
    });
    const [own, common] = await Promise.all([notebook, sharedScripts()]);
    return { ...common, notebook: packed(own) };
  } catch (error) {
    if (process.env.SWEPTLAB_DEBUG) console.error(messageOf(error));
    return { obstacle: obstacleIn(error as Partial<BuildFailure>) };
  }
}

/** They are the same for every notebook. */
export function sharedScripts(): Promise<SharedScripts> {
  const built = fileURLToPath(new URL(`../${BUILT_SCRIPTS}`, import.meta.url));
  if (existsSync(built))
    return (shared ??= Promise.resolve(JSON.parse(readText(built)) as SharedScripts));
  const own = (name: string): Promise<string> =>
    // The user's own tsconfig.json has no say here.
    bundle({
      entryPoints: [fileURLToPath(sibling(import.meta.url, `../browser/live/${name}`))],
      tsconfigRaw: {},
    });
  return (shared ??= Promise.all([own("page"), own("worker").then(packed)]).then(
    ([page, worker]) => ({ page, worker }),
  ));
}

/** Minified, a bundle names no file of this machine. */
async function bundle(options: BuildOptions): Promise<string> {
  const { build } = await import("esbuild");
  const common = {
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    logLevel: "silent",
  } as const;
  return (await build({ ...options, ...common })).outputFiles[0]!.text;
}

function packed(script: string): string {
  return gzipSync(script).toString("base64");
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

/** In a bundle the call stack no longer tells the running cell, so each cell says so as it starts. */
function markedCells(file: string): Plugin {
  return {
    name: "cells",
    setup(bundler) {
      bundler.onLoad({ filter: /./, namespace: "file" }, ({ path }) => {
        if (path !== file) return undefined;
        const source = readText(file);
        const lines = source.replace(/^#!/, "//").split(LINE_END);
        for (const { kind, firstLine } of splitCells(source)) {
          if (kind === "code")
            lines[firstLine - 1] = `;sweptlabCell(${firstLine});${lines[firstLine - 1]}`;
        }
        const loader: Loader = /\.[cm]?js$/.test(file) ? "js" : "ts";
        return { contents: lines.join("\n"), loader, resolveDir: dirname(file) };
      });
    },
  };
}

function obstacleIn({ errors = [] }: Partial<BuildFailure>): string {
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
