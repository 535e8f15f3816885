// Turns a notebook's source into a script for the worker. Every line keeps its number.
import { LINE_END } from "../../report/cells.ts";
import { type Modules, exportProblem, moduleOf, noModule } from "./modules.ts";
import type { CurrentCell, Run } from "./protocol.ts";
import { SourceError, lineAt, toCommonJs } from "./transform.ts";

/** What sucrase makes of an import statement. The names that it imports become fields of `holder`. */
const COMPILED_IMPORT =
  /(?:var (?<holder>_\S+) = )?require\('(?<specifier>[^']+)'\);(?: var \S+ = _interopRequire\w+\(\k<holder>\);)*/g;

/** As under Node (see load/interop.mjs), `import.meta.env` is empty only where reading it would throw. */
const ENV_READ =
  /(?<!["'`])import\.meta\.env(?=[.[])|(?<=\}\s*=\s*)import\.meta\.env(?=\s*[;,\n])/g;

/** The script is a module, for the sake of top-level await. It needs the globals `require`, `exports` and `sweptlabCell`. */
export function compile({ source, cells, fileName, assignsFields }: Run, modules: Modules): string {
  const lines = withoutShebang(source).split(LINE_END);
  const marked = [...lines];
  for (const cell of cells.filter(({ isWhole }) => isWhole)) {
    if (cell.text !== cell.written) checkAlone(cell, fileName, modules);
    // Firefox's stacks end at an await, so each cell says when it starts.
    marked[cell.firstLine - 1] = `;sweptlabCell(${cell.id});${lines[cell.firstLine - 1]}`;
  }
  const code = toCommonJs(marked.join("\n"), {
    fileName,
    firstLine: 1,
    keepUnusedImports: false,
    assignsFields,
  });

  // An import takes effect before any code, wherever it stands. So each moves to the start.
  let start = `Object.assign(import.meta, { url: ${JSON.stringify(`file:///${fileName}`)} });`;
  let rest = code.replace(ENV_READ, "(import.meta.env ?? {})");
  for (const { 0: statement, groups } of code.matchAll(COMPILED_IMPORT)) {
    const { holder, specifier } = groups!;
    const module = moduleOf(modules, specifier!);
    if (!holder || !module) continue;
    // As constants, the imports cost nothing in a sweep's loop.
    start += statement.replace(/(?<=^|; )var /g, "const ");
    rest = rest.replace(statement, ";");
    const uses = new RegExp(String.raw`(?<![\w$.])${holder}\.([\p{ID_Continue}$]+)`, "gu");
    for (const { 1: name, index } of code.matchAll(uses)) {
      const problem = exportProblem(specifier!, name!, module);
      if (problem)
        throw new SourceError(problem, lineOfImport(name!, lines, code) ?? lineAt(code, index));
    }
  }
  return start + rest;
}

/** Read alone, a cell with a brace left open gets the blame itself, and not the end of the file. */
function checkAlone(cell: CurrentCell, fileName: string, modules: Modules): void {
  const { text, written, firstLine } = cell;
  // Sucrase fails on an imported name as the very first token.
  const alone = `;${withoutShebang(text)}`;
  const code = toCommonJs(alone, { fileName, firstLine, keepUnusedImports: true });
  for (const { groups, index } of code.matchAll(COMPILED_IMPORT)) {
    const specifier = groups!.specifier!;
    // The author's own import may be for types alone.
    const isAuthors = [`"${specifier}"`, `'${specifier}'`].some((each) => written.includes(each));
    if (!isAuthors && !moduleOf(modules, specifier))
      throw new SourceError(noModule(specifier, modules), firstLine - 1 + lineAt(code, index));
  }
}

function withoutShebang(text: string): string {
  return text.replace(/^#!/, "//");
}

/** The line that imports a name is the first from which compiling has removed it. */
function lineOfImport(name: string, lines: string[], code: string): number | undefined {
  const compiled = code.split("\n");
  const has = (line: string): boolean => line.split(/[^\p{ID_Continue}$]/u).includes(name);
  return lines.findIndex((line, at) => has(line) && !has(compiled[at] ?? "")) + 1 || undefined;
}
