// An audit's findings as a document: in brief for a notebook, and in full for a page.
import type { Block } from "../../document/blocks.ts";
import type { Example } from "../../judge/case.ts";
import { escapeMarkdown } from "../../text/escape.ts";
import { patchBlocks } from "./patch.ts";
import type { AuditReport, Evidence, Fault } from "./report.ts";
import { evidenceOn, contrast, exampleLines, headline, sourceLines, verdictOn } from "./wording.ts";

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
      bullets(
        [
          contrast(fault),
          ...fault.evidence.map(({ text }) => text),
          fault.advice,
          fault.flag ?? "",
        ].filter(Boolean),
      ),
    ]),
    ...(conventions ? [paragraph(`Conventions, which are not faults: ${conventions}.`)] : []),
  ];
}

export function fullBlocks(report: AuditReport, extras: Extras): Block[] {
  const { faults, conventions, precision, settings } = report;
  const fold = (summary: string, example: Example, ...more: Block[]): Block => ({
    kind: "fold",
    summary,
    blocks: [...exampleBlocks(example, extras), ...more],
  });
  return [
    verdictBlock(report),
    paragraph(
      `The margin is ${settings.margin}${settings.float32 ? ", or what float32 needs" : ""}, and the seed ${settings.seed}.`,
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
  return [
    heading(titleOf(fault, index)),
    paragraph([fault.advice, fault.flag].join(" ").trim()),
    ...fault.evidence.flatMap(evidenceBlocks),
    paragraph(fault.line === undefined ? "" : `From line ${fault.line} of the file:`),
    ...exampleBlocks(fault.example, extras),
    ...(stderr ? [{ kind: "value", text: stderr } as const] : []),
    ...extras.chartsOf(fault),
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
