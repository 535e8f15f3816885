import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { readText, shown } from "./files.ts";

/** Lists the files that we wrote in a folder, since only those may be replaced or deleted. */
export interface Manifest<About = unknown> {
  files: string[];
  /** A hash for each file but the pages, which are sealed. Older manifests have none. */
  hashes?: Record<string, string>;
  /** See sourceName. */
  source?: string;
  about?: About;
}

export const MANIFEST = ".sweptlab.json";
/** A merge conflict in the manifest. Both sides are read. */
const CONFLICT = /^<{7}.*\n([^]*?)(?:^\|{7}[^]*?)?^={7}\n([^]*?)^>{7}.*\n?/gm;

export function manifestText({ files, hashes, source, about }: Manifest): string {
  return `${JSON.stringify({ files, hashes, source, about }, null, 2)}\n`;
}

export function readManifest<About>(folder: string): Manifest<About> {
  const path = join(folder, MANIFEST);
  if (!existsSync(path)) return { files: [] };
  const text = readText(path).replaceAll("\r", "");
  try {
    const [ours, theirs] = ["$1", "$2"].map((side) => parse<About>(text.replace(CONFLICT, side)));
    const files = [...new Set([...ours!.files, ...theirs!.files])];
    return { ...ours, files, hashes: { ...theirs!.hashes, ...ours!.hashes } };
  } catch (cause) {
    throw new Error(
      `${shown(path)}, the list of files that sweptlab wrote, is damaged. ` +
        "Restore it, or delete it together with the generated files beside it.",
      { cause },
    );
  }
}

function parse<About>(text: string): Manifest<About> {
  const manifest = JSON.parse(text) as Manifest<About>;
  const isPlain = (name: string): boolean => name === basename(name) && !/^\.{0,2}$/.test(name);
  return { ...manifest, files: manifest.files.filter(isPlain) };
}
