// Which file a report or a baseline was made from, so that two files of one name are told apart.
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { fileURLToPath } from "node:url";
import { any as findAny } from "empathic/find";
import { shown } from "./paths.ts";

/**
 * What to record: the path from the project's root, the same on every machine. A notebook that
 * comes with sweptlab has none, so that a user's copy of it may take over its report.
 */
export function sourceName(file: string): string | undefined {
  const [root, real] = [projectRoot(), existsSync(file) ? realpathSync(file) : resolve(file)];
  const own = resolve(fileURLToPath(import.meta.url), "../../..");
  if (own !== root && dirname(real) === join(own, "notebooks")) return undefined;
  const path = relative(root, real);
  return isAbsolute(path) ? undefined : path.replaceAll(sep, "/");
}

/** The file that a record names, if it was made in that working folder. */
export function sourcePath(recorded: string, folder: string = "."): string {
  return resolve(projectRoot(folder), recorded);
}

/** Whether the record names another file that is still there. One that is gone was moved. */
export function isRival(recorded: string | undefined, file: string): boolean {
  if (typeof recorded !== "string") return false;
  const other = sourcePath(recorded);
  if (!existsSync(other)) return false;
  return !existsSync(file) || realpathSync.native(other) !== realpathSync.native(file);
}

/** Throws if `target` was made from another file than `file`. `flag` chooses where it is kept. */
export function checkSource(
  target: string,
  recorded: string | undefined,
  file: string,
  flag = "--out",
): void {
  if (!isRival(recorded, file)) return;
  throw new Error(
    `${shown(target)} belongs to ${recorded}, not to ${shown(file)}, so it stays. ` +
      `Rename one of the two, give another ${flag}, or delete ${shown(target)}.`,
  );
}

function projectRoot(folder: string = "."): string {
  const cwd = realpathSync(folder);
  const landmark = findAny(["package.json", ".git"], { cwd });
  return landmark ? dirname(landmark) : cwd;
}
