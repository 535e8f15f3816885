import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { up as findPackage } from "empathic/package";
import { up } from "empathic/walk";
import { nameOf, readCode, shown } from "../files/files.ts";
import { sourcePath } from "../files/source.ts";
import { baselinePath } from "./folder.ts";
import { decode } from "./format.ts";
import { BASELINES } from "./verdict.ts";

/**
 * Where the command line is run for this notebook: in the nearest folder above it that holds its
 * baseline, as the root of a monorepo may, or else in its package.
 */
export function homeOf(notebook: string): string | undefined {
  // A notebook that comes with a package belongs to the project that installed it.
  const cwd = dirname(notebook).split(/[\\/]node_modules[\\/]/)[0]!;
  const manifest = findPackage({ cwd });
  return (
    up(cwd).find((folder) => holdsBaselineOf(notebook, folder)) ?? (manifest && dirname(manifest))
  );
}

function holdsBaselineOf(notebook: string, folder: string): boolean {
  const path = baselinePath(join(folder, BASELINES), nameOf(notebook));
  const source = existsSync(path) && decode(readCode(path), shown(path)).source;
  const owner = source && sourcePath(source, folder);
  return !!owner && existsSync(owner) && realpathSync(owner) === realpathSync(notebook);
}
