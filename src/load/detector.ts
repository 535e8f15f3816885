// Bundles a user's detector, for the audit and the explorer alike.
import { isBuiltin } from "node:module";
import { extname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Plugin } from "esbuild";
import { readCode } from "../files/files.ts";
import { portable } from "../files/paths.ts";
import type { DetectorCode } from "../judge/detector-code.ts";
import {
  type Bundle,
  type Bundling,
  bundle,
  entryBeside,
  forAPage,
  ownFilesIn,
  isInPackage,
} from "./bundle.ts";
import { OWN_MODULES } from "./interop.mjs";
import { type Import, type Outline, outlineOf } from "./outline.ts";
import { inlineScriptsOf, isPage } from "./page-scripts.ts";

export interface DetectorSource {
  file: string;
  /** Scripts to run before it. A page stands for its inline scripts. */
  scriptsBefore?: string[];
  /** Text to use in place of the files on disk, by their real paths. */
  altered?: ReadonlyMap<string, string>;
  /** Text to read the outline from, where the altered text has the same one, and is much longer. */
  outlined?: ReadonlyMap<string, string>;
  /** The code is to run with no rights: see sealed-realm.ts. Altered code always does. */
  isSealed?: boolean;
}

export interface Detector {
  file: string;
  outline: Outline;
  isSealed: boolean;
  code: DetectorCode;
  /** The source map of each script, and then of the module. A page gets none. */
  maps: (string | undefined)[];
  /** The text of each of the user's own files that went into it, by real path. */
  sources: Map<string, string>;
  /** All the user's files that went into it, data too, by paths from the working folder. */
  files: string[];
}

/** With `page`, the code is for one, in which only those `names` will be used. */
export async function bundleDetector(
  { file, scriptsBefore = [], altered, outlined, isSealed = !!altered }: DetectorSource,
  page?: { names: string[]; place: "inside" | "beside" },
): Promise<Detector> {
  const sources = new Map<string, string>();
  const read = (path: string): string =>
    isPage(path)
      ? inlineScriptsOf(readCode(path))
      : sources.set(path, altered?.get(path) ?? readCode(path)).get(path)!;
  const outlineAt = (path: string): Outline => outlineOf(outlined?.get(path) ?? read(path), path);
  const outline = outlineAt(file);
  const target: Bundling = page
    ? forAPage(page.place)
    : { platform: "node", sourcemap: "external" };
  const scriptFiles = [...scriptsBefore, ...(outline.isScript ? [file] : [])];
  const scripts = await Promise.all(scriptFiles.map((path) => script(path, read(path), target)));

  const offering = (imports: Import[]): Promise<Bundle> =>
    bundle({
      ...target,
      stdin: entryBeside(file, entryFor(file, imports)),
      format: "esm",
      ignoreAnnotations: true,
      define: { ...target.define, ...LOCATION },
      plugins: [leftToTheHost(!page && !isSealed)],
      alter(source, path) {
        const text = isInPackage(path) ? source : read(path);
        const offer = path === file ? offerOf("topLevel", outline.declared, (name) => name) : "";
        return `${withLocation(text, page ? "/" : path)}\n${offer}`;
      },
    });
  // A call may need what the file imports, such as a class that it names only as a type.
  const imports = outline.imports.filter(
    ({ local }) => !outline.declared.includes(local) && (page?.names.includes(local) ?? true),
  );
  const module = outline.isScript ? undefined : await offering(imports).catch(() => offering([]));

  const code: DetectorCode = {
    scripts: scripts.map((each) => each.code),
    declared: scriptFiles.flatMap((path) => outlineAt(path).declared),
    module: module && asFunction(module),
    standIns: scripts.length > 0 ? "all" : outline.expectsPage ? "missing" : "none",
  };
  const maps = [...scripts, module].map((each) => each?.map);
  const bundled = (module ? ownFilesIn(module) : []).filter((path) => !isOurs(path));
  const files = [...scriptFiles.map(portable), ...bundled];
  return { file, outline, isSealed, code, sources, files, maps };
}

