// An edit may pass by making nonsense: an array less a number is NaN, and that switches a branch off.
import type { Node } from "@babel/types";
import { detectorOf } from "../../judge/call.ts";
import type { Example } from "../../shapes/case.ts";
import { bundleDetector } from "../../load/detector.ts";
import { runDetector } from "../../load/run-detector.ts";
import { nodesIn, treeOf } from "../../load/syntax.mjs";
import { Guard } from "../../process/guard.ts";
import { type Site, isGap, isValue } from "./edits/sites.ts";
import { type Edit, type Splice, altered, spliced } from "./edits/splice.ts";
import type { CodeUnderAudit } from "./switchboard.ts";

/** Whether an edited expression gives NaN, nothing or another type, where the old one gave a sound value. */
export async function makesOddValue(
  { source, sources, call }: CodeUnderAudit,
  edits: Edit[],
  examples: Example[],
): Promise<boolean> {
  const all = edits.flatMap(({ tried }) => tried).filter(({ site }) => !isGap(site));
  let isOdd = false;
  function sweptlabCompare(now: unknown, old: () => unknown): unknown {
    try {
      isOdd ||= isOddAfter(old(), now);
    } catch {
      // The old expression threw, so any value is better.
    }
    return now;
  }
  // One at a time, since their expressions may hold one another.
  for (const edit of edits) {
    const sites = new Set(edit.tried.map(({ site }) => site).filter((site) => !isGap(site)));
    const watches = [...sites].flatMap((site) => watchAt(site, edit, all) ?? []);
    if (watches.length === 0) continue;
    const isApart = (splice: Splice): boolean =>
      watches.every(
        ({ file, start, end }) =>
          splice.file !== file || splice.end <= start || splice.start >= end,
      ) && !edit.tried.some((each) => each === splice);
    const texts = altered(sources, [...watches, ...all.filter(isApart)]);
    if ([...texts].some(([file, text]) => !treeOf(text, file))) continue;
    const detector = await bundleDetector({ ...source, altered: texts });
    const { scope } = await runDetector(detector, { globals: { sweptlabCompare } });
    new Guard().map(examples, detectorOf(call, scope));
  }
  return isOdd;
}

/** Puts the new and the old text side by side, in the smallest expression that holds the edit. */
function watchAt(site: Site, edit: Edit, all: Splice[]): Splice | undefined {
  const { text, path: file } = site.file;
  const own = edit.tried.filter((each) => each.site === site);
  const holds = ({ start, end }: Pick<Node, "start" | "end">, splice: Splice): boolean =>
    splice.file === file && start! <= splice.start && splice.end <= end!;
  const isRead = (node: Node, around: readonly Node[]): boolean =>
    around.length === 0 ||
    (isValue(node, around) && Reflect.get(around.at(-1)!, "callee") !== node);
  const versions = nodesIn(site.node, isRead)
    .filter((node) => own.every((splice) => holds(node, splice)))
    .map((node) => {
      const [start, end] = [node.start!, node.end!];
      return {
        start,
        end,
        now: spliced(
          text,
          all.filter((each) => holds(node, each)),
          start,
          end,
        ),
      };
    });
  const { start, end, now } = versions.findLast((each) => treeOf(`(${each.now}\n)`, file)) ?? {};
  if (now === undefined) return undefined;
  return {
    file,
    start: start!,
    end: end!,
    text: `sweptlabCompare((${now}), () => (${text.slice(start, end)}))`,
  };
}

/** Null and the booleans may stand in for anything, as a way to say no. */
function isOddAfter(old: unknown, now: unknown): boolean {
  if (old === undefined || Number.isNaN(old)) return false;
  if (now === undefined || Number.isNaN(now)) return true;
  const typeOf = (value: unknown): string => (Array.isArray(value) ? "array" : typeof value);
  return (
    [old, now].every((value) => value !== null && typeof value !== "boolean") &&
    typeOf(old) !== typeOf(now)
  );
}
