// The one way in which code is bundled: users' detectors and notebooks, and our own pages.
import { dirname, resolve } from "node:path";
import type { BuildFailure, BuildOptions, Message, Metafile, Plugin } from "esbuild";
import { readCode, shown } from "../files/files.ts";
import { ASSET, EMPTY_ASSET, withEmptyEnv } from "./interop.mjs";

export interface Bundling extends BuildOptions {
  /** Gives the text to compile in place of a file's own. It must keep the lines. */
  alter?(this: void, source: string, file: string): string;
  /** Turns one of the user's files into JavaScript, in place of the bundler. */
  compile?(this: void, source: string, file: string): Promise<string>;
}

export interface Bundle {
  code: string;
  /** Only with the option `sourcemap`. Its paths are relative to the working folder. */
  map?: string;
  /** Each of the user's files is a module, and so expects strict mode. */
  isStrict: boolean;
  /** What went into it, by paths from the working folder. */
  inputs: Metafile["inputs"];
}

/** Inside a page, code is minified, and so names no file of this machine. Beside one, it stays readable. */
export function forAPage(place: "inside" | "beside"): Bundling {
  // The bundler would otherwise make this depend on `minify`.
  const define = { "process.env.NODE_ENV": '"production"' };
  return { platform: "browser", minify: place === "inside", keepNames: true, define };
}

const UTF_16 = "The file is saved as UTF-16, which Node cannot run. Save it as UTF-8.";
const SOURCE = /\.([cm]?[jt]s|[jt]sx)$/;

export class BundleError extends Error {
  constructor(readonly errors: Message[]) {
    const { text, location } = errors[0]!;
    const place =
      location?.namespace === "" && location.file !== "<stdin>"
        ? `, at line ${location.line} of ${shown(resolve(location.file))}:\n  ${location.line} | ${location.lineText.trim().slice(0, 200)}`
        : "";
    super(text + place);
  }
}

export function isSource(file: string): boolean {
  return SOURCE.test(file);
}

export function isInPackage(file: string): boolean {
  return file.split(/[\\/]/).includes("node_modules");
}

/** The files in a bundle that belong to no package, by paths from the working folder. */
export function ownFilesIn({ inputs }: Bundle): string[] {
  // An input that is no file is named "<stdin>", or "namespace:path".
  const paths = Object.keys(inputs).filter(
    (path) => !/^(<|(shared|host|\(disabled\)):)/.test(path),
  );
  const files = paths.map((path) => path.replace(/ with \{.*$/, ""));
  return [...new Set(files)].filter((path) => !isInPackage(path)).sort();
}

/** Throws a BundleError that names the first bad line. */
export async function bundle({
  alter,
  compile,
  plugins = [],
  ...options
}: Bundling): Promise<Bundle> {
  const { build } = await import("esbuild");
  const { outputFiles, metafile } = await build({
    bundle: true,
    target: "es2022",
    absWorkingDir: process.cwd(),
    // Nothing is written, but a source map needs a name.
    outfile: "bundle.js",
    ...options,
    plugins: [...plugins, sources(alter, compile)],
    metafile: true,
    write: false,
    logLevel: "silent",
  }).catch((failure: Partial<BuildFailure>) => {
    throw failure.errors?.length ? new BundleError(failure.errors) : failure;
  });
  const output = (ending: string): string | undefined =>
    outputFiles.find(({ path }) => path.endsWith(ending))?.text;
  const isStrict = Object.entries(metafile.inputs).every(
    ([path, { format }]) => format === "esm" || !isSource(path) || isInPackage(path),
  );
  return { code: output(".js")!, map: output(".map"), isStrict, inputs: metafile.inputs };
}

/** An entry point that is no file. Its imports are looked up beside `file`. */
export function entryBeside(file: string, contents: string): BuildOptions["stdin"] {
  return { contents, resolveDir: dirname(file) };
}

/** Reads files as a run under Node does (see hooks.mjs), so that a page gives the same results. */
function sources(
  alter: Bundling["alter"] = (source) => source,
  compile: Bundling["compile"],
): Plugin {
  return {
    name: "sources",
    setup(bundler) {
      bundler.onLoad({ filter: ASSET, namespace: "file" }, () => ({ contents: EMPTY_ASSET }));
      bundler.onLoad({ filter: SOURCE, namespace: "file" }, async ({ path }) => {
        const source = readCode(path);
        if (source.slice(0, 4).includes("\0"))
          return { errors: [{ text: UTF_16, location: { file: path, namespace: "none" } }] };
        const altered = alter(source, path);
        if (isInPackage(path)) return { contents: altered, loader: "default" };
        const contents = withEmptyEnv(altered, path);
        return compile
          ? { contents: await compile(contents, path), loader: "js" }
          : { contents, loader: "default" };
      });
    },
  };
}
