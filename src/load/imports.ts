import { dirname, join } from "node:path";
import type { BuildFailure, Location, Plugin } from "esbuild";
import { emptyAssets } from "./empty-assets.ts";

/** The user's own files that a notebook imports or tries to, and the first place that cannot be read. */
export async function importsOf(notebook: string): Promise<{ paths: string[]; broken?: Location }> {
  const paths: string[] = [];
  const recorder: Plugin = {
    name: "recorder",
    setup: (bundler) => bundler.onLoad({ filter: /./ }, ({ path }) => void paths.push(path)),
  };
  const { build } = await import("esbuild");
  const { errors } = await build({
    entryPoints: [notebook],
    absWorkingDir: dirname(notebook),
    bundle: true,
    write: false,
    format: "esm",
    packages: "external",
    logLevel: "silent",
    plugins: [emptyAssets, recorder],
  }).catch((failure: BuildFailure) => failure);

  const places = errors.flatMap(({ location }) =>
    location ? { ...location, file: join(dirname(notebook), location.file) } : [],
  );
  for (const { file, lineText, column } of places) {
    // An import of a file that is not there yet, under any name that it could have.
    const stem = /^["'](\.[^"']*?)(\.[cm]?[jt]s)?["']/.exec(lineText.slice(column))?.[1];
    if (stem)
      paths.push(
        ...["", ".ts", ".js", ".mts", ".mjs"].map((ending) => join(dirname(file), stem + ending)),
      );
  }
  return { paths, broken: places[0] };
}
