// Counts how often each `return` and `throw` of the user's code is reached, by V8's block coverage.
import { type Profiler, Session } from "node:inspector";
import type { Node } from "@babel/types";
import { portable } from "../../files/paths.ts";
import type { CompiledScript } from "../../load/source-map.ts";
import { treeOf, walk } from "../../load/syntax.mjs";

export interface SourceLine {
  file: string;
  line: number;
  text: string;
  /** The `if` that leads there, where it starts on an earlier line. */
  before?: string[];
}

export interface Exit {
  /** The same object for the same statement. */
  source: SourceLine;
  count: number;
  /** An `if` with a comparison of its own leads there, and not just the result of a helper. */
  isCompared: boolean;
  /** Nothing but the end of its function leads there. */
  isLast: boolean;
}

/** Does some work, and tells which blocks it ran, and how often. */
export type Counter = (work: () => void) => Profiler.ScriptCoverage[];

type Site = Omit<Exit, "count"> & { offset: number };

const MOST_LINES_BEFORE = 6;
const LONGEST_LINE = 400;

/** Only code that is compiled after this call is counted. All code is slower until `stop`. */
export function startCoverage(): { count: Counter; stop(): void } {
  const session = new Session();
  session.connect();
  session.post("Profiler.enable");
  session.post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  const take = (): Profiler.ScriptCoverage[] => {
    let scripts: Profiler.ScriptCoverage[] = [];
    // In its own thread, a session answers at once.
    session.post("Profiler.takePreciseCoverage", (_, { result }) => (scripts = result));
    return scripts;
  };
  return {
    count: (work) => (take(), work(), take()),
    stop: () => (session.post("Profiler.stopPreciseCoverage"), session.disconnect()),
  };
}

/** Gives a function that does some work, and tells by which statements the user's code left. */
export function exitCounter(
  count: Counter,
  parts: CompiledScript[],
  sources: ReadonlyMap<string, string>,
): (work: () => void) => Exit[] {
  let sites: Map<string, Site[]> | undefined;
  return (work) => {
    const known = (sites ??= new Map(parts.map((part) => [part.url, sitesIn(part, sources)])));
    return count(work).flatMap((script) =>
      (known.get(script.url) ?? []).map((site) => ({
        ...site,
        count: countAt(site.offset, script),
      })),
    );
  };
}

/** Ranges nest, and the innermost one counts. */
function countAt(offset: number, { functions }: Profiler.ScriptCoverage): number {
  const around = functions
    .flatMap(({ ranges }) => ranges)
    .filter(({ startOffset, endOffset }) => startOffset <= offset && offset < endOffset);
  const length = ({ startOffset, endOffset }: Profiler.CoverageRange): number =>
    endOffset - startOffset;
  return around.sort((first, second) => length(first) - length(second))[0]?.count ?? 0;
}

/** V8 counts from the end of the last branch before a statement, but may end that range too soon. */
function countedAt(statement: Node, parent: Node): number {
  if (parent.type !== "BlockStatement") return statement.start!;
  const isBranch = ({ type, end }: Node): boolean =>
    end! <= statement.start! && /^(If|For|While|DoWhile|Switch|Try)/.test(type);
  return parent.body.findLast(isBranch)?.end ?? statement.start!;
}

function sitesIn(part: CompiledScript, sources: ReadonlyMap<string, string>): Site[] {
  const [sites, tree] = [[] as Site[], treeOf(part.code)];
  const linesOf = new Map([...sources].map(([file, text]) => [file, text.split(/\r\n|\r|\n/)]));
  const placeOf = ({ loc }: Node) => part.placeOf(loc!.start.line, loc!.start.column);
  if (!tree) return [];
  walk(tree, (node, ancestors) => {
    const place = /^(Return|Throw)Statement$/.test(node.type) && placeOf(node);
    if (!place) return;
    const { file, line } = place;
    const outer = ancestors.findLast(({ type }) => type !== "BlockStatement")!;
    const guard = outer.type === "IfStatement" ? outer : undefined;
    const first = (guard && placeOf(guard)?.line) ?? line;
    const before = linesOf
      .get(file)!
      .slice(first - 1, line)
      .map((each) => each.slice(0, LONGEST_LINE).trim());
    const source: SourceLine = { file: portable(file), line, text: before.pop() ?? "" };
    if (before.length > 0 && before.length <= MOST_LINES_BEFORE) source.before = before;
    const isCompared = !!guard && /[<>]/.test(part.code.slice(guard.test.start!, guard.test.end!));
    const [offset, isLast] = [countedAt(node, ancestors.at(-1)!), "params" in outer];
    // The only way out of a function tells nothing.
    if (!isLast || offset !== node.start) sites.push({ offset, source, isCompared, isLast });
  });
  return sites;
}
