// Where a generated test goes, which runner it is written for, and how the user can run it.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { up } from "empathic/walk";
import { readText } from "../../files/files.ts";
import { typed } from "../../files/paths.ts";

export type Runner = "vitest" | "jest" | "node";

export interface TestPlan {
  path: string;
  runner: Runner;
  /** What runs it. */
  command: string;
}

interface Manifest {
  scripts?: { test?: string };
  dependencies?: object;
  devDependencies?: object;
}

/** No runner takes this name for a test's, and the wildcards of a tsconfig.json skip what starts with a dot. */
const BESIDE_THE_REPORT = ".examples.mjs";

export function planIn(folder: string): TestPlan {
  const path = resolve(folder, BESIDE_THE_REPORT);
  return { path, runner: "node", command: `node ${typed(path)}` };
}

/** For the file that `--test` names. */
export function planAt(path: string): TestPlan {
  const runner = up(dirname(path)).map(runnerIn).find(Boolean) ?? "node";
  const node = /\.[cm]?ts$/.test(path) ? "npx tsx" : "node";
  const start = { vitest: "npx vitest run", jest: "npx jest", node: `${node} --test` }[runner];
  return { path, runner, command: `${start} ${typed(path)}` };
}

/** The runner that a folder's package.json names: in its test script, or else among its dependencies. */
function runnerIn(folder: string): Runner | undefined {
  const path = join(folder, "package.json");
  if (!existsSync(path)) return undefined;
  const { scripts, dependencies, devDependencies } = JSON.parse(readText(path)) as Manifest;
  const words = [
    ...String(scripts?.test).split(/[\s/]/),
    ...Object.keys({ ...dependencies, ...devDependencies }),
  ];
  const runners: Record<string, Runner> = {
    vitest: "vitest",
    jest: "jest",
    "react-scripts": "jest",
    "--test": "node",
  };
  return runners[words.find((word) => Object.hasOwn(runners, word)) ?? ""];
}
