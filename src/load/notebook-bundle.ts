// Makes the scripts of a live page: the page's own, the worker's, and the notebook's.
import { isBuiltin } from "node:module";
import { gzipSync } from "node:zlib";
import type { Plugin } from "esbuild";
import { HOSTED_NAMES, SHARED_MODULES } from "../browser/live/protocol.ts";
import * as anywhere from "../lab-anywhere.ts";
import { LINE_END, splitCells } from "../report/cells.ts";
import { listed, messageOf } from "../text/format.ts";
import { BundleError, FOR_A_PAGE, bundle, entryBeside } from "./bundle.ts";
import { ownScript } from "./own-scripts.ts";

/** The scripts that make a page live, or why there are none. */
export type Script = { page: string; worker: string; notebook: string } | { obstacle: string };

/** Never throws: a notebook that cannot be bundled still gets a page, which says why it is still. */
export async function scriptOf(file: string): Promise<Script> {
  try {
    const notebook = bundle({
      ...FOR_A_PAGE,
      // By way of an import, so that the bundle has no exports.
      stdin: entryBeside(file, `import ${JSON.stringify(file)}`),
      ignoreAnnotations: true,
      format: "esm",
      define: { "import.meta": '{ "url": "file:///notebook.ts" }' },
      logOverride: { "import-is-undefined": "error" },
      plugins: [sharedModules],
      alter: (source, path) => (path === file ? withCellMarks(source) : source),
    });
    const [{ code }, page, worker] = await Promise.all([
      notebook,
      ownScript("live/page"),
      ownScript("live/worker").then(packed),
    ]);
    return { page, worker, notebook: packed(code) };
  } catch (error) {
    if (process.env.SWEPTLAB_DEBUG) console.error(messageOf(error));
    return { obstacle: obstacleIn(error) };
  }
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
function withCellMarks(source: string): string {
  const lines = source.replace(/^#!/, "//").split(LINE_END);
  for (const { kind, firstLine } of splitCells(source)) {
    if (kind === "code")
      lines[firstLine - 1] = `;sweptlabCell(${firstLine});${lines[firstLine - 1]}`;
  }
  return lines.join("\n");
}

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
