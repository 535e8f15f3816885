import { readFileSync } from "node:fs";
import module from "node:module";
import { register as registerRequire } from "tsx/cjs/api";
import { register } from "tsx/esm/api";
import { resolve } from "./hooks.mjs";

let registered = false;

/**
 * Imports a TypeScript or JavaScript file, whatever kind of folder it is in.
 * @param {string} url
 * @returns {Promise<Record<string, unknown>>}
 */
export function importSource(url) {
  if (!registered) {
    registered = true;
    registerRequire();
    register();
    if ("registerHooks" in module && typeof module.registerHooks === "function") {
      module.registerHooks({ resolve });
    } else {
      module.register("./hooks.mjs", import.meta.url);
    }
  }
  return import(url).catch((/** @type {unknown} */ cause) => {
    const problem = obstacle(url, cause);
    throw problem ? new Error(problem) : cause;
  });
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
