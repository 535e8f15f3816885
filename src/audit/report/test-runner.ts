// What a project's own files say of how its tests are run.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { basename, dirname, join, relative, sep } from "node:path";

export type Runner = "vitest" | "jest" | "node:test";

export interface Project {
  runner: Runner;
  /** The folder of the package.json that names the runner. */
  root: string;
  /** Its `test` script. */
  script: string;
  /** The text of the runner's settings, and under jest of Babel's too. */
  settings: string;
}

interface Manifest {
  type?: string;
  version?: string;
  scripts?: { test?: string };
  dependencies?: object;
  devDependencies?: object;
  jest?: object;
  babel?: object;
}

const RUNNERS: Record<Runner, { sign: RegExp; settingsFiles?: RegExp; narrowing?: RegExp }> = {
  vitest: {
    sign: /\bvitest\b/,
    settingsFiles: /^vite(st)?\.(config|workspace)\./,
    narrowing:
      /\b(include|exclude|dir|root|projects|workspace|browser)\b["']?\s*[:,}]|\.workspace\./,
  },
  jest: {
    sign: /\b(jest|react-scripts)\b/,
    settingsFiles: /^((jest|babel)\.config\.|\.babelrc)/,
    narrowing: /\b(testMatch|testRegex|roots|rootDir|projects|(test|module)PathIgnorePatterns)\b/,
  },
  "node:test": { sign: /\s--test\b/ },
};

/** A script that starts a runner, and gives it neither paths nor settings that choose files. */
const PLAIN_SCRIPT =
  /(^|[\s/])(vitest( run)?|jest(\.js)?|--test)( (-i|--(run|ci|coverage|runInBand|verbose|silent|passWithNoTests|no-[a-z]+|(test-)?reporter=\S+)))*\s*($|&&)/;

/** By the nearest package.json that tells: its test script, or else its dependencies. */
export function projectAt(folder: string): Project {
  for (const root of foldersAbove(folder)) {
    const { scripts, dependencies, devDependencies, jest, babel } = manifestIn(root) ?? {};
    const script = String(scripts?.test ?? "");
    const packages = Object.keys({ ...dependencies, ...devDependencies });
    const clues = [script, packages.filter((name) => !name.includes("/")).join(" ")];
    const runners = Object.keys(RUNNERS) as Runner[];
    const [runner] = clues.flatMap((clue) => runners.filter((it) => RUNNERS[it].sign.test(clue)));
    if (!runner) continue;
    const files = readdirSync(root).filter((name) => RUNNERS[runner].settingsFiles?.test(name));
    const texts = files.map((name) => `${name}\n${textOf(join(root, name))}`);
    const inManifest = runner === "jest" ? JSON.stringify([jest, babel]) : "";
    return { runner, root, script, settings: [...texts, inManifest].join("\n") };
  }
  const runner = (["vitest", "jest"] as const).find((name) => installedAt(folder, name));
  const root = runner ? join(installedAt(folder, runner)!, "../..") : folder;
  return { runner: runner ?? "node:test", root, script: "", settings: "" };
}

/** Whether the runner, given that path, takes the file. Its settings are code, so the answer may be "maybe". */
export function takes(
  { runner, root, script, settings }: Project,
  path: string,
): boolean | "maybe" {
  if (runner === "node:test") return true;
  const folders = relative(root, dirname(path)).split(sep);
  const isNarrowed =
    RUNNERS[runner].narrowing!.test(settings) ||
    /react-scripts|\s(-c|--(config|root|rootDir|dir))\b/.test(script) ||
    folders.some((name) => ["..", "node_modules", "dist"].includes(name));
  if (isNarrowed) return "maybe";
  // vitest reads a "#" in a path as the start of a URL's fragment.
  if (runner === "vitest") return /\.(test|spec)\.[cm]?[jt]sx?$/.test(path) && !path.includes("#");
  const version = manifestIn(installedAt(root, "jest") ?? root)?.version ?? "";
  if (/\.[cm][jt]s$/.test(path) && !(parseInt(version) >= 30)) return false;
  return /(^|\.)(test|spec)\.\w+$/.test(basename(path)) || folders.includes("__tests__");
}

/** Whether the project's tests, run as usual, are sure to include the file. */
export function finds(project: Project, path: string): boolean {
  const { runner, root, script } = project;
  if (takes(project, path) !== true || !PLAIN_SCRIPT.test(script)) return false;
  if (runner !== "node:test") return RUNNERS[runner].sign.test(script);
  // Node 20 finds no TypeScript, and later versions skip what starts with a dot.
  const parts = relative(root, path).split(sep);
  const isSkipped = parts.some((name) => name.startsWith(".") || name === "node_modules");
  return !isSkipped && /\.test\.[cm]?js$/.test(path);
}

/** Whether Node takes the file for an ES module, by its name and its package.json. */
export function isModule(path: string): boolean {
  if (/\.[cm][jt]s$/.test(path)) return /\.m[jt]s$/.test(path);
  return foldersAbove(dirname(path)).map(manifestIn).find(Boolean)?.type === "module";
}

/** The folder of a package, as seen from `folder`. */
export function installedAt(folder: string, name: string): string | undefined {
  return foldersAbove(folder)
    .map((each) => join(each, "node_modules", name))
    .find((each) => existsSync(each));
}

/** The folder itself comes first. */
export function foldersAbove(folder: string): string[] {
  return [folder, ...(dirname(folder) === folder ? [] : foldersAbove(dirname(folder)))];
}

function manifestIn(folder: string): Manifest | undefined {
  try {
    return { ...(JSON.parse(textOf(join(folder, "package.json"))) as Manifest) };
  } catch {
    return undefined;
  }
}

function textOf(path: string): string {
  try {
    return new TextDecoder().decode(readFileSync(path));
  } catch {
    return "";
  }
}
