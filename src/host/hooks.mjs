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

/**
 * A file with import or export statements is a module, even in a CommonJS folder.
 * @param {Resolved} found
 * @returns {Resolved}
 */
function asWritten(found) {
  const isUsers = /^file:.*\.[jt]s(\?|$)/.test(found.url) && !found.url.includes("/node_modules/");
  if (!isUsers || found.format === "module") return found;
  const isModule = /^\s*(import|export)\b(?!\s*[(.=])/m.test(
    readFileSync(new URL(found.url), "utf8"),
  );
  return isModule ? { ...found, format: "module" } : found;
}
