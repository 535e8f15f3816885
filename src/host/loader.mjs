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
  return import(url);
}
