// A lock library would listen for signals from the moment it is imported, which keeps Ctrl-C out of
// a user's long sweep, and would take a long synchronous write for a dead one.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { trackPath } from "../process/leftovers.ts";
import { isSystemError, shown, unwritable } from "./paths.ts";

const LOCK = ".sweptlab-lock-";
const MOST_SECONDS = 60;
const LONGEST_NAP_MILLISECONDS = 40;

const held = new Set<string>();

/** Runs `work` while no other command writes to the folder. It may write there itself. */
export function withLock<Result>(folder: string, work: () => Result): Result {
  const mine = resolve(folder, LOCK + process.pid);
  if (held.has(mine)) return work();
  const forget = trackPath(mine);
  try {
    acquire(folder, mine);
  } catch (cause) {
    forget();
    throw unwritable(folder, cause);
  }
  held.add(mine);
  try {
    return work();
  } finally {
    held.delete(mine);
    rmSync(mine, { force: true });
    forget();
  }
}

/** Each writer leaves its name, and goes ahead only if it then sees no other. */
function acquire(folder: string, mine: string): void {
  const deadline = Date.now() + 1000 * MOST_SECONDS;
  mkdirSync(folder, { recursive: true });
  for (;;) {
    writeFileSync(mine, "");
    for (const path of abandoned(folder, LOCK)) rmSync(path, { force: true });
    const other = named(folder, LOCK).find(({ pid }) => pid !== process.pid);
    if (!other) return;
    rmSync(mine);
    if (Date.now() > deadline) {
      throw new Error(
        `Another command has been writing to ${shown(folder)} for ${MOST_SECONDS} s. ` +
          `If none is running, delete ${shown(other.path)}.`,
      );
    }
    sleep(Math.random() * LONGEST_NAP_MILLISECONDS);
  }
}

/** The entries named `prefix` and the id of a process that has ended. */
export function abandoned(folder: string, prefix: string): string[] {
  return named(folder, prefix).flatMap(({ path, pid }) => (isRunning(pid) ? [] : path));
}

function named(folder: string, prefix: string): { path: string; pid: number }[] {
  return readdirSync(folder)
    .filter((name) => name.startsWith(prefix) && /^[1-9]\d*$/.test(name.slice(prefix.length)))
    .map((name) => ({ path: join(folder, name), pid: Number(name.slice(prefix.length)) }));
}

function isRunning(pid: number): boolean {
  try {
    process.kill(pid, 0);
    // A killed process answers until it is collected, which in a container may be never.
    return process.platform !== "linux" || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, "utf8"));
  } catch (error) {
    return isSystemError(error) && error.code !== "ESRCH";
  }
}

export function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
