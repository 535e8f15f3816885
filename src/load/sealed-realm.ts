// A global scope with no way out, for code that the search for a patch has changed.
// It guards against accidents, and not against code that sets out to escape.
import { existsSync, readFileSync } from "node:fs";
import { createRequire, isBuiltin } from "node:module";
import { type Context, constants, createContext } from "node:vm";

/** What only computes, and so is given as it is. Whatever these lists leave out is inert. */
const PURE_MODULES = ["assert", "assert/strict", "buffer", "events", "path", "url", "util"];
const PURE_GLOBALS =
  "Buffer TextDecoder TextEncoder URL atob btoa performance structuredClone".split(" ");

/** Code may read its settings as it loads. Only the encoding is passed on, since a flag could empty the file. */
const READING = {
  existsSync,
  readFileSync: (path: string, how?: BufferEncoding | { encoding?: BufferEncoding }) =>
    readFileSync(path, typeof how === "string" ? how : how?.encoding),
};

/** Takes any use, and does nothing. It is no promise, so that awaiting it ends. */
const INERT: object = new Proxy(function () {}, {
  get(_, key) {
    if (key === Symbol.toPrimitive) return () => NaN;
    return key === "then" ? undefined : key === Symbol.iterator ? () => [].values() : INERT;
  },
  set: () => true,
  apply: () => INERT,
  construct: () => INERT,
});

/** A module expects Node's globals, and a page's script does not. */
export function sealedContext(isModule: boolean, added: object): Context {
  // An ordinary global object. In the default one, each use of a name such as `Math` is slow.
  const context = createContext(constants.DONT_CONTEXTIFY);
  if (isModule) {
    for (const name of Object.getOwnPropertyNames(globalThis)) {
      if (!(name in context))
        context[name] = PURE_GLOBALS.includes(name)
          ? (Reflect.get(globalThis, name) as unknown)
          : INERT;
    }
    Object.assign(context, { global: context, process: sealedRequire("process") });
  }
  return Object.assign(context, added);
}

/** Everything else that can be loaded is in the bundle. */
export function sealedRequire(specifier: string): unknown {
  if (!isBuiltin(specifier)) throw new Error(`Cannot find module '${specifier}'`);
  const name = specifier.replace(/^node:/, "");
  const real = createRequire(import.meta.url)(specifier) as object;
  if (PURE_MODULES.includes(name)) return real;
  const copy = inertCopyOf(real);
  if (name === "fs") return { ...copy, ...READING };
  if (name !== "process") return copy;
  const { env, versions } = process;
  return { ...copy, env: { ...env }, versions, argv: [], cwd: () => process.cwd() };
}

/** The same names, with plain values such as `os.EOL` kept. No getter is run. */
function inertCopyOf(module: object): object {
  const entries = [];
  for (const name in module) {
    const value: unknown = Object.getOwnPropertyDescriptor(module, name)?.value;
    entries.push([name, value === undefined || Object(value) === value ? INERT : value]);
  }
  return Object.fromEntries(entries) as object;
}
