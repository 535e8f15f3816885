// The baselines in a folder, and the notebooks that they belong to.
import { existsSync, readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { nameOf, readCode, shown } from "../files/files.ts";
import { sourcePath } from "../files/source.ts";
import { BUNDLED_FOLDER, OWN_FOLDER, isNotebook, notebooksIn } from "../load/find-notebooks.ts";
import { portableName } from "../text/portable-name.ts";
import { type Baseline, decode } from "./format.ts";

export interface Stored {
  path: string;
  baseline: Baseline;
  /** Undefined if it is gone. */
  notebook?: string;
}

export function baselinePath(folder: string, notebook: string): string {
  return join(folder, portableName(`${notebook}.json`));
}

/** All but those at the paths in `known`. Other JSON files may lie among them. */
export function baselinesIn(folder: string, known: string[] = []): Stored[] {
  const paths = (existsSync(folder) ? readdirSync(folder).sort() : [])
    .map((name) => join(folder, name))
    .filter((path) => path.endsWith(".json") && !known.includes(path));
  return paths.flatMap((path) => {
    const text = readCode(path);
    if (!text.includes('"sweeps"')) return [];
    const baseline = decode(text, shown(path));
    return { path, baseline, notebook: notebookOf(path, baseline) };
  });
}

/** Where the baseline says, or else a notebook of its name, which may have been moved to a sub-folder. */
function notebookOf(path: string, { source }: Baseline): string | undefined {
  if (source !== undefined && existsSync(sourcePath(source))) return sourcePath(source);
  const own = existsSync(OWN_FOLDER)
    ? readdirSync(OWN_FOLDER, { recursive: true, encoding: "utf8" }).sort()
    : [];
  return [
    ...own.map((name) => join(OWN_FOLDER, name)),
    ...(source === undefined ? notebooksIn(BUNDLED_FOLDER) : []),
  ].find(
    (file) => basename(baselinePath(".", nameOf(file))) === basename(path) && isNotebook(file),
  );
}
