// Loads the file under audit, and settles among which of its names the detector is looked for.
import { readCode, shown } from "../../files/files.ts";
import { BundleError } from "../../load/bundle.ts";
import { type Detector, type DetectorSource, bundleDetector } from "../../load/detector.ts";
import { type Loaded, runDetector } from "../../load/run-detector.ts";
import {
  type CompiledScript,
  type Place,
  partsOf,
  placeOfError,
  sourceAsWritten,
} from "../../load/source-map.ts";
import { listedBriefly } from "../../text/format.ts";
import type { Loading, Search } from "./search.ts";
import { targetAt, targetsOf } from "./targets.ts";

export interface LoadedFile {
  detector: Detector;
  parts: CompiledScript[];
  loaded: Loaded;
  search: Search;
}

/** The user's code does not compile, or throws as it starts. */
export class LoadError extends Error {}

/** `wanted` names a function, or a method as `Ball.sweep`. */
export async function loadFile(source: DetectorSource, wanted?: string): Promise<LoadedFile> {
  let parts: CompiledScript[] = [];
  const fail = (error: unknown): never => {
    throw new LoadError(`It could not be loaded: ${describe(error, parts, source.file)}`, {
      cause: error,
    });
  };
  const detector = await bundleDetector(source).catch(fail);
  parts = partsOf(detector);
  const loaded = await runDetector(detector).catch(fail);
  if (loaded.stops.length > 0 && targetsOf(loaded.scope, loaded.offered).length === 0)
    fail(loaded.stops.at(-1));
  const sourceOf = (run: object): string => sourceAsWritten(parts, run);
  const loading = loadingOf(detector, parts, loaded);
  const search = {
    scope: loaded.scope,
    sourceOf,
    loading,
    offered: loaded.offered,
    ...candidatesIn(loaded, wanted),
  };
  return { detector, parts, loaded, search };
}

function loadingOf(
  { sources, code, outline }: Detector,
  parts: CompiledScript[],
  { scope, stops, fromPage }: Loaded,
): Loading {
  const sentences = stops.flatMap((error) => {
    const place = placeOfError(parts, error);
    return `A script stopped loading${place ? ` at ${inWords(place)}` : ""}: ${messageIn(error)}.`;
  });
  return {
    stop: sentences.join("\n") || undefined,
    unset: [...code.declared, ...outline.declared].filter(
      (name) => scope[name] == null && !fromPage.includes(name),
    ),
    fromPage:
      code.standIns === "none"
        ? []
        : [...fromPage, "window", "document", "innerWidth", "innerHeight"],
    lineOf(error) {
      const place = placeOfError(parts, error);
      return (
        place && {
          place: inWords(place),
          text: sources.get(place.file)!.split("\n")[place.line - 1] ?? "",
        }
      );
    },
  };
}

function inWords({ line, file }: Place): string {
  return `line ${line} of ${shown(file)}`;
}

/** An error from a script's own global scope is no instance of our Error. */
function messageIn(error: unknown): string {
  return (Object(error) as Partial<Error>).message ?? String(error);
}

function candidatesIn(
  { scope, offered, aliases }: Loaded,
  wanted: string | undefined,
): Pick<Search, "among" | "only"> {
  if (aliases.length > 0 && (wanted ?? "default") === "default") return { among: [aliases[0]!] };
  const isFirstName = (name: string): boolean =>
    offered.find((each) => scope[each] === scope[name]) === name;
  if (wanted === undefined) return { among: offered.filter(isFirstName) };
  const all = targetsOf(scope, [...new Set([...offered, ...Object.keys(scope)])]);
  const only =
    all.find(({ name }) => name === wanted) ??
    targetAt(scope, wanted) ??
    (Object.hasOwn(scope, wanted)
      ? undefined
      : all.find(({ name }) => name.endsWith(`.${wanted}`)));
  // A class or a namespace is searched.
  if (only || Object.hasOwn(scope, wanted)) return { among: [wanted], only };
  const names = targetsOf(scope, offered).map(({ name }) => name);
  throw new Error(
    `It has no function "${wanted}" at its top level. Choose among ${listedBriefly(names)} with --export.`,
  );
}

function describe(error: unknown, parts: CompiledScript[], file: string): string {
  const [message, place] = [messageIn(error), placeOfError(parts, error)];
  return `${message}${place ? `, at ${inWords(place)}` : ""}${adviceOn(error, file)}`;
}

function adviceOn(error: unknown, file: string): string {
  const message = messageIn(error);
  if (error instanceof BundleError) {
    if (/^Could not resolve "[^./]/.test(message))
      return "\nInstall it. If it is an alias, add its `paths` to the nearest tsconfig.json.";
    const isFlow = /@flow\b/.test(readCode(file));
    return isFlow
      ? "\nIt has Flow types, which are not read. Strip them first, as flow-remove-types does."
      : "";
  }
  if (/^(define|requirejs) is not defined/.test(message))
    return "\nIt is an AMD module, and those are not loaded. Copy the function to a file that exports it.";
  if (!/^(Reference|Type)Error$/.test(String((Object(error) as Partial<Error>).name))) return "";
  return "\nIt is loaded in Node. If it needs another script, give that with --with. Otherwise, move the function to a file that needs no browser.";
}
