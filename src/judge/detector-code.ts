// A user's file in the form that both the audit and the explorer run, and how its names are read.
import type { Scope } from "./call.ts";
import { standInSource } from "./stand-in.ts";

export interface DetectorCode {
  /** Plain scripts, to be run in order in one global scope, as in a page. */
  scripts: string[];
  /** What those declare with `let`, `const` or `class` is no field of the global object. */
  declared: string[];
  /** The bundle of a module: an expression for an async function of a `Host`. */
  module?: string;
  /** How much of a page the code is to see: stand-ins for what is missing, or for all of it. */
  standIns: "none" | "missing" | "all";
}

/** The place where the code runs: Node, or a page's worker. */
export interface Realm {
  runScript(code: string, index: number): void;
  /** The value of an expression in the global scope. A module has the `index` after the last script's. */
  evaluate(code: string, index?: number): unknown;
  /** For what was left out of the bundle, such as Node's own modules. */
  require(name: string, from?: string): unknown;
  /** The `import.meta` of a file. */
  metaOf(file: string): object;
}

/** What a bundle knows as `sweptlabHost`. */
interface Host extends Pick<Realm, "require" | "metaOf"> {
  offer(kind: "exported" | "topLevel" | "imported", getters: Getters): void;
}

type Getters = Record<string, () => unknown>;

export interface Names {
  /** With its default export as `default`. */
  exported: Scope;
  topLevel: Scope;
  imported: Scope;
  /** What the scripts defined, and their `Math`, to which old code adds its own functions. */
  global: Scope;
  /** The scripts' names that hold only a stand-in for a part of the page. */
  standIns: string[];
  /** What each script threw, if it did. A game often fails as it starts, when all that matters is defined. */
  stops: unknown[];
}

const LOGGERS = ["log", "info", "debug", "warn", "error", "dir", "table", "trace"] as const;
/** What a script may touch as it starts. Anything else that is missing stays an error. */
const PAGE_NAMES = [
  "document navigator location screen localStorage performance Image Audio AudioContext",
  "addEventListener requestAnimationFrame setInterval setTimeout alert fetch",
  "innerWidth innerHeight devicePixelRatio",
].join(" ");

/** A script that puts stand-ins for a page into the global scope. */
export function standInScript(which: "missing" | "all"): string {
  return `{
  const anything = ${standInSource(false)};
  const define = (name, value) => ${which === "all" ? "" : "name in globalThis || "}Object.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  for (const name of "${PAGE_NAMES}".split(" ")) define(name, anything);
  for (const name of ["window", "self"]) define(name, globalThis);
}`;
}

/** Nobody reads what the code logs, and formatting it would take most of the time. */
export function silenceConsole(): void {
  for (const method of LOGGERS) console[method] = () => {};
}

/** Runs the code. What a module throws, it throws. */
export async function namesOf(code: DetectorCode, realm: Realm): Promise<Names> {
  if (code.standIns !== "none") realm.evaluate(standInScript(code.standIns));
  const names: Names = {
    exported: {},
    topLevel: {},
    imported: {},
    global: {},
    standIns: [],
    stops: [],
  };

  const globals = (): string[] => realm.evaluate("Object.keys(globalThis)") as string[];
  const given = globals();
  code.scripts.forEach((script, index) => {
    try {
      realm.runScript(script, index);
    } catch (error) {
      names.stops[index] = error;
    }
  });
  if (code.scripts.length > 0) {
    const added = [...globals().filter((name) => !given.includes(name)), ...code.declared, "Math"];
    const standIns = [realm.evaluate("globalThis"), realm.evaluate("globalThis.alert")];
    const getters = added.map((name) => [name, () => realm.evaluate(name)] as const);
    const found = Object.entries(valuesOf(Object.fromEntries(getters)));
    names.standIns = found.filter(([, value]) => standIns.includes(value)).map(([name]) => name);
    names.global = Object.fromEntries(found.filter(([, value]) => !standIns.includes(value)));
  }

  if (code.module !== undefined) {
    const start = realm.evaluate(code.module, code.scripts.length) as (host: Host) => Promise<void>;
    const offer: Host["offer"] = (kind, getters) => Object.assign(names[kind], valuesOf(getters));
    await start({ ...realm, offer });
    names.exported = exportsIn(names.exported.all as Scope);
  }
  return names;
}

/** A name may be only a type, or may never have been given its value. */
function valuesOf(getters: Getters): Scope {
  const entries = Object.entries(getters).flatMap(([name, get]): [string, unknown][] => {
    try {
      return get() === undefined ? [] : [[name, get()]];
    } catch {
      return [];
    }
  });
  return Object.fromEntries(entries);
}

/** A CommonJS file's exports arrive as the fields of its default export. */
function exportsIn(module: Scope): Scope {
  return { ...module, ...(typeof module.default === "object" ? module.default : undefined) };
}

/** All the names that a call may use. `aliases` are those of the default export. */
export function scopeOf({ global, imported, topLevel, exported }: Names, aliases: string[]): Scope {
  const { default: main, ...named } = exported;
  const mains = Object.fromEntries(aliases.map((name) => [name, main]));
  return { ...global, ...imported, ...topLevel, ...named, ...mains };
}
