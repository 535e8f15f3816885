import { existsSync, lstatSync, readdirSync, rmdirSync } from "node:fs";
import { join } from "node:path";
import { listed } from "../text/format.ts";
import { type Files, edited, notOurs, readBytes, replaceFiles } from "./files.ts";
import { fingerprintOf } from "./fingerprint.ts";
import { MANIFEST, manifestText, readManifest } from "./manifest.ts";
import { isPage, standingOf } from "./ownership.ts";
import { portableName } from "../text/portable-name.ts";
import { sealed, unsealed } from "./seal.ts";
import { checkSource, isRival, sourceName } from "./source.ts";
import { type Stage, withStage } from "./staging.ts";

export { type Manifest, readManifest } from "./manifest.ts";

/** What became of the files that we wrote earlier, and write no longer. */
export interface Dropped {
  removed: string[];
  /** They were edited, so they are the user's now. */
  kept: string[];
}

/**
 * Makes `files` all that we have in the folder, and leaves everything else there alone.
 * `source` is the file that they were made from: another file's folder is refused.
 */
export function writeFolder(
  folder: string,
  files: Files,
  about?: object,
  source?: string,
): Dropped {
  const names = Object.keys(files);
  const dropped: Dropped = { removed: [], kept: [] };
  withStage(folder, (stage) => {
    const hashes = addHashed(stage, files);
    const from = source === undefined ? undefined : sourceName(source);
    stage.add({ [MANIFEST]: manifestText({ files: names, hashes, source: from, about }) });
    stage.commit(() => {
      const before = readManifest(folder);
      if (source !== undefined) checkSource(folder, before.source, source);
      const standings = names.map((name) => {
        const path = join(folder, name);
        // Nothing is lost where the new file says the same.
        const isSame =
          isFile(path) &&
          fingerprintOf(path) === (hashes[name] ?? fingerprintOf(stage.pathOf(name)));
        return { path, standing: isSame ? "ours" : standingOf(folder, name, before) };
      });
      const inTheWay = standings.filter(
        ({ standing }) => standing === "edited" || standing === "foreign",
      );
      if (inTheWay.length > 0) {
        const refusal = inTheWay.every(({ standing }) => standing === "edited") ? edited : notOurs;
        throw refusal(inTheWay.map(({ path }) => path));
      }
      return Object.assign(dropped, sortOut(folder, names)).removed;
    });
  });
  return dropped;
}

/** The lines, if any, that tell the user what `writeFolder` dropped. */
export function describeDropped({ removed, kept }: Dropped): string[] {
  return [
    removed.length > 0 && `Removed ${listed(removed)}, which this run does not write.`,
    kept.length > 0 && `Kept ${listed(kept)}, which you changed and this run does not write.`,
  ].filter((line) => line !== false);
}

/** Passes those of the named text files through `change` that are still as we wrote them. */
export function rewriteFiles(
  folder: string,
  names: string[],
  change: (text: string, name: string) => string,
): void {
  const changes = (): Files => {
    const manifest = readManifest(folder);
    const entries = names.flatMap((name): [string, string][] => {
      if (!isFile(join(folder, name))) return [];
      const text = unsealed(readBytes(join(folder, name)))
        .content.toString()
        .replaceAll("\r\n", "\n");
      const changed = change(text, name);
      const isDue = changed !== text && standingOf(folder, name, manifest) === "ours";
      return isDue ? [[name, changed]] : [];
    });
    return Object.fromEntries(entries);
  };
  // Mostly there is nothing to do, and then the folder is not touched.
  if (Object.keys(changes()).length === 0) return;
  withStage(folder, (stage) =>
    stage.commit(() => {
      const manifest = readManifest(folder);
      const hashes = { ...manifest.hashes, ...addHashed(stage, changes()) };
      stage.add({ [MANIFEST]: manifestText({ ...manifest, hashes }) });
      return [];
    }),
  );
}

/** Deletes what we wrote in a folder, and the folder too if that empties it. */
export function clearFolder(folder: string): Dropped {
  const dropped: Dropped = { removed: [], kept: [] };
  if (!existsSync(join(folder, MANIFEST))) return dropped;
  withStage(folder, (stage) =>
    stage.commit(() => [...Object.assign(dropped, sortOut(folder, [])).removed, MANIFEST]),
  );
  if (readdirSync(folder).length === 0) rmdirSync(folder);
  return dropped;
}

/**
 * A folder under `out` for files that are never worth committing. Given their `source`, it is one
 * that no other source has: collide, then collide-2.
 */
export function scratchFolder(out: string, kind: string, name: string, source?: string): string {
  const parent = join(out, `_${kind}`);
  if (!existsSync(join(parent, ".gitignore"))) replaceFiles(parent, { ".gitignore": "*\n" });
  const first = join(parent, portableName(name));
  if (source === undefined) return first;
  const numbered = (count: number): string => (count === 1 ? first : `${first}-${count}`);
  const candidates = [...readdirSync(parent).keys()].map((index) => numbered(index + 1));
  const [mine, owners] = [sourceName(source), candidates.map((each) => readManifest(each).source)];
  const taken = mine === undefined ? -1 : owners.indexOf(mine);
  return candidates[taken >= 0 ? taken : owners.findIndex((owner) => !isRival(owner, source))]!;
}

/** Seals the pages, and returns the hashes of the other files. */
function addHashed(stage: Stage, files: Files): Record<string, string> {
  const hashes: Record<string, string> = {};
  for (const [name, content] of Object.entries(files)) {
    const isSealed = isPage(name) && typeof content === "string";
    stage.add({ [name]: isSealed ? sealed(content) : content });
    if (!isSealed) hashes[name] = fingerprintOf(stage.pathOf(name));
  }
  return hashes;
}

function sortOut(folder: string, staying: string[]): Dropped {
  const manifest = readManifest(folder);
  const dropped: Dropped = { removed: [], kept: [] };
  for (const name of manifest.files.filter((each) => !staying.includes(each))) {
    const standing = standingOf(folder, name, manifest);
    if (standing !== "absent") dropped[standing === "ours" ? "removed" : "kept"].push(name);
  }
  return dropped;
}

function isFile(path: string): boolean {
  return lstatSync(path, { throwIfNoEntry: false })?.isFile() ?? false;
}
