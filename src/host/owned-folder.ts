import { existsSync, lstatSync } from "node:fs";
import { basename, join } from "node:path";
import { type Files, notOurs, readText, replaceFiles, shown } from "./files.ts";

/** Lists the files that we wrote in a folder, since only those may be replaced or deleted. */
export interface Manifest<About = unknown> {
  files: string[];
  about?: About;
}

const MANIFEST = ".sweptlab.json";

/** Makes `files` all that we have in the folder, and leaves everything else there alone. */
export function writeFolder(folder: string, files: Files, about?: object): void {
  const before = readManifest(folder).files;
  const names = Object.keys(files);
  for (const name of names) {
    const there = lstatSync(join(folder, name), { throwIfNoEntry: false });
    if (there && (there.isDirectory() || !before.includes(name))) throw notOurs(join(folder, name));
  }
  const manifest = `${JSON.stringify({ files: names, about }, null, 2)}\n`;
  const stale = before.filter((name) => !names.includes(name));
  replaceFiles(folder, { [MANIFEST]: manifest, ...files }, stale);
}

/** A folder under `out` for files that are never worth committing. */
export function scratchFolder(out: string, kind: string, name: string): string {
  const parent = join(out, `_${kind}`);
  if (!existsSync(join(parent, ".gitignore"))) replaceFiles(parent, { ".gitignore": "*\n" });
  return join(parent, name);
}

export function readManifest<About>(folder: string): Manifest<About> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) return { files: [] };
  const text = readText(path);
  try {
    const manifest = JSON.parse(text) as Manifest<About>;
    return { ...manifest, files: manifest.files.filter((name) => name === basename(name)) };
  } catch (cause) {
    throw new Error(
      `${shown(path)}, the list of files that sweptlab wrote, is damaged. ` +
        "Restore it, or delete it together with the generated files beside it.",
      { cause },
    );
  }
}
