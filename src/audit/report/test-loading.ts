// How a generated test gets at the user's code: by itself where it can, or else through sweptlab.
import { spawnSync } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { readText } from "../../files/files.ts";
import { standInScript } from "../../judge/detector-code.ts";
import type { DetectorSource } from "../../load/detector.ts";
import { outlineOf } from "../../load/outline.ts";
import type { Origin } from "../../load/run-detector.ts";
import { kindOf, treeOf } from "../../load/syntax.mjs";
import { TYPESCRIPT, type TestPlan, compiles, hasModuleFlag, usesTsx } from "./test-plan.ts";
import { foldersAbove, installedAt, isModule } from "./test-runner.ts";

/** The names that a call uses, and where each comes from. */
export type Used = (readonly [name: string, origin: Origin])[];

const HELPER = fileURLToPath(new URL("../test-helper.mjs", import.meta.url));
const PACKAGE = join(HELPER, "../../..");
/** A file that takes longer to load, or that keeps its process alive, would hold up a test too. */
const TRIAL_MILLISECONDS = 3000;
export const HELPER_MILLISECONDS = 30_000;

const text = JSON.stringify;

/** One of Node's own modules. For jest, in a form that serves in both of its modes. */
export function builtIn(binding: string, name: string, plan: TestPlan): string {
  if (plan.project.runner === "jest")
    return `const ${binding} = process.getBuiltinModule(${text(name)});`;
  return plan.isModule
    ? `import ${binding} from ${text(name)};`
    : `const ${binding} = require(${text(name)});`;
}

/** Lines that define `scope`, with the names that the call uses, unless the runner may fail to load them. */
export function ownLoading(
  used: Used,
  source: DetectorSource,
  plan: TestPlan,
): string[] | undefined {
  const { file, scriptsBefore = [] } = source;
  const { isScript, expectsPage } = outlineOf(readText(file), file);
  if (isScript) return scriptLoading(used, [...scriptsBefore, file], plan);
  if (expectsPage || scriptsBefore.length > 0) return undefined;

  const files = [...new Set(used.flatMap(([, origin]) => ("from" in origin ? origin.from : [])))];
  const nameOf = (from: string): string => `source${files.indexOf(from) || ""}`;
  const imports = files.map((from) => importOf(nameOf(from), from, plan));
  const fields = used.map(([name, origin]) => {
    if (origin.as === "copy") {
      const { code } = transformSync(origin.source, { loader: "ts" });
      return `  // A copy, since the file does not export it.\n  ${name}: ${code.trim()},`;
    }
    if (!("from" in origin)) return undefined;
    const [module, exported = name] = [nameOf(origin.from), origin.exported];
    // Runners differ on whether a CommonJS file's exports come as its default export.
    const value = {
      default: `${module}.default ?? ${module}`,
      whole: `{ ...${module}.default, ...${module} }`,
      named: `${module}[${text(exported)}] ?? ${module}.default[${text(exported)}]`,
    }[origin.as];
    return `  ${name}: ${value},`;
  });
  const lines = [...imports, "\nconst scope = {", ...fields, "};"];
  return lines.every((line) => line !== undefined) ? lines : undefined;
}

function importOf(name: string, from: string, plan: TestPlan): string | undefined {
  const specifier = isAbsolute(from) ? near(from, plan) : from;
  const syntax = isAbsolute(from) ? syntaxFor(from, plan) : plan.isModule ? "import" : "require";
  // To `import`, a path is a URL.
  if (syntax === "import")
    return `import * as ${name} from ${text(specifier.replace(/[#?%]/g, encodeURIComponent))};`;
  return syntax && `const ${name} = require(${text(specifier)});`;
}

