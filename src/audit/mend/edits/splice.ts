// An edit is a few splices in the text as its author wrote it, so that all the rest stays as it was.
import { type Site, isGap } from "./sites.ts";

export interface Splice {
  file: string;
  start: number;
  end: number;
  text: string;
}

/** One small change, such as a person makes in one go. */
export interface Edit {
  /** How unlikely a fix it is: about 1 for the commonest slips, and 6 for a long shot. */
  cost: number;
  /** What the search tries. Each splice lies within its site. */
  tried: (Splice & { site: Site })[];
  /** What the patch does, if that differs: an `if` is tried with a false test, and then deleted. */
  written?: Splice[];
}

export function splicesOf(edits: readonly Edit[]): Splice[] {
  return edits.flatMap(({ tried, written }) => written ?? tried);
}

/** The text from `from` to `to`, with the splices made. They must lie within it, and not overlap. */
export function spliced(
  text: string,
  splices: readonly Splice[],
  from: number = 0,
  to: number = text.length,
): string {
  let [result, at] = ["", from];
  for (const splice of splices.toSorted((p, q) => p.start - q.start || p.end - q.end)) {
    result += text.slice(at, splice.start) + splice.text;
    at = splice.end;
  }
  return result + text.slice(at, to);
}

/** The new text of each file that the splices change. */
export function altered(
  sources: ReadonlyMap<string, string>,
  splices: readonly Splice[],
): Map<string, string> {
  const within = (file: string): Splice[] => splices.filter((each) => each.file === file);
  const files = [...sources].filter(([file]) => within(file).length > 0);
  return new Map(files.map(([file, text]) => [file, spliced(text, within(file))]));
}

/** Whether the two change some of the same text, or start at one place in an expression. */
export function clash(first: Edit, second: Edit): boolean {
  const overlap = (p: Splice, q: Splice): boolean =>
    p.file === q.file && p.start < q.end && q.start < p.end;
  return (
    first === second ||
    first.tried.some((p) =>
      second.tried.some((q) => p.site === q.site && p.start === q.start && !isGap(p.site)),
    ) ||
    first.tried.some((p) => second.tried.some((q) => overlap(p, q))) ||
    splicesOf([first]).some((p) => splicesOf([second]).some((q) => overlap(p, q)))
  );
}

/** Several edits as one. */
export function together(edits: readonly Edit[], cost: number): Edit {
  const isAsTried = edits.every(({ written }) => !written);
  const tried = edits.flatMap((each) => each.tried);
  return { cost, tried, written: isAsTried ? undefined : splicesOf(edits) };
}
