// A patch may leave no comparison that always comes out the same, such as `Math.abs(x) >= 0`.
import type { Node } from "@babel/types";
import { detectorOf } from "../../judge/call.ts";
import type { Example } from "../../judge/case.ts";
import { bundleDetector } from "../../load/detector.ts";
import { runDetector } from "../../load/run-detector.ts";
import { nodesIn, treeOf } from "../../load/syntax.mjs";
import { Guard } from "../../process/guard.ts";
import { type Edit, type Splice, altered, splicesOf } from "./edits/splice.ts";
import type { Patient } from "./switchboard.ts";

const COMPARISONS = ["<", "<=", ">", ">=", "==", "===", "!=", "!=="];

/** It looks at the comparisons that the edits write or change. The switchboard finds the branches that others lose. */
export async function leavesIdleTest(
  { source, sources, call }: Patient,
  edits: Edit[],
  examples: Example[],
): Promise<boolean> {
  const texts = altered(sources, splicesOf(edits));
  const fresh = [...texts].flatMap(([file, text]) => {
    const old = new Set(comparisonsIn(file, sources.get(file)!).map((each) => each.text));
    return comparisonsIn(file, text).filter((each) => !old.has(each.text));
  });
  if (fresh.length === 0) return false;
  const notes = fresh.flatMap(({ file, start, end }, at): Splice[] => [
    { file, start, end: start, text: `sweptlabNote(${at}, ` },
    { file, start: end, end, text: ")" },
  ]);
  const outcomes = fresh.map(() => new Set<boolean>());
  const sweptlabNote = (at: number, outcome: boolean): boolean => (
    outcomes[at]!.add(outcome),
    outcome
  );
  const detector = await bundleDetector({
    ...source,
    altered: new Map([...texts, ...altered(texts, notes)]),
  });
  const { scope } = await runDetector(detector, { globals: { sweptlabNote } });
  new Guard().map(examples, detectorOf(call, scope));
  return outcomes.some(({ size }) => size < 2);
}

function comparisonsIn(file: string, text: string): Splice[] {
  const isComparison = (node: Node): boolean =>
    node.type === "BinaryExpression" && COMPARISONS.includes(node.operator);
  const tree = treeOf(text, file);
  return (tree ? nodesIn(tree, isComparison) : []).map(({ start, end }) => ({
    file,
    start: start!,
    end: end!,
    text: text.slice(start!, end!),
  }));
}
