// What the search for a patch came to: as fields of the report, and in words.
import { parsePatch } from "diff";
import type { Block } from "../../document/blocks.ts";
import { type PairName, pairKindNamed } from "../../shapes/kinds.ts";
import { SPHERES } from "../../shapes/sphere/sphere.ts";
import { escapeMarkdown } from "../../text/escape.ts";
import { figure, listed } from "../../text/format.ts";

/** A change to the user's files. */
export interface Patch {
  /** A unified diff. */
  diff: string;
  /** The files that it changes. */
  files: string[];
}

/** The fields that an audit of a faulty file gains, unless it is told not to search. */
export interface PatchFields {
  /** A change that passes the whole audit. */
  patch?: Patch;
  /** A change that mends some of the faults, and not all. */
  partialPatch?: Patch;
  /** Why the search could not run, or did not finish. */
  patchProblem?: string;
  /** What the audit of the changed code found; null if no small change helps. */
  patchAudit?: {
    cases: number;
    seed: number;
    /** The faults that are left. */
    remaining: string[];
    /** The ties that always had one answer, and now get another. */
    changedConventions: { kind: string; from: string; to: string }[];
    removesTolerance: boolean;
  } | null;
}

interface Findings {
  verdict: "passed" | "failed" | "inconclusive";
  cases: number;
  settings: { seed: number; shapes: PairName; spheres: boolean };
  faults: { description: string }[];
}

type Proved = Pick<
  NonNullable<PatchFields["patchAudit"]>,
  "changedConventions" | "removesTolerance"
>;

const LONGEST_LINE = 400;

export function patchFields(
  mended: (Proved & { patch: Patch; proof: Findings }) | undefined,
): PatchFields {
  if (!mended) return { patchAudit: null };
  const { patch, proof, changedConventions, removesTolerance } = mended;
  const remaining = proof.faults.map(({ description }) => description);
  if (proof.verdict === "inconclusive")
    remaining.push("has too few plainly right answers for a pass");
  if (proof.verdict === "failed" && remaining.length === 0)
    remaining.push("lacks the precision that --strict asks for");
  const { cases, settings } = proof;
  return {
    [remaining.length > 0 ? "partialPatch" : "patch"]: patch,
    patchAudit: {
      cases,
      seed: settings.seed,
      remaining,
      changedConventions,
      removesTolerance,
    },
  };
}

/** For the terminal. `audited` is the file as the patch names it. */
export function patchLines(report: PatchFields & Findings, audited: string): string[] {
  const words = inWords(report, audited);
  if (!words) return [];
  const all = [words.lead, ...words.lines.map((line) => `  ${line}`), ...words.notes];
  // The user's source must not steer the terminal.
  return all.map((line) => line.replace(/(?!\t)\p{Cc}/gu, " "));
}

export function patchBlocks(report: PatchFields & Findings, applying?: string): Block[] {
  const words = inWords(report);
  if (!words) return [];
  const paragraph = (text: string): Block => ({ kind: "prose", markdown: escapeMarkdown(text) });
  const where: Block[] = [
    {
      kind: "prose",
      markdown:
        "It is in [fix.patch](fix.patch). To apply it, run this in the folder where you ran the audit:",
    },
    { kind: "value", text: applying ?? "" },
  ];
  const code: Block[] = [{ kind: "code", text: words.lines.join("\n"), language: "diff" }];
  return [
    { kind: "heading", level: 2, text: "Patch" },
    paragraph(words.lead),
    ...(words.lines.length > 0 ? code : []),
    ...words.notes.map(paragraph),
    ...(applying ? where : []),
  ];
}

/** A sentence, the lines that change, and whatever else the user should know. */
function inWords(
  { patch, partialPatch, patchAudit, patchProblem, settings }: PatchFields & Findings,
  audited?: string,
): { lead: string; lines: string[]; notes: string[] } | undefined {
  if (patchProblem !== undefined) {
    const [reason] = patchProblem.split("\n");
    return {
      lead: `The search for a patch stopped: ${reason!.replace(/[.:]?$/, ".")}`,
      lines: [],
      notes: [],
    };
  }
  if (patchAudit === undefined) return undefined;
  if (patchAudit === null) {
    const { name, from } = (settings.spheres ? SPHERES : pairKindNamed(settings.shapes)).query;
    const exact = `{ ${name} } from "${from}"`;
    const lead = `The search found no small change that passes. For an exact detector, import ${exact}.`;
    return { lead, lines: [], notes: [] };
  }
  const { cases, remaining, changedConventions, removesTolerance } = patchAudit;
  const changes = changedConventions.map(({ kind, from, to }) => `${kind} from ${from} to ${to}`);
  const notes = [
    remaining.length > 0 &&
      `What remains: ${remaining.map((each) => `it ${each}`).join("; ")}. So there is no fix.patch.`,
    changes.length > 0 &&
      `It changes ${changes.length > 1 ? "conventions" : "a convention"}: ${listed(changes)}.`,
    removesTolerance && "It removes a tolerance, which may have been deliberate.",
  ];
  const does = patch ? "passes the whole audit" : "mends some of the faults, but not all";
  return {
    lead: `This change ${does}, on ${figure(cases)} fresh cases:`,
    lines: changedLines((patch ?? partialPatch)!, audited),
    notes: notes.filter((each) => each !== false),
  };
}

/** Each with its number, under the name of its file unless that is the audited one. */
function changedLines({ diff, files }: Patch, audited: string | undefined): string[] {
  return parsePatch(diff).flatMap(({ hunks }, at) => {
    const changed = hunks.flatMap(({ oldStart, newStart, lines }) => {
      const next = { "-": oldStart, "+": newStart };
      return lines.flatMap((line) => {
        const sign = line[0]!;
        if (sign === " ") [next["-"], next["+"]] = [next["-"] + 1, next["+"] + 1];
        return sign === "-" || sign === "+"
          ? [{ number: next[sign]++, sign, text: line.slice(1).trimEnd() }]
          : [];
      });
    });
    const indent = Math.min(
      ...changed.map(({ text }) => text.search(/\S/)).filter((each) => each >= 0),
    );
    const width = Math.max(...changed.map(({ number }) => String(number).length));
    const lines = changed.map(
      ({ number, sign, text }) =>
        `${String(number).padStart(width)} ${sign} ${text.slice(indent, indent + LONGEST_LINE)}`,
    );
    return files.length === 1 && files[0] === audited ? lines : [`${files[at]}:`, ...lines];
  });
}
