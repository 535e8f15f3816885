import * as fs from "node:fs";
import { basename, dirname, extname, join, relative } from "node:path";

/** Long files come in pieces, so that they never sit in memory whole. */
export type Files = Record<string, string | Iterable<string>>;

const STAGING = ".sweptlab-staging-";
const SIGNALS = ["SIGINT", "SIGTERM"] as const;

/**
 * Writes all the files or none: they are finished aside, and only then moved into place.
 * `stale` names files to delete in the same step.
 */
export function replaceFiles(folder: string, files: Files, stale: string[] = []): void {
  const staging = join(folder, STAGING + process.pid);
  const ignore = (): void => {};
  try {
    fs.mkdirSync(folder, { recursive: true });
    removeAbandonedStaging(folder);
    fs.mkdirSync(staging, { recursive: true });
    for (const [name, content] of Object.entries(files)) {
      const pieces = typeof content === "string" ? [content] : content;
      for (const piece of pieces) fs.appendFileSync(join(staging, name), piece);
    }
    // A listener keeps Ctrl-C from landing between two of the moves.
    for (const signal of SIGNALS) process.on(signal, ignore);
    for (const name of Object.keys(files)) fs.renameSync(join(staging, name), join(folder, name));
    for (const name of stale) fs.rmSync(join(folder, name), { force: true });
  } catch (cause) {
    if (!isSystemError(cause)) throw cause;
    throw new Error(`Could not write to ${shown(folder)}: ${reasonFor(cause)}.`, { cause });
  } finally {
    if (fs.existsSync(staging)) fs.rmSync(staging, { recursive: true });
    for (const signal of SIGNALS) process.off(signal, ignore);
  }
}

function removeAbandonedStaging(folder: string): void {
  for (const name of fs.readdirSync(folder)) {
    const pid = name.startsWith(STAGING) && Number(name.slice(STAGING.length));
    if (!pid || (pid !== process.pid && isRunning(pid))) continue;
    fs.rmSync(join(folder, name), { recursive: true, force: true });
  }
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return isSystemError(error) && error.code === "EPERM";
  }
}

/** Writes one file that carries `mark`, and replaces only a file that carries it too. */
export function writeMarked(path: string, content: string, mark: string): void {
  if (fs.existsSync(path) && !readText(path).includes(mark)) throw notOurs(path);
  replaceFiles(dirname(path), { [basename(path)]: content });
}

export function notOurs(path: string): Error {
  return new Error(
    `${shown(path)} is not a file that sweptlab wrote, so it stays. Move it, or write elsewhere.`,
  );
}

export function readText(path: string): string {
  try {
    return fs.readFileSync(path, "utf8");
  } catch (cause) {
    throw unreadable(path, cause);
  }
}

export function unreadable(path: string, cause: unknown): unknown {
  if (!isSystemError(cause)) return cause;
  return new Error(`Could not read ${shown(path)}: ${reasonFor(cause)}.`, { cause });
}

export function nameOf(file: string): string {
  return basename(file, extname(file));
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const near = relative(".", path);
  return near.startsWith("..") ? path : near || ".";
}

function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "syscall" in error;
}

function reasonFor({ code, message }: NodeJS.ErrnoException): string {
  const reasons: Record<string, string> = {
    ENOSPC: "the disk is full. Earlier files are whole; free some space and try again",
    ENOENT: "there is no such file",
    EISDIR: "it is a folder, not a file",
    ENOTDIR: "a file stands where a folder is needed",
    EEXIST: "a file stands where a folder is needed",
    EACCES: "permission is denied",
  };
  return reasons[code ?? ""] ?? message;
}
