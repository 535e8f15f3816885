// A global scope with no way out, for code that the search for a patch has changed.
// It guards against accidents, and not against code that sets out to escape.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { type Context, constants, createContext, runInContext } from "node:vm";
import { standInSource } from "../judge/stand-in.ts";

/** What only computes, and so is given as it is. Whatever these lists leave out is inert. */
const PURE_MODULES = ["assert", "assert/strict", "buffer", "events", "path", "url", "util"];
const PURE_GLOBALS = `Buffer TextDecoder TextEncoder URL URLSearchParams atob btoa
  Event EventTarget CustomEvent AbortController performance structuredClone`.split(/\s+/);

/** Code may read its settings as it loads. Only the encoding is passed on, since a flag could empty the file. */
const READING = {
  existsSync,
  readFileSync: (path: string, how?: BufferEncoding | { encoding?: BufferEncoding }) =>
    readFileSync(path, typeof how === "string" ? how : how?.encoding),
};

export interface SealedRealm {
  context: Context;
  require(this: void, specifier: string): unknown;
  /** How often the code has called a stand-in, or written to one. */
  standInUses(this: void): number;
}

/** A module expects Node's globals, and a page's script does not. */
export function sealedRealm(isModule: boolean, added: object = {}): SealedRealm {
  // An ordinary global object. In the default one, each use of a name such as `Math` is slow.
  const context = createContext(constants.DONT_CONTEXTIFY);
  Object.defineProperty(context, "sweptlabStandInUses", { value: 0, writable: true });
  const inert = runInContext(standInSource(true), context) as object;
  const require = (specifier: string): unknown => sealedRequire(specifier, inert);
  for (const name of isModule ? Object.getOwnPropertyNames(globalThis) : []) {
    if (!(name in context))
      context[name] = PURE_GLOBALS.includes(name)
        ? (Reflect.get(globalThis, name) as unknown)
        : inert;
  }
  Object.assign(
    context,
    isModule ? { global: context, process: require("process") } : { require },
    added,
  );
  return { context, require, standInUses: () => context.sweptlabStandInUses as number };
}

/** Everything else that can be loaded is in the bundle. */
function sealedRequire(specifier: string, inert: object): unknown {
  if (!isBuiltin(specifier)) throw new Error(`Cannot find module '${specifier}'`);
  const name = specifier.replace(/^node:/, "");
  const real = createRequire(import.meta.url)(specifier) as object;
  if (PURE_MODULES.includes(name)) return real;
  const copy = inertCopyOf(real, inert);
  if (name === "fs") return { ...copy, ...READING };
  if (name !== "process") return copy;
  const { env, versions } = process;
  return { ...copy, env: { ...env }, versions, argv: [], cwd: () => process.cwd() };
}

/** The same names, with plain values such as `os.EOL` kept. No getter is run. */
function inertCopyOf(module: object, inert: object): object {
  const entries = [];
  for (const name in module) {
    const value: unknown = Object.getOwnPropertyDescriptor(module, name)?.value;
    entries.push([name, value === undefined || Object(value) === value ? inert : value]);
  }
  return Object.fromEntries(entries) as object;
}
