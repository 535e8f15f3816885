// Which test runner a project uses, and what kind of module a test file there must be.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

export type Runner = "vitest" | "jest" | "node:test";

export interface TestStyle {
  runner: Runner;
  usesRequire: boolean;
  isTypeScript: boolean;
}

interface Manifest {
  type?: string;
  scripts?: { test?: string };
  dependencies?: object;
  devDependencies?: object;
}

const SIGNS: [Runner, RegExp][] = [
  ["vitest", /\bvitest\b/],
  ["jest", /\b(jest|react-scripts)\b/],
  ["node:test", /\s--test\b/],
];

/** By the nearest package.json that tells: its test script, or else its dependencies. */
export function runnerFor(folder: string): Runner {
  const clues = manifestsAbove(folder).flatMap(({ scripts, dependencies, devDependencies }) => [
    scripts?.test ?? "",
    Object.keys({ ...dependencies, ...devDependencies })
      .filter((name) => !name.includes("/"))
      .join(" "),
  ]);
  return clues.flatMap((clue) => SIGNS.filter(([, sign]) => sign.test(clue)))[0]?.[0] ?? "vitest";
}

/** vitest reads TypeScript by itself. The others do so only in a project that is written in it. */
export function defaultTestName(runner: Runner, audited: string): string {
  return runner === "vitest" || /\.[cm]?tsx?$/.test(audited)
    ? "examples.test.ts"
    : "examples.test.js";
}

export function styleOf(path: string, runner: Runner): TestStyle {
  const isCommon =
    /\.c[jt]s$/.test(path) ||
    (/\.jsx?$/.test(path) && manifestsAbove(dirname(path))[0]?.type !== "module");
  return {
    runner,
    usesRequire: isCommon && runner !== "vitest",
    isTypeScript: /\.[cm]?tsx?$/.test(path),
  };
}

function manifestsAbove(folder: string): Manifest[] {
  const rest = dirname(folder) === folder ? [] : manifestsAbove(dirname(folder));
  const path = join(folder, "package.json");
  try {
    return existsSync(path)
      ? [{ ...(JSON.parse(readFileSync(path, "utf8")) as Manifest) }, ...rest]
      : rest;
  } catch {
    return rest;
  }
}
