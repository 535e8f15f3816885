import { dirname, join, resolve } from "node:path";
import type { Location } from "esbuild";
import { BundleError, bundle } from "./bundle.ts";

/** The user's own files that a notebook imports or tries to, and the first place that cannot be read. */
export async function importsOf(
  notebook: string,
): Promise<{ paths: string[]; broken?: Location & { text: string } }> {
  const paths: string[] = [];
  const errors = await bundle({
    entryPoints: [notebook],
    format: "esm",
    packages: "external",
    plugins: [
      {
        name: "recorder",
        setup: (bundler) => bundler.onLoad({ filter: /./ }, ({ path }) => void paths.push(path)),
      },
    ],
  }).then(
    () => [],
    (error: unknown) => (error instanceof BundleError ? error.errors : []),
  );

  const places = errors.flatMap(({ location, text }) =>
    location ? { ...location, text, file: resolve(location.file) } : [],
  );
  for (const { file, lineText, column } of places) {
    // An import of a file that is not there yet, under any name that it could have.
    const stem = /^["'](\.[^"']*?)(\.[cm]?[jt]s)?["']/.exec(lineText.slice(column))?.[1];
    if (stem)
      paths.push(
        ...["", ".ts", ".js", ".mts", ".mjs"].map((ending) => join(dirname(file), stem + ending)),
      );
  }
  return { paths, broken: places.find(({ line }) => line > 0) };
}
