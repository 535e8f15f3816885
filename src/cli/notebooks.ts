import { existsSync, readdirSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { nameOf, readText, shown } from "../host/files.ts";
import type { Job } from "../notebook/job.ts";
import { runNotebook } from "../notebook/run.ts";

export const OWN_FOLDER = "notebooks";
export const BUNDLED_FOLDER = fileURLToPath(new URL("../../notebooks", import.meta.url));

/** The notebooks in a folder. Helpers beside them are left out. */
export function notebooksIn(folder: string): string[] {
  if (!existsSync(folder)) return [];
  return readdirSync(folder)
    .sort()
    .map((name) => resolve(folder, name))
    .filter((path) => /\.m?[jt]s$/.test(path) && isNotebook(path));
}

function isNotebook(path: string): boolean {
  // An editor's lock, such as .#mine.ts, is a link to nowhere.
  if (basename(path).startsWith(".#")) return false;
  if (!existsSync(path)) console.error(`${shown(path)} is a link to nowhere, and was left out.`);
  if (!existsSync(path) || !statSync(path).isFile()) return false;
  // One saved as UTF-16 counts, so that running it says what is wrong.
  return /\bnotebook\b[^]*import\.meta\.url/.test(readText(path).replaceAll("\0", ""));
}

/** Each word is a path, or the name of a notebook: the user's own first, then a bundled one. */
export function findNotebooks(words: string[]): string[] {
  const known = [...notebooksIn(OWN_FOLDER), ...notebooksIn(BUNDLED_FOLDER)];
  const files = words.flatMap((word) => {
    const stats = statSync(word, { throwIfNoEntry: false });
    if (stats?.isFile()) return resolve(word);
    const named = known.find((file) => nameOf(file) === word) ?? join(OWN_FOLDER, `${word}.ts`);
    if (existsSync(named)) return resolve(named);
    if (stats && notebooksIn(word).length > 0) return notebooksIn(word);
    const names = [...new Set(known.map(nameOf))].join(", ");
    throw new Error(`There is no notebook "${word}". Give a path, or one of: ${names}.`);
  });
  return [...new Set(files)];
}

/** Runs every notebook, whatever becomes of the others, and returns the worst status. */
export async function runEach(files: string[], job: Omit<Job, "file">): Promise<number> {
  for (const file of files) {
    const twin = files.find((other) => other !== file && nameOf(other) === nameOf(file));
    if (twin) throw new Error(`${shown(file)} and ${shown(twin)} share a name. Rename one.`);
  }
  let worst = 0;
  for (const file of files) {
    const { status, message } = await runNotebook({ ...job, file });
    console[status === 2 ? "error" : "log"](message);
    worst = Math.max(worst, status);
  }
  return worst;
}
