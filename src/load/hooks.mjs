// How a notebook's imports are found and loaded, on top of tsx. Plain JavaScript, since it loads before TypeScript can.
import { readFileSync } from "node:fs";
import { isBuiltin } from "node:module";
import { relative } from "node:path";
import { fileURLToPath } from "node:url";
import { decodeUtf8 } from "../files/utf8.mjs";
import {
  ASSET,
  EMPTY_ASSET,
  OWN_MODULES,
  WHOLE,
  moduleOf,
  readImports,
  standIn,
  withCommonJsNames,
  withEmptyEnv,
} from "./interop.mjs";
import { kindOf, treeOf } from "./syntax.mjs";
import { currentCopyOf } from "./unsaved.mjs";

/** @typedef {import("node:module").ResolveFnOutput} Resolved */
/** @typedef {import("node:module").LoadFnOutput} Loaded */

const OUR_FOLDER = new URL("..", import.meta.url).href;

const TEXT = /\.([cm]?[jt]sx?|json)(\?|$)/;
const PLOT = "@observablehq/plot";

/** What tsx adds to the URL of a file that it means to run as CommonJS, for a named import. */
const TSX_MARKS = /(%3F|[?&])tsx-commonjs-[\w-]+=1/g;

/**
 * The URLs of files that run as modules, though they lie in a CommonJS folder.
 * @type {Set<string>}
 */
const promoted = new Set();
/** @type {Map<string | undefined, { asked: Map<string, string[]>, unwraps: boolean }>} */
const importers = new Map();

/**
 * @param {string} written
 * @param {import("node:module").ResolveHookContext} context
 * @param {(specifier: string, context: import("node:module").ResolveHookContext) => Resolved | Promise<Resolved>} next
 */
export function resolve(written, context, next) {
  const isWhole = written.startsWith(WHOLE);
  const specifier = isWhole ? written.slice(WHOLE.length) : written;
  const importer = context.conditions.includes("import")
    ? importers.get(context.parentURL)
    : undefined;
  // Marks must come from the copy of Plot that draws them.
  const parentURL = specifier === PLOT ? import.meta.url : context.parentURL;
  const asked = importer && (isWhole ? WHOLE : importer.asked.get(specifier));
  // Only the statement gets a stand-in, and not a later `import.meta.resolve`.
  if (!isWhole) importer?.asked.delete(specifier);
  return after(next(OWN_MODULES.get(specifier) ?? specifier, { ...context, parentURL }), (found) =>
    asWritten(found, asked, importer?.unwraps),
  );
}

/**
 * @param {Resolved} found
 * @param {string[] | typeof WHOLE | undefined} asked What a user's module wants of it, if one does.
 * @returns {Resolved}
 */
function asWritten(found, asked, unwraps = false) {
  const url = found.url.replace(TSX_MARKS, "");
  const isInDoubt = found.format !== "module" && /^file:.*\.c?[jt]s(\?|$)/.test(url);
  if (!asked && !(isInDoubt && isUsers(url))) return found;
  if (isInDoubt && !isWrittenAsModule(url))
    return asked ? { url: standIn(url, asked, unwraps), format: "module" } : found;
  if (asked === WHOLE)
    return { url: moduleOf(`export * as default from ${JSON.stringify(url)}`), format: "module" };
  if (!isInDoubt || !isUsers(url)) return found;
  promoted.add(url);
  return { ...found, url, format: "module" };
}

/**
 * @param {string} url
 * @param {import("node:module").LoadHookContext} context
 * @param {(url: string, context: import("node:module").LoadHookContext) => Loaded | Promise<Loaded>} next
 * @returns {Loaded | Promise<Loaded>}
 */
export function load(url, context, next) {
  if (url.startsWith("file:") && ASSET.test(url) && !context.importAttributes?.type)
    return { format: "module", source: EMPTY_ASSET, shortCircuit: true };
  // Node would put "\ufffd" for each bad byte, and that would reach the report.
  if (isUsers(url) && TEXT.test(url)) textAt(url);
  return after(next(url, context), (loaded) => {
    if (loaded.format !== "module" || !loaded.source || !isUsers(url)) return loaded;
    const { source } = loaded;
    const { code, asked } = readImports(
      withEmptyEnv(typeof source === "string" ? source : new TextDecoder().decode(source)),
      (specifier) => !isBuiltin(specifier) && !OWN_MODULES.has(specifier) && specifier !== PLOT,
    );
    // `import.meta`, as in every notebook, shows that the file was written for Node's own rules.
    importers.set(url, { asked, unwraps: promoted.has(url) && !code.includes("import.meta") });
    return { ...loaded, source: promoted.has(url) ? withCommonJsNames(code, url) : code };
  });
}

/** @param {string} url */
function isUsers(url) {
  return url.startsWith("file:") && !url.includes("/node_modules/") && !url.startsWith(OUR_FOLDER);
}

/**
 * One that does not parse is taken for a module, as the compiler then names the bad line.
 * @param {string} url
 */
function isWrittenAsModule(url) {
  if (/\.c[jt]s(\?|$)/.test(url)) return false;
  const tree = treeOf(textAt(url), fileURLToPath(url));
  return !tree || kindOf(tree) === "module";
}

/**
 * Throws unless the file is UTF-8.
 * @param {string} url
 */
function textAt(url) {
  const file = fileURLToPath(url);
  return decodeUtf8(readFileSync(currentCopyOf(file)), relative(".", file));
}

/**
 * Hooks are async or sync, by the version of Node.
 * @template Value
 * @param {Value | Promise<Value>} value
 * @param {(value: Value) => Value} change
 */
function after(value, change) {
  return value instanceof Promise ? value.then(change) : change(value);
}
