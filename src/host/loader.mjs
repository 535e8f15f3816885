import { readFileSync } from "node:fs";
import module from "node:module";
import { load, resolve } from "./hooks.mjs";

/** @type {Promise<void> | undefined} */
let registered;
/** @type {{ on: () => () => void, off: () => void } | undefined} */
let requireHook;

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
 * Imports a file of ours, which needs the TypeScript loader only in a checkout.
 * @param {string} url
 * @returns {Promise<Record<string, unknown>>}
 */
export function importOwn(url) {
  return url.endsWith(".js") ? import(url) : importSource(url);
}

/**
 * Loads a package of ours past the TypeScript loader, which would make a large one much slower.
 * @param {string} name
 * @returns {unknown}
 */
export function requirePackage(name) {
  requireHook?.off();
  try {
    return module.createRequire(import.meta.url)(name);
  } finally {
    if (requireHook) requireHook.off = requireHook.on();
  }
}

async function registerHooks() {
  const [cjs, esm] = await Promise.all([import("tsx/cjs/api"), import("tsx/esm/api")]);
  requireHook = { on: cjs.register, off: cjs.register() };
  esm.register();
  if ("registerHooks" in module && typeof module.registerHooks === "function") {
    module.registerHooks({ load, resolve });
  } else {
    module.register("./hooks.mjs", import.meta.url);
  }
}

/**
 * What makes the compiler blame code that is valid.
 * @param {string} url
 * @param {unknown} error
 */
function obstacle(url, error) {
  if (!(error instanceof Error) || !/^(Transform|Syntax)Error$/.test(error.name)) return undefined;
  if (/%3F.*\.[cm]?tsx?$/i.test(url)) {
    return 'TypeScript cannot be loaded from a path with a "?" in it. Rename the file or folder.';
  }
  const isWide = readFileSync(new URL(url)).subarray(0, 4).includes(0);
  return isWide
    ? "The file is saved as UTF-16, which Node cannot run. Save it as UTF-8."
    : undefined;
}