/** In a clone of sweptlab, our own code is in no package. */
function isOurs(path: string): boolean {
  return resolve(path).startsWith(fileURLToPath(new URL("..", import.meta.url)));
}

/** A script only loses its types. It is not strict, whatever a tsconfig.json says. */
function script(file: string, contents: string, target: Bundling): Promise<Bundle> {
  const loader = (isPage(file) ? "js" : extname(file).replace(/^\.[cm]?/, "")) as
    "js" | "ts" | "jsx" | "tsx";
  const stdin = { contents, loader, sourcefile: file };
  return bundle({ ...target, stdin, bundle: false, keepNames: false, tsconfigRaw: {} });
}

function entryFor(file: string, imports: Import[]): string {
  const lines = imports.map(({ local, from, as, exported }) => {
    const value = {
      named: `all[${JSON.stringify(exported)}] ?? all.default[${JSON.stringify(exported)}]`,
      default: "all.default",
      whole: "({ ...all.default, ...all })",
    }[as];
    const offer = offerOf("imported", [local], () => value);
    return `try { const all = await import(${JSON.stringify(from)}); ${offer} } catch {}`;
  });
  const own = offerOf("exported", ["all"], () => "own");
  return [`import * as own from ${JSON.stringify(file)};`, own, ...lines].join("\n");
}

function offerOf(kind: string, names: string[], valueOf: (name: string) => string): string {
  const getters = names.map((name) => `[${JSON.stringify(name)}]: () => ${valueOf(name)}`);
  return `;sweptlabHost.offer("${kind}", { ${getters.join(", ")} });`;
}

/** All on the bundle's first line, which holds none of the user's code, so that its source map stays true. */
function asFunction({ code, isStrict }: Bundle): string {
  const start = `${isStrict ? '"use strict"; ' : ""}const { require } = sweptlabHost, module = { exports: {} };`;
  return `(async function (sweptlabHost) { ${start} return (async () => {${code}\n})(); })`;
}

/** Once bundled, a file no longer knows where it lies. One that asks is told on its first line. */
const LOCATION = {
  "import.meta": "sweptlabMeta",
  __dirname: "sweptlabMeta.dirname",
  __filename: "sweptlabMeta.filename",
};

function withLocation(source: string, file: string): string {
  if (!Object.keys(LOCATION).some((name) => source.includes(name))) return source;
  const location = `var sweptlabMeta = sweptlabHost.metaOf(${JSON.stringify(file)});`;
  return location + source.replace(/^#!/, "//");
}

/**
 * Leaves to the realm what cannot be bundled: Node's own modules, and a `require` or `import()` that
 * finds nothing, and may never run. A realm that has Node also gets what packages `require`, which may be native.
 */
function leftToTheHost(hasNode: boolean): Plugin {
  return {
    name: "host",
    setup(bundler) {
      bundler.onResolve(
        { filter: /./ },
        async ({ path, kind, importer, resolveDir, pluginData }) => {
          const own = OWN_MODULES.get(path);
          const from = hasNode ? importer : "";
          const hosted = { path: JSON.stringify([path, from]), namespace: "host" };
          if (isBuiltin(path) || (own && hasNode)) return hosted;
          if (own) return { path: fileURLToPath(own.replace(/lab(?=\.[jt]s$)/, "lab-browser")) };
          if (kind === "import-statement" || pluginData === "asked") return undefined;
          const mayBeNative = path.endsWith(".node") || (hasNode && isInPackage(importer));
          if (kind === "require-call" && mayBeNative) return hosted;
          const found = await bundler.resolve(path, {
            kind,
            importer,
            resolveDir,
            pluginData: "asked",
          });
          return found.errors.length > 0 ? hosted : undefined;
        },
      );
      bundler.onLoad({ filter: /./, namespace: "host" }, ({ path }) => ({
        contents: `module.exports = sweptlabHost.require(...${path});`,
      }));
    },
  };
}
