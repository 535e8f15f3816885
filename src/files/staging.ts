// Changes several files of a folder at once. New ones are finished aside, old ones are kept aside,
// and a journal lets a change that stopped halfway be undone, by this process or the next.
import * as fs from "node:fs";
import { basename, join, resolve } from "node:path";
import { uninterrupted } from "../process/leash.mjs";
import { trackPath } from "../process/leftovers.ts";
import { abandoned, sleep, withLock } from "./lock.ts";
import { isSystemError, unwritable } from "./paths.ts";

/** Long files come in pieces, so that they never sit in memory whole. */
export type Files = Record<string, string | Uint8Array | Iterable<string>>;

export interface Stage {
  /** Finishes files aside. */
  add(files: Files): void;
  /** Where a file that was added waits. */
  pathOf(name: string): string;
  /** Runs `decide` under the folder's lock, then moves the files in, and deletes those it names. */
  commit(decide: () => string[]): void;
}

const STAGING = ".sweptlab-staging-";
/** Windows gives these while a virus scanner, or a spreadsheet, has the file open. */
const BUSY = ["EPERM", "EBUSY", "EACCES"];
const RETRY_MILLISECONDS = [10, 30, 60, 150, 350];

export function withStage<Result>(folder: string, work: (stage: Stage) => Result): Result {
  const staging = resolve(folder, STAGING + process.pid);
  const pathOf = (name: string): string => join(staging, "new", name);
  const names = new Set<string>();
  let forget: (() => void) | undefined;
  try {
    withLock(folder, () => recover(folder, [staging]));
    forget = trackPath(staging);
    for (const part of ["new", "old"]) fs.mkdirSync(join(staging, part), { recursive: true });
    return work({
      pathOf,
      add(files) {
        for (const [name, content] of Object.entries(files)) {
          writePieces(pathOf(name), content);
          names.add(name);
        }
      },
      commit: (decide) =>
        withLock(folder, () => {
          recover(folder, []);
          const stale = decide();
          uninterrupted(() => moveIn(folder, staging, { added: [...names], stale }));
        }),
    });
  } catch (cause) {
    throw unwritable(folder, cause);
  } finally {
    if (forget && !fs.existsSync(join(staging, "journal"))) remove(staging);
    forget?.();
  }
}

function writePieces(path: string, content: Files[string]): void {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  const file = fs.openSync(path, "w");
  try {
    for (const piece of pieces) fs.appendFileSync(file, piece);
  } finally {
    fs.closeSync(file);
  }
}

interface Journal {
  added: string[];
  stale: string[];
}

function moveIn(folder: string, staging: string, journal: Journal): void {
  const names = [...journal.added, ...journal.stale];
  let target = folder;
  try {
    for (const name of names) keepCopy((target = join(folder, name)), join(staging, "old", name));
    fs.writeFileSync(join(staging, "journal"), JSON.stringify(journal));
    for (const name of names) {
      target = join(folder, name);
      if (journal.stale.includes(name)) patiently(() => fs.rmSync(target, { force: true }));
      else patiently(() => fs.renameSync(join(staging, "new", name), target));
    }
    fs.rmSync(join(staging, "journal"));
  } catch (cause) {
    undo(folder, staging);
    throw unwritable(target, cause);
  }
}

/** A link, where the disk has them, so that the file stays in place and costs no space. */
function keepCopy(path: string, copy: string): void {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })) return;
  try {
    fs.linkSync(path, copy);
  } catch {
    patiently(() => fs.copyFileSync(path, copy));
  }
}

function undo(folder: string, staging: string): void {
  const path = join(staging, "journal");
  const begun = fs.statSync(path, { throwIfNoEntry: false });
  if (!begun) return;
  // An empty journal was cut off before the first move.
  const { added = [], stale = [] } = JSON.parse(
    fs.readFileSync(path, "utf8") || "{}",
  ) as Partial<Journal>;
  for (const name of [...added, ...stale].map((each) => basename(each))) {
    const [target, old] = [join(folder, name), join(staging, "old", name)];
    const there = fs.lstatSync(target, { throwIfNoEntry: false });
    const wasDone = added.includes(name) ? !fs.existsSync(join(staging, "new", name)) : !there;
    if (!wasDone || (there && there.mtimeMs > begun.mtimeMs)) continue;
    // Copied, since renaming may be what failed, and so that undoing twice does no harm.
    if (fs.existsSync(old)) patiently(() => fs.copyFileSync(old, target));
    else patiently(() => fs.rmSync(target, { force: true }));
  }
  fs.rmSync(path);
}

/** Clears up after processes that were killed. */
function recover(folder: string, also: string[]): void {
  for (const staging of [...abandoned(folder, STAGING), ...also]) {
    undo(folder, staging);
    remove(staging);
  }
}

function remove(staging: string): void {
  fs.rmSync(staging, { recursive: true, force: true, maxRetries: 3 });
}

function patiently(step: () => void): void {
  for (const pause of RETRY_MILLISECONDS) {
    try {
      return step();
    } catch (error) {
      if (!isSystemError(error) || !BUSY.includes(error.code!)) throw error;
      sleep(pause);
    }
  }
  step();
}
