// Module resolution for users' files. Plain JavaScript, since it loads before TypeScript can.
import { existsSync, readFileSync } from "node:fs";

/** @typedef {import("node:module").ResolveFnOutput} Resolved */

/** @param {string} name */
function entryPoint(name) {
  const source = new URL(`../${name}.ts`, import.meta.url);
  return (existsSync(source) ? source : new URL(`../${name}.js`, import.meta.url)).href;
}

/** The running copy, which also serves a folder where nothing is installed. */
const OWN = new Map([
  ["sweptlab", entryPoint("index")],
  ["sweptlab/lab", entryPoint("lab")],
  ["sweptlab/spheres", entryPoint("spheres")],
]);

/**
 * @param {string} specifier
 * @param {import("node:module").ResolveHookContext} context
 * @param {(specifier: string, context: import("node:module").ResolveHookContext) => Resolved | Promise<Resolved>} next
 * @returns {Resolved | Promise<Resolved>}
 */
export function resolve(specifier, context, next) {
  // Marks must come from the copy of Plot that draws them.
  const parentURL = specifier === "@observablehq/plot" ? import.meta.url : context.parentURL;
  const found = next(OWN.get(specifier) ?? specifier, { ...context, parentURL });
  return found instanceof Promise ? found.then(asWritten) : asWritten(found);
}

/** What tsx adds to the URL of a file that it means to run as CommonJS, for a named import. */
const TSX_MARKS = /(%3F|[?&])tsx-commonjs-[\w-]+=1/g;
const COMMONJS_NAMES = /\b(require\s*[(.]|__dirname\b|__filename\b|module\.exports\b)/;
/** A module cannot import every name from a CommonJS package. */
const PACKAGE_IMPORT =
  /^\s*(?:import(?!\s+type\b)|export)\b[^;"'()=]*\bfrom\s*["'](?![./]|node:|sweptlab["'/])/m;

/**
 * A file with import or export statements is a module, even in a CommonJS folder.
 * One that tsx can run as CommonJS stays so if it may depend on that.
 * @param {Resolved} found
 * @returns {Resolved}
 */
function asWritten(found) {
  const url = found.url.replace(TSX_MARKS, "");
  const isUsers = /^file:.*\.[jt]s(\?|$)/.test(url) && !url.includes("/node_modules/");
  if (!isUsers || found.format === "module") return found;
  const source = readFileSync(new URL(url), "utf8");
  if (url !== found.url && (COMMONJS_NAMES.test(source) || PACKAGE_IMPORT.test(source)))
    return found;
  const isModule = /^\s*(import|export)\b(?!\s*[(.=])/m.test(source);
  return isModule ? { ...found, url, format: "module" } : found;
}
