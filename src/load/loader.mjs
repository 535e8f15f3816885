import module from "node:module";
import { load, resolve } from "./hooks.mjs";
import * as unsaved from "./unsaved.mjs";

/** @type {Promise<void> | undefined} */
let registered;
/**
 * The hooks that `require` goes through.
 * @type {{ on: () => () => void, off: () => void } | undefined}
 */
let requireHooks;

/**
 * Imports a TypeScript or JavaScript file, whatever kind of folder it is in.
 * @param {string} url
 * @returns {Promise<Record<string, unknown>>}
 */
export async function importSource(url) {
  await (registered ??= registerHooks());
  return import(url).catch((/** @type {unknown} */ cause) => {
    const problem = obstacle(url, cause);
    throw problem ? new Error(problem) : cause;
  });
}

/**
 * Imports a package, or a file of ours, which needs the TypeScript loader only in a checkout.
 * @param {string} url
 * @returns {Promise<Record<string, unknown>>}
 */
export function importOwn(url) {
  return url.endsWith(".ts") ? importSource(url) : import(url);
}

/**
 * Loads a package of ours past the TypeScript loader, which would make a large one much slower.
 * @param {string} name
 * @returns {unknown}
 */
export function requirePackage(name) {
  requireHooks?.off();
  try {
    return module.createRequire(import.meta.url)(name);
  } finally {
    if (requireHooks) requireHooks.off = requireHooks.on();
  }
}

async function registerHooks() {
  const [cjs, esm] = await Promise.all([import("tsx/cjs/api"), import("tsx/esm/api")]);
  const register = "registerHooks" in module && hasSoundSyncHooks() && module.registerHooks;
  if (typeof register !== "function") {
    requireHooks = { on: cjs.register, off: cjs.register() };
    if (process.env[unsaved.UNSAVED]) module.register("./unsaved.mjs", import.meta.url);
    esm.register();
    module.register("./hooks.mjs", import.meta.url);
    return;
  }
  if (process.env[unsaved.UNSAVED]) register({ load: unsaved.load });
  const on = () => {
    const [offCjs, offEsm, ours] = [cjs.register(), esm.register(), register({ load, resolve })];
    return () => (ours.deregister(), void offEsm(), offCjs());
  };
  requireHooks = { on, off: on() };
}

/**
 * Before these versions, Node's sync hooks fail on CommonJS. tsx has the same table, and our hooks must
 * be of the kind that it chooses. A test compares the two.
 */
export function hasSoundSyncHooks(node = process.versions.node) {
  const first = { 22: "22.22.3", 24: "24.11.1", 25: "25.1.0" }[parseInt(node)] ?? "26";
  return node.localeCompare(first, "en", { numeric: true }) >= 0;
}

/**
 * What makes the compiler blame code that is valid.
 * @param {string} url
 * @param {unknown} error
 */
function obstacle(url, error) {
  if (!(error instanceof Error) || !/^(Transform|Syntax)Error$/.test(error.name)) return undefined;
  return /%3F.*\.[cm]?tsx?$/i.test(url)
    ? 'TypeScript cannot be loaded from a path with a "?" in it. Rename the file or folder.'
    : undefined;
}
