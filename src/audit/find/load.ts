// Loads the file under audit, and settles among which of its names the detector is looked for.
import { shown } from "../../files/files.ts";
import { BundleError } from "../../load/bundle.ts";
import { type Detector, type DetectorSource, bundleDetector } from "../../load/detector.ts";
import { type Loaded, runDetector } from "../../load/run-detector.ts";
import { type Part, partsOf, placeOfError, sourceAsWritten } from "../../load/source-map.ts";
import { listed } from "../../text/format.ts";
import type { Search } from "./find-call.ts";
import { targetsOf } from "./targets.ts";

export interface LoadedFile {
  detector: Detector;
  parts: Part[];
  loaded: Loaded;
  search: Search;
}

/** `wanted` names a function, or a method as `Ball.sweep`. */
export async function loadFile(source: DetectorSource, wanted?: string): Promise<LoadedFile> {
  let parts: Part[] = [];
  const fail = (error: unknown): never => {
    throw new Error(`It could not be loaded: ${describe(error, parts)}`, { cause: error });
  };
  const detector = await bundleDetector(source).catch(fail);
  parts = partsOf(detector);
  const loaded = await runDetector(detector).catch(fail);
  if (loaded.offered.length === 0 && loaded.stops.length > 0) fail(loaded.stops.at(-1));
  const sourceOf = (run: object): string => sourceAsWritten(parts, run);
  const search = { scope: loaded.scope, sourceOf, ...candidatesIn(loaded, wanted) };
  return { detector, parts, loaded, search };
}

function candidatesIn(
  { scope, offered, aliases }: Loaded,
  wanted: string | undefined,
): Pick<Search, "among" | "only"> {
  if (aliases.length > 0 && (wanted ?? "default") === "default") return { among: [aliases[0]!] };
  const isFirstName = (name: string): boolean =>
    offered.find((each) => scope[each] === scope[name]) === name;
  if (wanted === undefined) return { among: offered.filter(isFirstName) };
  if (offered.includes(wanted)) return { among: [wanted], only: wanted };
  const names = targetsOf(scope, offered).map(({ name }) => name);
  const only = names.find((name) => name === wanted || name.endsWith(`.${wanted}`));
  if (only) return { among: offered, only };
  throw new Error(
    `It exports no function "${wanted}". Choose among ${listed(names)} with --export.`,
  );
}

function describe(error: unknown, parts: Part[]): string {
  if (error instanceof BundleError) {
    const isPackage = /^Could not resolve "[^./]/.test(error.message);
    return `${error.message}${isPackage ? "\nInstall it. If it is an alias, add its `paths` to the nearest tsconfig.json." : ""}`;
  }
  // An error from a script's own global scope is no instance of our Error.
  const { name, message = String(error) } = Object(error) as Partial<Error>;
  const place = placeOfError(parts, error);
  const advice =
    name === "ReferenceError" || name === "TypeError"
      ? "\nIt is loaded in Node, with all that it imports. Move the function to a file that needs no browser."
      : "";
  return `${message}${place ? `, at line ${place.line} of ${shown(place.file)}` : ""}${advice}`;
}
