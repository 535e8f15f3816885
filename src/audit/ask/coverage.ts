// Counts how often each `return` and `throw` of the user's code is reached, by V8's block coverage.
import { readFileSync } from "node:fs";
import { type Profiler, Session } from "node:inspector";
import { fileURLToPath } from "node:url";

import { TraceMap, originalPositionFor } from "@jridgewell/trace-mapping";
import { type AnyNode, type Node, parse } from "acorn";
import { ancestor } from "acorn-walk";
import { shown } from "../../files/files.ts";

export interface Source {
  file: string;
  line: number;
  text: string;
  /** The `if` that leads there, where it starts on an earlier line. */
  before?: string[];
}

export interface Exit {
  /** The same object for the same statement. */
  source: Source;
  count: number;
  /** An `if` with a comparison of its own leads there, and not just the result of a helper. */
  isCompared: boolean;
  /** Nothing but the end of its function leads there. */
  isLast: boolean;
}

type Site = Omit<Exit, "count"> & { offset: number };

const OUR_CODE = fileURLToPath(new URL("../..", import.meta.url));
const MOST_LINES_BEFORE = 6;
const LONGEST_LINE = 400;

/** Only code that is compiled after this call is counted.  */
export function startCoverage(): (work: () => void) => Exit[] {
  const session = new Session();
  session.connect();
  // In its own thread, a session answers at once.
  const post = <Reply>(method: string, params: object = {}): Reply => {
    let reply: unknown;
    session.post(method, params, (_, value) => (reply = value));
    return reply as Reply;
  };
  post("Profiler.enable");
  post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  const take = () =>
    post<{ result: Profiler.ScriptCoverage[] }>("Profiler.takePreciseCoverage").result;

  const known = new Map<string, Site[]>();
  const sitesOf = ({ scriptId, url }: Profiler.ScriptCoverage): Site[] => {
    const file = fileOf(url);
    if (!file) return [];
    if (!known.has(scriptId)) {
      // It stays on: turning it off would end the counting of blocks.
      post("Debugger.enable");
      post("Debugger.setSkipAllPauses", { skip: true });
      const { scriptSource } = post<{ scriptSource: string }>("Debugger.getScriptSource", {
        scriptId,
      });

      known.set(scriptId, sitesIn(scriptSource, file));
    }
    return known.get(scriptId)!;
  };

  return (work) => {
    take();
    work();
    return take().flatMap((script) =>
      sitesOf(script).map((site) => ({ ...site, count: countAt(site.offset, script) })),
    );
  };
}

/** The user's own file behind a script. tsx gives some CommonJS files a data URL that ends in their path. */
function fileOf(url: string): string | undefined {
  const path = /^data:.*\?filePath=([^?]*)$/.exec(url)?.[1];
  const file = path ? decodeURIComponent(path) : url.startsWith("file:") ? fileURLToPath(url) : "";
  return file === "" || file.startsWith(OUR_CODE) || /\bnode_modules\b/.test(file)
    ? undefined
    : file;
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
function countedAt(statement: Node, parent: AnyNode): number {
  if (parent.type !== "BlockStatement") return statement.start;
  const isBranch = ({ type, end }: Node): boolean =>
    end <= statement.start && /^(If|For|While|DoWhile|Switch|Try)/.test(type);
  return parent.body.findLast(isBranch)?.end ?? statement.start;
}

function sitesIn(code: string, file: string): Site[] {
  // The loader may have added imports after it.
  const inline = /sourceMappingURL=data:[^,]*,(\S+)\s*(\nimport .*)*$/.exec(code)?.[1];
  const map = inline && new TraceMap(Buffer.from(inline, "base64").toString());
  const lineOf = ({ loc }: Node): number | null =>
    map ? originalPositionFor(map, loc!.start).line : loc!.start.line;
  const sites: Site[] = [];
  try {
    const lines = readFileSync(file, "utf8")
      .split(/\r?\n/)
      .map((line) => line.slice(0, LONGEST_LINE));
    const visit = (node: Node, _: unknown, path: AnyNode[]): void => {
      const line = lineOf(node);
      if (line === null) return;
      const outer = path.slice(0, -1).findLast(({ type }) => type !== "BlockStatement")!;
      const guard = outer.type === "IfStatement" ? outer : undefined;
      const first = (guard && lineOf(guard)) ?? line;
      const source: Source = { file: shown(file), line, text: lines[line - 1]!.trim() };
      if (first < line && line - first <= MOST_LINES_BEFORE)
        source.before = lines.slice(first - 1, line - 1).map((each) => each.trim());
      const isCompared = !!guard && /[<>]/.test(code.slice(guard.test.start, guard.test.end));
      const [offset, isLast] = [countedAt(node, path.at(-2)!), "params" in outer];
      // The only way out of a function tells nothing.
      if (!isLast || offset !== node.start) sites.push({ offset, source, isCompared, isLast });
    };
    const lenient = {
      allowImportExportEverywhere: true,
      allowReturnOutsideFunction: true,
      allowAwaitOutsideFunction: true,
    };
    ancestor(parse(code, { ecmaVersion: "latest", locations: true, ...lenient }), {
      ReturnStatement: visit,
      ThrowStatement: visit,
    });
  } catch {
    // Newer syntax than the parser knows, or a file that has gone: then no line is named.
  }
  return sites;
}
