import { existsSync, lstatSync, readdirSync, statSync } from "node:fs";
import { basename, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { readText, shown } from "../files/files.ts";

export const OWN_FOLDER = "notebooks";
export const BUNDLED_FOLDER = fileURLToPath(new URL("../../notebooks", import.meta.url));

/** The notebooks in a folder. Helpers beside them are left out. */
export function notebooksIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .sort()
    .map((name) => resolve(folder, name))
    .filter(isNotebook);
}

export function isNotebook(path: string): boolean {
  if (!/\.m?[jt]s$/.test(path)) return false;
  // An editor's lock, such as .#mine.ts, is a link to nowhere.
  if (basename(path).startsWith(".#")) return false;
  if (!existsSync(path) && lstatSync(path, { throwIfNoEntry: false }))
    console.error(`${shown(path)} is a link to nowhere, and was left out.`);
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  // One saved as UTF-16 counts, so that running it says what is wrong.
  return /\bnotebook\b[^]*import\.meta\.url/.test(readText(path).replaceAll("\0", ""));
}