/** Undefined if the runner may not be able to load the file. */
function syntaxFor(file: string, plan: TestPlan): "import" | "require" | undefined {
  const { project, path } = plan;
  const usual = plan.isModule ? "import" : "require";
  if (project.runner === "node:test")
    return usesTsx(project) || loadsInNode(file, usual) ? usual : undefined;
  if (usual === "import" && /[#?%]/.test(project.runner === "jest" ? near(file, plan) : file))
    return undefined;
  const source = readText(file);
  const isCommon = kindOf(treeOf(source, file)!) === "commonjs";
  if (project.runner === "vitest") {
    // It would import CommonJS in strict mode, but gives every test a `require` too.
    if (!isCommon) return "import";
    return loadsInNode(file, "require") ? "require" : undefined;
  }
  // In a folder of modules, jest may get its flag from the environment, so its mode is unknown.
  if (isModule(path) && !plan.isModule) return undefined;
  const isCompiled = compiles(project, file) && !hasModuleFlag(project);
  if (isCompiled) return /import\.meta|\bawait\b/.test(source) ? undefined : usual;
  // Unlike Node, jest cannot require a module, and tells one by its name and folder alone.
  const isPlain = usual === "import" ? isModule(path) && isModule(file) !== isCommon : isCommon;
  return isPlain && loadsInNode(file, usual, "--no-experimental-require-module")
    ? usual
    : undefined;
}

/** Found by trial, since a file may import anything. TypeScript counts as no, as it does on Node 20. */
function loadsInNode(file: string, syntax: "import" | "require", ...flags: string[]): boolean {
  if (TYPESCRIPT.test(file)) return false;
  const code = `${syntax}(${text(syntax === "import" ? pathToFileURL(file).href : file)})`;
  // Read from standard input, and not given with -e, which would make Node's modules global.
  const options = { input: code, timeout: TRIAL_MILLISECONDS, killSignal: "SIGKILL" } as const;
  const stdio = ["pipe", "ignore", "ignore"] as const;
  return spawnSync(process.execPath, flags, { ...options, stdio: [...stdio] }).status === 0;
}

function scriptLoading(used: Used, scripts: string[], plan: TestPlan): string[] | undefined {
  // No runner compiles a file that is read as text.
  if (!scripts.every((file) => /\.[cm]?js$/.test(file) && !/\brequire\(/.test(readText(file))))
    return undefined;
  return [
    builtIn("{ readFileSync }", "node:fs", plan),
    builtIn("{ Script, createContext, runInContext }", "node:vm", plan),
    ...locating(plan),
    `
// A page's scripts are run with stand-ins for the page, as far as they get.
const page = createContext({ console });
runInContext(\`${standInScript("all")}\`, page);
for (const script of ${text(scripts.map((script) => near(script, plan)))}) {
  const code = new Script(readFileSync(beside(script), "utf8"), { filename: script });
  try {
    code.runInContext(page);
  } catch {}
}
const scope = runInContext(${text(`({ ${used.map(([name]) => name).join(", ")} })`)}, page);`,
  ];
}

/** Lines that define `ask`, which has sweptlab load the code as the audit did. */
export function helperLoading(source: DetectorSource, plan: TestPlan): string[] {
  const files = [...(source.scriptsBefore ?? []), source.file].map((file) => near(file, plan));
  const helper = join(ownInstall(plan) ?? PACKAGE, relative(PACKAGE, HELPER));
  return [
    builtIn("{ execFileSync }", "node:child_process", plan),
    builtIn("{ deserialize, serialize }", "node:v8", plan),
    ...locating(plan),
    `
/** The runner may not be able to load your code as it stands, so sweptlab does, afresh for each test. */
function ask(examples) {
  const files = ${text(files)}.map(beside);
  const input = serialize({ files, call, examples });
  const options = { input, encoding: "utf8", maxBuffer: Infinity, timeout: ${HELPER_MILLISECONDS} };
  const printed = execFileSync(process.execPath, [beside(${text(near(helper, plan))})], options);
  return deserialize(Buffer.from(printed.split("\\n").at(-1), "base64"));
}`,
  ];
}

/** Where the test's own project has this very copy of sweptlab, if it does. */
export function ownInstall({ path }: TestPlan): string | undefined {
  const installed = installedAt(dirname(path), "sweptlab");
  return installed && realpathSync(installed) === PACKAGE ? installed : undefined;
}

function locating(plan: TestPlan): string[] {
  const folder =
    plan.project.runner === "jest"
      ? 'expect.getState().testPath, ".."'
      : plan.isModule && plan.project.runner === "node:test"
        ? "import.meta.dirname"
        : "__dirname";
  return [
    builtIn("{ resolve }", "node:path", plan),
    `\nconst beside = (path) => resolve(${folder}, path);`,
  ];
}

/** The path from the test to a file. On another drive, that is its whole path. */
function near(file: string, { path }: TestPlan): string {
  // Imports start from the real folder, whatever links lead to it.
  const existing = foldersAbove(dirname(path)).find((each) => existsSync(each))!;
  const folder = join(realpathSync(existing), relative(existing, dirname(path)));
  const way = relative(folder, file).replaceAll(sep, "/");
  return way.startsWith("../") || isAbsolute(way) ? way : `./${way}`;
}
