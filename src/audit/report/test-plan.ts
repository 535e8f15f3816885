// Where a generated test goes, which runner it is written for, and how the user can run it.
import { readdirSync } from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { createFilesMatcher, parseTsconfig } from "get-tsconfig";
import { shown } from "../../files/files.ts";
import { type Project, finds, foldersAbove, isModule, projectAt, takes } from "./test-runner.ts";

export interface TestPlan {
  path: string;
  /** The project's own, unless that would not run the file. */
  project: Project;
  /** Whether the file may use `import`, and not `require`. */
  isModule: boolean;
  /** How to run it, in a sentence or two. */
  advice: string;
}

export const TYPESCRIPT = /\.[cm]?tsx?$/;
const UNTIL = "until the fault is mended";

/** For the file that `--test` names. */
export function planAt(path: string): TestPlan {
  const project = projectAt(dirname(path));
  return planOf(path, takes(project, path) ? project : forNode(project));
}

/** For the file beside the report. It gets a name that the project's build passes over. */
export function planIn(folder: string, audited: string): TestPlan {
  const project = projectAt(resolve("."));
  const isTaken = takes(project, resolve(folder, "examples.test.js")) === true;
  const mayBeTypeScript =
    project.runner === "vitest" || (TYPESCRIPT.test(audited) && compiles(project, audited));
  // No runner's usual patterns match ".test.node.js", so none trips over a test that is not its own.
  const name = isTaken ? "examples.test.js" : "examples.test.node.js";
  // Even with allowJs, the wildcards of a tsconfig.json skip a name that starts with a dot.
  const names = [...(isTaken && mayBeTypeScript ? ["examples.test.ts"] : []), name];
  const path = names.map((each) => resolve(folder, each)).find((each) => !isBuilt(each));
  return planOf(path ?? resolve(folder, `.${name}`), isTaken ? project : forNode(project));
}

/** Whether jest's settings name a compiler for that file. */
export function compiles({ runner, settings }: Project, file: string): boolean {
  if (runner !== "jest" || !/\.[jt]s$/.test(file)) return false;
  const compiler = TYPESCRIPT.test(file) ? /ts-jest|preset-typescript/ : /preset-env/;
  return compiler.test(settings) || settings.includes("@swc/jest");
}

/** Without Node's flag, jest reads every file as CommonJS. */
export function hasModuleFlag({ script }: Project): boolean {
  return script.includes("--experimental-vm-modules");
}

export function usesTsx({ script }: Project): boolean {
  return /\btsx\s/.test(script);
}

function forNode(project: Project): Project {
  return { ...project, runner: "node:test", script: "" };
}

function planOf(path: string, project: Project): TestPlan {
  const byRunner = {
    vitest: true,
    jest: TYPESCRIPT.test(path)
      ? compiles(project, path)
      : isModule(path) && hasModuleFlag(project),
    "node:test": isModule(path),
  };
  return { path, project, isModule: byRunner[project.runner], advice: adviceOn(path, project) };
}

function adviceOn(path: string, project: Project): string {
  const { runner } = project;
  if (finds(project, path))
    return `${runner} will find that file, and fail ${UNTIL} or the file deleted.`;
  const proviso =
    takes(project, path) === "maybe" ? `, provided that ${runner}'s settings include it` : "";
  return `It fails ${UNTIL}. This runs it${proviso}:\n  ${commandFor(path, project)}`;
}

function commandFor(path: string, project: Project): string {
  const { runner, root } = project;
  const node = /\.[cm]?js$/.test(path) && !usesTsx(project) ? "node" : "npx tsx";
  if (runner === "node:test") return `${node} --test ${quoted(shown(path))}`;
  const flag = hasModuleFlag(project) ? "--node-options=--experimental-vm-modules " : "";
  const start = runner === "vitest" ? "npx vitest run" : `npx ${flag}jest --runTestsByPath`;
  const move = root === resolve(".") ? "" : `cd ${quoted(shown(root))} && `;
  return `${move}${start} ${quoted(relative(root, path))}`;
}

function quoted(path: string): string {
  const word = path.replaceAll(sep, "/");
  if (/^[\w./:-]+$/.test(word)) return word;
  return process.platform === "win32" ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** Whether a tsconfig.json above the file takes it in. tsc does so even if git ignores it. */
function isBuilt(file: string): boolean {
  return foldersAbove(dirname(file))
    .flatMap(tsconfigsIn)
    .some((path) => {
      try {
        return createFilesMatcher({ path, config: parseTsconfig(path) })(file) !== undefined;
      } catch {
        // A damaged one might take anything.
        return true;
      }
    });
}

function tsconfigsIn(folder: string): string[] {
  try {
    const names = readdirSync(folder).filter((name) => /^tsconfig(\..+)?\.json$/.test(name));
    return names.map((name) => join(folder, name));
  } catch {
    return [];
  }
}
