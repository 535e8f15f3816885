// Loads a user's file, and lists the names that a call may use.
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { readText } from "../../files/files.ts";
import { importSource } from "../../load/loader.mjs";
import { listed, messageOf } from "../../text/format.ts";
import type { Scope } from "../../judge/call.ts";
import type { Search } from "../find/find-call.ts";
import { targetsOf } from "../find/targets.ts";
import { hiddenClasses } from "./hidden-classes.ts";
import { runScript } from "./page-script.ts";
import { type Origin, expectsPage, exportsIn, isModule, pageGlobals } from "./scope.ts";

export interface Loaded extends Pick<Search, "scope" | "among" | "only"> {
  origins: Record<string, Origin>;
}

type Entry = [name: string, value: unknown, origin: Origin];

const IMPORTS =
  /\b(?:import|const|let|var)\s+([^;"'=()]+?)\s*(?:from|=\s*require\()\s*["']([^"']+)["']/g;

/** `wanted` names a function, or a method as `Ball.sweep`. */
export async function load(file: string, wanted?: string): Promise<Loaded> {
  const source = readText(file);
  let own: Entry[];
  try {
    own = isModule(source) ? await exportsOf(file, source) : await topLevelOf(file, source);
  } catch (cause) {
    throw new Error(`It could not be loaded: ${messageOf(cause)}${adviceOn(cause)}`, { cause });
  }
  const all = [
    ...(await importedClasses(file, source)),
    ...(await copiedClasses(file, source)),
    ...own,
  ];
  const scope: Scope = Object.fromEntries(all.map(([name, value]) => [name, value]));
  const origins = Object.fromEntries(all.map(([name, , origin]) => [name, origin]));
  const names = own.map(([name]) => name);
  const byDefault = own.find(([, , { as }]) => as === "default")?.[0];

  if (wanted === undefined || (wanted === "default" && byDefault)) {
    const among = byDefault
      ? [byDefault]
      : names.filter((name) => names.find((each) => scope[each] === scope[name]) === name);
    return { scope, origins, among };
  }
  if (names.includes(wanted)) return { scope, origins, among: [wanted], only: wanted };
  const offered = targetsOf(scope, names).map(({ name }) => name);
  const only = offered.find((name) => name === wanted || name.endsWith(`.${wanted}`));
  if (only) return { scope, origins, among: names, only };
  throw new Error(
    `It exports no function "${wanted}". Choose among ${listed(offered)} with --export.`,
  );
}

function adviceOn(error: unknown): string {
  if (messageOf(error).startsWith("Cannot find package"))
    return "\nInstall it. If it is an alias, add its `paths` to the tsconfig.json of the folder that you run in.";
  const isAtRunTime = error instanceof ReferenceError || error instanceof TypeError;
  return isAtRunTime || (error as NodeJS.ErrnoException)?.code === "ERR_UNSUPPORTED_ESM_URL_SCHEME"
    ? "\nIt is loaded in Node, with all that it imports. Move the function to a file that needs no browser."
    : "";
}

async function exportsOf(file: string, source: string): Promise<Entry[]> {
  if (expectsPage(source)) {
    for (const [name, value] of Object.entries(pageGlobals(globalThis)))
      if (!(name in globalThis)) Reflect.set(globalThis, name, value);
  }
  const { default: main, ...named } = exportsIn(await importSource(pathToFileURL(file).href));
  const entries = Object.entries(named).map(([name, value]): Entry => [
    name,
    value,
    { from: file, as: "named" },
  ]);
  if (typeof main !== "function") return entries;
  // It goes by its own name, if its author gave it one.
  const isDeclared = new RegExp(
    String.raw`\b(function|class|const|let|var)\s+${main.name.replace(/\W/g, ".")}\b`,
  ).test(source);
  const aliases = [...(/^[\w$]+$/.test(main.name) && isDeclared ? [main.name] : []), "detect"];
  const free = aliases.filter((name) => (named[name] ?? main) === main);
  return [
    ...entries,
    ...(free.length > 0 ? free : ["main"]).map((name): Entry => [
      name,
      main,
      { from: file, as: "default" },
    ]),
  ];
}

async function topLevelOf(file: string, source: string): Promise<Entry[]> {
  if (/^\s*import\b/m.test(source))
    throw new Error("it is a module, but exports nothing. Put `export` before your function.");
  return Object.entries(await runScript(file, source)).map(([name, value]) => [
    name,
    value,
    { from: file, as: "script" },
  ]);
}

async function copiedClasses(file: string, source: string): Promise<Entry[]> {
  const urls = isModule(source) ? await hiddenClasses(file, source).catch(() => []) : [];
  const copies = urls.map(async (from) =>
    Object.entries(await importSource(from).catch(() => ({}))).map(([name, value]): Entry => [
      name,
      value,
      { from, as: "named" },
    ]),
  );
  return (await Promise.all(copies)).flat();
}

/** The function's arguments may be instances of a class from elsewhere, such as a library's vectors. */
async function importedClasses(file: string, source: string): Promise<Entry[]> {
  const entries: Entry[] = [];
  for (const [, clause, specifier] of source.matchAll(IMPORTS)) {
    const names = clause!.match(/\b[A-Z][\w$]*/g) ?? [];
    if (names.length === 0) continue;
    try {
      const path = createRequire(file).resolve(specifier!);
      const module = exportsIn(await importSource(pathToFileURL(path).href));
      const from = /\bnode_modules\b/.test(path) ? specifier! : path;
      for (const name of names) {
        if (name in module) entries.push([name, module[name], { from, as: "named" }]);
        else if (clause!.includes("{")) continue;
        else if (typeof module.default === "function")
          entries.push([name, module.default, { from, as: "default" }]);
        else entries.push([name, module, { from, as: "whole" }]);
      }
    } catch {
      // It holds only types, or is built into Node. If a class of it is needed, no call will fit.
    }
  }
  return entries;
}
