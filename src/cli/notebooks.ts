import { existsSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { statusOf } from "../baseline/verdict.ts";
import { nameOf, shown } from "../files/files.ts";
import { BUNDLED_FOLDER, OWN_FOLDER, notebooksIn } from "../load/find-notebooks.ts";
import { type Job, type Runner, readyRunner, runNotebook } from "../notebook/run.ts";

/** Each word is a path, or the name of a notebook: the user's own first, then a bundled one. */
export function findNotebooks(words: string[]): string[] {
  const files = words.flatMap((word) => {
    const stats = statSync(word, { throwIfNoEntry: false });
    if (stats?.isFile()) return resolve(word);
    const [known] = [OWN_FOLDER, BUNDLED_FOLDER].flatMap((folder) => notebooksIn(folder, word));
    const named = known ?? join(OWN_FOLDER, `${word}.ts`);
    if (existsSync(named)) return resolve(named);
    if (stats && notebooksIn(word).length > 0) return notebooksIn(word);
    const all = [...notebooksIn(OWN_FOLDER), ...notebooksIn(BUNDLED_FOLDER)];
    const names = [...new Set(all.map(nameOf))].join(", ");
    throw new Error(`There is no notebook "${word}". Give a path, or one of: ${names}.`);
  });
  return [...new Set(files)];
}

/** Runs every notebook, whatever becomes of the others, and returns the worst status. */
export async function runEach(
  files: string[],
  job: Omit<Job, "file">,
  atOnce: number = 1,
): Promise<number> {
  for (const file of files) {
    const twin = files.find((other) => other !== file && nameOf(other) === nameOf(file));
    if (twin) throw new Error(`${shown(file)} and ${shown(twin)} share a name. Rename one.`);
  }
  const lanes = Math.min(atOnce, files.length);
  // In a single lane, the next notebook's process can load meanwhile.
  const loadsAhead = lanes === 1 && job.publish && !job.publish.static;
  const queue = files.values();
  let worst = 0;
  async function lane(): Promise<void> {
    let next: Runner | undefined;
    for (const file of queue) {
      const running = (next?.run ?? runNotebook)({ ...job, file, hidesProgress: lanes > 1 });
      next = loadsAhead && file !== files.at(-1) ? readyRunner() : undefined;
      const verdict = await running;
      const status = statusOf(verdict);
      console[status === 2 ? "error" : "log"](verdict.message);
      worst = Math.max(worst, status);
    }
  }
  await Promise.all(Array.from({ length: lanes }, lane));
  return worst;
}
