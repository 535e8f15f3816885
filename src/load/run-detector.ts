// Runs a bundled detector in this process, and lists the names that a call may use.
import { createRequire } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { types } from "node:util";
import { Script, constants, createContext } from "node:vm";
import { COMPILER, STAND_IN_USES, type Scope } from "../judge/call.ts";
import { type Names, type Realm, namesOf, scopeOf } from "../judge/detector-code.ts";
import type { Detector } from "./detector.ts";
import { OWN_MODULES } from "./interop.mjs";
import { importOwn } from "./loader.mjs";
import { sealedRealm } from "./sealed-realm.ts";
import { urlOfPart } from "./source-map.ts";

export interface Loaded {
  scope: Scope;
  /** The names that the file offers: its exports, or if those hold no function, its top-level names. */
  offered: string[];
  /** The names of its default export. */
  aliases: string[];
  /** The names that hold only a stand-in for a part of the page, or a number made from one. */
  fromPage: string[];
  /** What each script threw, if it did. */
  stops: unknown[];
}

interface RunOptions {
  /** In milliseconds, for each script. */
  timeout?: number;
  /** More global names, for sealed code. */
  globals?: object;
}

/** Each call loads the code afresh, with none of the state that an earlier one left. */
export async function runDetector(detector: Detector, options: RunOptions = {}): Promise<Loaded> {
  const realm = await realmFor(detector, options);
  const names = await namesOf(detector.code, realm);
  const aliases = aliasesOf(names, detector);
  const { default: _, ...named } = names.exported;
  const scope: Scope = {
    ...scopeOf(names, aliases),
    [COMPILER]: realm.evaluate("Function"),
    [STAND_IN_USES]: realm.standInUses,
  };
  const exported = [...Object.keys(named), ...aliases];
  return {
    scope,
    offered: exported.some((name) => Object(scope[name]) === scope[name])
      ? exported
      : ownNames(names, detector),
    aliases,
    fromPage: [
      ...names.standIns,
      ...Object.keys(scope).filter(
        (name) => types.isProxy(scope[name]) || Number.isNaN(scope[name]),
      ),
    ],
    stops: names.stops,
  };
}

/** Its top-level names. What it only imports, or what the scripts before it declare, is not its own. */
function ownNames({ global, topLevel }: Names, { outline, code }: Detector): string[] {
  const imported = outline.imports.map(({ local }) => local);
  const all = Object.keys(outline.isScript ? global : topLevel).filter(
    (name) => !imported.includes(name),
  );
  const own = all.filter(
    (name) => outline.declared.includes(name) || !code.declared.includes(name),
  );
  // A script that declares nothing may add methods to another's class.
  return outline.declared.length > 0 ? own : all;
}

/** Scripts get a global scope of their own. So does sealed code. Any other module shares ours, as if it were imported. */
async function realmFor(
  detector: Detector,
  { timeout, globals }: RunOptions,
): Promise<Realm & { standInUses?: () => number }> {
  const { code, isSealed } = detector;
  const isModule = code.scripts.length === 0;
  const sealed = isSealed ? sealedRealm(isModule, globals) : undefined;
  const require = sealed?.require ?? (await requireFor(detector));
  const context = sealed?.context ?? (!isModule && createContext({ console, require }));
  const importModuleDynamically = isSealed ? undefined : constants.USE_MAIN_CONTEXT_DEFAULT_LOADER;
  const run = (text: string, index?: number): unknown => {
    const filename = index === undefined ? undefined : urlOfPart(index);
    const script = new Script(text, { filename, importModuleDynamically });
    const options = { timeout, displayErrors: false };
    return context ? script.runInContext(context, options) : script.runInThisContext(options);
  };
  return {
    standInUses: sealed?.standInUses,
    runScript: run,
    evaluate: run,
    require,
    metaOf: (filename) => ({
      filename,
      dirname: dirname(filename),
      url: pathToFileURL(filename).href,
      resolve: (name: string) => pathToFileURL(createRequire(filename).resolve(name)).href,
    }),
  };
}

async function requireFor({ file, code }: Detector): Promise<Realm["require"]> {
  const used = [...OWN_MODULES].filter(([name]) => code.module?.includes(`["${name}",`));
  const own = new Map<string, unknown>();
  for (const [name, url] of used) own.set(name, await importOwn(url));
  return (name, from = file): unknown =>
    own.get(name) ?? createRequire(isAbsolute(from) ? from : file)(name);
}

/** A default export is `detect`, and also goes by its own name, if its author gave it one. */
function aliasesOf({ exported }: Names, { outline }: Detector): string[] {
  const main = exported.default;
  if (typeof main !== "function") return [];
  const wanted = [...(outline.defined.includes(main.name) ? [main.name] : []), "detect"];
  const free = wanted.filter((name) => (exported[name] ?? main) === main);
  return free.length > 0 ? free : ["main"];
}
