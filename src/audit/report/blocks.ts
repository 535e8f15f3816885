// An audit's findings as a document: in brief for a notebook, and in full for a page.
import { exampleLines } from "../../judge/wording.ts";
import type { Block } from "../../document/blocks.ts";
import type { Example } from "../../shapes/case.ts";
import { escapeMarkdown } from "../../text/escape.ts";
import { patchBlocks } from "./patch.ts";
import type { AuditReport, Evidence, Fault } from "./report.ts";
import {
  evidenceOn,
  contrast,
  explanationOf,
  headline,
  sourceLines,
  verdictOn,
} from "./wording.ts";

/** What only a page has. */
export interface Extras {
  /** Where an example can be explored, if anywhere. */
  linkTo(this: void, example: Example): string | undefined;
  /** The command that applies the patch. */
  applying?: string;
  chartsOf(this: void, fault: Fault): Block[];
}

export const prose = (markdown: string): Block => ({ kind: "prose", markdown });
export const paragraph = (text: string): Block => prose(escapeMarkdown(text));
export const heading = (text: string, level: 1 | 2 = 2): Block => ({
  kind: "heading",
  level,
  text,
});
const bullets = (items: string[]): Block =>
  prose(items.map((item) => `- ${escapeMarkdown(item)}`).join("\n"));

export function briefBlocks(report: AuditReport): Block[] {
  const conventions = report.conventions.map(({ description }) => description).join("; ");
  return [
    verdictBlock(report),
    ...report.faults.flatMap((fault, index) => [
      prose(`**${escapeMarkdown(titleOf(fault, index))}**`),
      ...exampleBlocks(fault.example),
      bullets([contrast(fault), explanationOf(fault), fault.flag ?? ""].filter(Boolean)),
    ]),
    ...(conventions ? [paragraph(`Conventions, which are not faults: ${conventions}.`)] : []),
  ];
}

export function fullBlocks(report: AuditReport, extras: Extras): Block[] {
  const { faults, conventions, precision, settings } = report;
  if (report.wear) return [verdictBlock(report)];
  const fold = (summary: string, example: Example, ...more: Block[]): Block => ({
    kind: "fold",
    summary,
    blocks: [...exampleBlocks(example, extras), ...more],
  });
  return [
    verdictBlock(report),
    paragraph(
      `An answer is a fault only if it stays wrong when the sizes and the step change by a share of ${settings.margin}` +
        `${settings.float32 ? ", or by what float32 needs" : ""}. That share is the margin, which allows for rounding. ` +
        `An answer is plainly right if no such change would alter the truth. The seed is ${settings.seed}.`,
    ),
    ...patchBlocks(report, extras.applying),
    ...faults.flatMap((fault, index) => faultBlocks(fault, index, extras)),
    heading("Conventions"),
    paragraph("A reasonable detector may answer these either way, but its caller must know how."),
    ...conventions.flatMap(({ description, detail = "", example }) => [
      fold(description, example),
      paragraph(detail),
    ]),
    heading("Precision"),
    paragraph(
      precision.length > 0 ? "These fail an audit only with --strict." : "Nothing was found.",
    ),
    ...precision.map((each) =>
      fold(`Here ${headline(each)}`, each.example, paragraph(contrast(each))),
    ),
  ];
}

function verdictBlock(report: AuditReport): Block {
  return prose(
    `**${escapeMarkdown(verdictOn(report))}** ${escapeMarkdown(`${evidenceOn(report)} ${report.readAs}`.trim())}`,
  );
}

function titleOf(fault: Fault, index: number): string {
  return `Fault ${index + 1}: ${headline(fault)}`;
}

function faultBlocks(fault: Fault, index: number, extras: Extras): Block[] {
  // The first line is the title of the scene.
  const stderr = contrast(fault).split("\n").slice(1).join("\n");
  const more = fault.evidence.flatMap(({ kind, text }) =>
    kind === "line" || text === explanationOf(fault) ? [] : text,
  );
  return [
    heading(titleOf(fault, index)),
    paragraph([explanationOf(fault), fault.flag].join(" ").trim()),
    ...fault.evidence.filter(({ kind }) => kind === "line").flatMap(evidenceBlocks),
    paragraph(fault.line === undefined ? "" : `From line ${fault.line} of the file:`),
    ...exampleBlocks(fault.example, extras),
    ...(stderr ? [{ kind: "value", text: stderr } as const] : []),
    ...extras.chartsOf(fault),
    ...(more.length > 0
      ? [{ kind: "fold", summary: "More evidence", blocks: [bullets(more)] } satisfies Block]
      : []),
  ];
}

function evidenceBlocks(evidence: Evidence): Block[] {
  if (evidence.kind !== "line") return [bullets([evidence.text])];
  const lines = sourceLines(evidence.source);
  const text = lines.join("\n");
  return [
    bullets([evidence.text]),
    { kind: "code", text, language: "ts", marked: lines.length - 1 },
  ];
}

function exampleBlocks(example: Example, extras?: Extras): Block[] {
  const link = extras?.linkTo(example);
  return [
    { kind: "code", text: exampleLines(example).join("\n"), language: "ts" },
    ...(link ? [prose(`[Open this pair in the explorer](<${link}>)`)] : []),
  ];
}
