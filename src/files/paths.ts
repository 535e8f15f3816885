import { homedir } from "node:os";
import { basename, dirname, extname, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";

export function nameOf(file: string): string {
  return basename(file, extname(file));
}

/** A path as the user would type it. */
export function shown(path: string): string {
  const near = relative(".", path);
  return near.startsWith("..") ? path : near || ".";
}

/** A path from the working folder, as a report gives it. It tells nothing of the machine. */
export function portable(path: string): string {
  return portableFrom(".", path);
}

/** A path from `folder`, with forward slashes on every system. */
export function portableFrom(folder: string, path: string): string {
  return relative(folder, path).replaceAll(sep, "/");
}

/** A path from `folder`, as a word of a command for the user to copy. Windows takes forward slashes too. */
export function typed(path: string, folder: string = "."): string {
  const word = portableFrom(folder, path);
  if (/^[\w./:@-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The folders of an absolute path, after a space, a quote or a bracket. They may hold single spaces. */
const FOLDERS =
  /(?<![^\s"'`(<[=:])(?:file:\/\/|[a-z]:)?(?:[\\/]+[^\s\\/"'`:]+(?: [^\s\\/"'`:]+)*)+[\\/]+/gi;

/** A message, such as a traceback, for a page that may be passed on. */
export function withoutAbsolutePaths(text: string): string {
  return text
    .replaceAll(`file://${process.cwd()}/`, "")
    .replaceAll(process.cwd() + sep, "")
    .replace(FOLDERS, "…/");
}

/** Text in which each path in or near the project starts from the project, and any other under the home folder from "~". */
export function withProjectPaths(text: string): string {
  const names: [folder: string, name: string][] = [];
  for (let folder = process.cwd(); folder !== dirname(folder); folder = dirname(folder))
    names.push([folder, portable(folder) || "."]);
  if (homedir() !== dirname(homedir())) names.push([homedir(), "~"]);
  // The deepest folder first, since those above it are part of its path.
  for (const [folder, name] of names.toSorted(([one], [other]) => other.length - one.length)) {
    // Inspecting a string doubles its backslashes.
    const spellings = [pathToFileURL(folder).href, folder, folder.replaceAll("\\", "\\\\")];
    const any = spellings.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")).join("|");
    const pattern = new RegExp(String.raw`(?<![\w./~-])(?:${any})(?:([\\/]+)|(?![\w-]|\.\w))`, "g");
    text = text.replace(pattern, (_, slash = "") => (slash && name === "." ? "" : name + slash));
  }
  return text;
}

export function unreadable(path: string, cause: unknown): unknown {
  if (!isSystemError(cause)) return cause;
  return new Error(`Could not read ${shown(path)}: ${reasonFor(cause)}.`, { cause });
}

export function unwritable(path: string, cause: unknown): unknown {
  if (!isSystemError(cause)) return cause;
  return new Error(`Could not write to ${shown(path)}: ${reasonFor(cause)}.`, { cause });
}

export function isSystemError(error: unknown): error is NodeJS.ErrnoException {
  return error instanceof Error && "code" in error && /^E[A-Z]+$/.test(String(error.code));
}

function reasonFor({ code, message }: NodeJS.ErrnoException): string {
  const reasons: Record<string, string> = {
    ENOSPC: "the disk is full. Earlier files are whole; free some space and try again",
    ENOENT: "there is no such file",
    EISDIR: "it is a folder, not a file",
    ENOTDIR: "a file stands where a folder is needed",
    EEXIST: "a file stands where a folder is needed",
    EACCES: "permission is denied",
    EPERM: "it is protected, or open in another program. Close it and try again",
    EBUSY: "it is open in another program. Close it and try again",
  };
  return reasons[code ?? ""] ?? message;
}
