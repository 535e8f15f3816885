// Reading a file, and replacing files so that none is ever half written.
import * as fs from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { currentCopyOf } from "../load/unsaved.mjs";
import { deleteIfEnded } from "../process/leash.mjs";
import { isSystemError, shown, unreadable, unwritable } from "./paths.ts";
import { decodeUtf8 } from "./utf8.mjs";

export { nameOf, shown, unreadable } from "./paths.ts";

/** Long files come in pieces, so that they never sit in memory whole. */
export type Content = string | Uint8Array | Iterable<string>;
export type Files = Record<string, Content>;

export interface Stage {
  /** Finishes a file aside, and returns where it waits. */
  add(name: string, content: Content): string;
  /** Renames a file that was added into its place. */
  moveIn(name: string): void;
}

/** With the writer's process id, it names the folder in which files are finished. */
const STAGING = ".sweptlab-staging-";
/** Windows gives these while a virus scanner, or a spreadsheet, has the file open. */
const BUSY = ["EPERM", "EBUSY", "EACCES"];
const RETRY_MILLISECONDS = [10, 30, 60, 150, 350];

/** Without any byte-order mark. Throws unless the file is UTF-8. */
export function readText(path: string): string {
  return decodeUtf8(readBytes(path), shown(path));
}

/** Reads code as Node does, to run or inspect it: an old game's comment may be in any encoding. */
export function readCode(path: string): string {
  return new TextDecoder().decode(readBytes(path));
}

export function readBytes(path: string): Buffer {
  try {
    return fs.readFileSync(currentCopyOf(path));
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

/** Writes a file whole, whatever stands there. */
export function replaceFile(path: string, content: Content): void {
  withStage(dirname(path), (stage) => {
    stage.add(basename(path), content);
    stage.moveIn(basename(path));
  });
}

/** Writes a file that is the user's from then on, and so replaces nothing. */
export function createFile(path: string, content: string): void {
  if (fs.lstatSync(path, { throwIfNoEntry: false }))
    throw new Error(`${shown(path)} exists already, and stays. Choose another name.`);
  replaceFile(path, content);
}

export function withStage<Result>(folder: string, work: (stage: Stage) => Result): Result {
  const staging = resolve(folder, STAGING + process.pid);
  deleteIfEnded(staging);
  try {
    fs.mkdirSync(join(staging, "new"), { recursive: true });
    // If this process is killed, git must not offer to commit what it leaves.
    fs.writeFileSync(join(staging, ".gitignore"), "*\n");
    for (const name of fs.readdirSync(folder).filter(isAbandoned)) remove(join(folder, name));
    const aside = (name: string): string => join(staging, "new", name);
    return work({
      add: (name, content) => (writePieces(aside(name), content), aside(name)),
      moveIn: (name) => renamePatiently(aside(name), join(folder, name)),
    });
  } catch (cause) {
    throw unwritable(folder, cause);
  } finally {
    if (fs.existsSync(staging)) remove(staging);
  }
}

function writePieces(path: string, content: Content): void {
  const pieces = typeof content === "string" || content instanceof Uint8Array ? [content] : content;
  const file = fs.openSync(path, "w");
  try {
    for (const piece of pieces) fs.appendFileSync(file, piece);
  } finally {
    fs.closeSync(file);
  }
}

function renamePatiently(from: string, to: string, [pause, ...later] = RETRY_MILLISECONDS): void {
  try {
    fs.renameSync(from, to);
  } catch (error) {
    if (!pause || !isSystemError(error) || !BUSY.includes(error.code!)) throw unwritable(to, error);
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause);
    renamePatiently(from, to, later);
  }
}

/** Whether a writer that has ended left this staging folder behind. */
function isAbandoned(name: string): boolean {
  const pid = /^\.sweptlab-staging-([1-9]\d*)$/.exec(name)?.[1];
  try {
    return pid !== undefined && !process.kill(Number(pid), 0);
  } catch (error) {
    return isSystemError(error) && error.code === "ESRCH";
  }
}

function remove(path: string): void {
  fs.rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
