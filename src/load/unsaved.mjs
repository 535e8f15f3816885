// Lets a notebook run with edits that its editor has not saved. Plain JavaScript, since it loads before TypeScript can.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** This variable holds paths, as JSON: the notebook's, that of a copy with the edits, and that of the copy to run. */
export const UNSAVED = "SWEPTLAB_UNSAVED";

/**
 * Where to read a file's present text.
 * @param {string} path
 * @returns {string}
 */
export function currentCopyOf(path) {
  const [file, copy] = JSON.parse(process.env[UNSAVED] ?? "[]");
  return path === file ? copy : path;
}

/**
 * A load hook. Registered before tsx's, it hands tsx the copy's text under the file's own address.
 * @param {string} url
 * @param {import("node:module").LoadHookContext} context
 * @param {(url: string, context: import("node:module").LoadHookContext) => import("node:module").LoadFnOutput} next
 */
export function load(url, context, next) {
  const path = url.startsWith("file:") ? fileURLToPath(url) : url;
  const [file, , toRun] = JSON.parse(process.env[UNSAVED] ?? "[]");
  if (path !== file) return next(url, context);
  return { format: "module", source: readFileSync(toRun), shortCircuit: true };
}
