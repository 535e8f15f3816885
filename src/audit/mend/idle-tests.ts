// A patch may leave no test that always comes out the same, such as `Math.abs(x) >= 0`.
import type { Node } from "@babel/types";
import { detectorOf } from "../../judge/call.ts";
import type { Example } from "../../shapes/case.ts";
import { bundleDetector } from "../../load/detector.ts";
import { runDetector } from "../../load/run-detector.ts";
import { nodesIn, treeOf } from "../../load/syntax.mjs";
import { Guard } from "../../process/guard.ts";
import { type Edit, type Splice, altered, splicesOf } from "./edits/splice.ts";
import type { CodeUnderAudit } from "./switchboard.ts";

const COMPARISONS = ["<", "<=", ">", ">=", "==", "===", "!=", "!=="];

/**
 * It looks at the comparisons that the edits write or change, and at those that used to choose both
 * sides of a `?`. The switchboard finds the statements that others lose.
 */
export async function leavesIdleTest(
  code: CodeUnderAudit,
  edits: Edit[],
  examples: Example[],
): Promise<boolean> {
  const texts = altered(code.sources, splicesOf(edits));
  const originals = new Map([...texts.keys()].map((file) => [file, code.sources.get(file)!]));
  const before = await outcomesIn(originals, code, examples);
  return [...(await outcomesIn(texts, code, examples))].some(([test, { seen, chooses }]) => {
    const old = before.get(test);
    return seen.size < 2 && (!old || (chooses && old.seen.size === 2));
  });
}

/** For each comparison in those texts, by its file and its code: how it came out. */
async function outcomesIn(
  texts: Map<string, string>,
  { source, call }: CodeUnderAudit,
  examples: Example[],
): Promise<Map<string, { seen: Set<boolean>; chooses: boolean }>> {
  const tests = [...texts].flatMap(([file, text]) => comparisonsIn(file, text));
  const keys = tests.map(({ file, text }) => `${file} ${text}`);
  const outcomes = new Map(
    tests.map(({ chooses }, at) => [keys[at]!, { seen: new Set<boolean>(), chooses }]),
  );
  const notes = tests.flatMap(({ file, start, end }, at): Splice[] => [
    { file, start, end: start, text: ` sweptlabNote(${at}, ` },
    { file, start: end, end, text: ")" },
  ]);
  function sweptlabNote(at: number, outcome: boolean): boolean {
    outcomes.get(keys[at]!)!.seen.add(outcome);
    return outcome;
  }
  const detector = await bundleDetector({
    ...source,
    altered: new Map([...texts, ...altered(texts, notes)]),
  });
  const { scope } = await runDetector(detector, { globals: { sweptlabNote } });
  new Guard().map(examples, detectorOf(call, scope));
  return outcomes;
}

function comparisonsIn(file: string, text: string): (Splice & { chooses: boolean })[] {
  const tree = treeOf(text, file);
  const find = (test: (node: Node) => boolean): Node[] => (tree ? nodesIn(tree, test) : []);
  const choosers = new Set<Node | false>(
    find(() => true).map((node) => node.type === "ConditionalExpression" && node.test),
  );
  return find(
    (node) => node.type === "BinaryExpression" && COMPARISONS.includes(node.operator),
  ).map((node) => {
    const [start, end] = [node.start!, node.end!];
    return { file, start, end, text: text.slice(start, end), chooses: choosers.has(node) };
  });
}
