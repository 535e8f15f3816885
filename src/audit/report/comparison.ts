// The page that compares several detectors.
import type { Block } from "../../document/blocks.ts";
import { htmlOf } from "../../document/html.ts";
import { page } from "../../document/page.ts";
import { escapeMarkdown } from "../../text/escape.ts";
import { TIES } from "../../text/ties.ts";
import { heading, paragraph, prose } from "./blocks.ts";
import type { ConventionFinding } from "./conventions.ts";
import type { AuditReport } from "./report.ts";
import { CONVENTIONS, headline, verdictOn } from "./wording.ts";

/** One row of a comparison. */
export type Compared = { subject: string } & (
  { report: AuditReport; link: string } | { error: string }
);

export function comparisonHtml(all: Compared[]): string {
  const title = `Audits of ${all.length} detectors`;
  const audited = all.filter((each) => "report" in each);
  const kinds = [
    ...new Set(audited.flatMap(({ report }) => report.conventions.map(({ kind }) => kind))),
  ];
  const habits: Block = {
    kind: "table",
    columns: ["Detector", "step", "overwrites its arguments", ...kinds].map((name) => ({
      name,
      numeric: false,
    })),
    rows: audited.map(({ subject, report: { call, settings, conventions } }) => [
      subject,
      settings.dt ? "varied" : "1",
      call.overwrites ? "yes" : "no",
      ...kinds.map((kind) => entryFor(conventions.find((found) => found.kind === kind))),
    ]),
  };
  const blocks = [
    heading(title, 1),
    prose(["| Detector | Result |", "| --- | --- |", ...all.map(resultRow)].join("\n")),
    heading("Conventions"),
    paragraph("None of these is a fault, but a detector's caller must know them."),
    habits,
    prose([...KEY, ...kinds.map((kind) => `- **${kind}:** ${meaningOf(kind)}`)].join("\n")),
  ];
  return page(title, htmlOf(blocks));
}

const KEY = [
  "- **step:** the length of the step that it was asked about. It is varied if the detector takes one.",
  "- **overwrites its arguments:** a call changes the balls that it is given.",
];

function meaningOf(kind: ConventionFinding["kind"]): string {
  return kind in TIES
    ? `its verdict on this tie: ${CONVENTIONS[kind]}. "Mixed" means a hit for some such pairs, and a miss for others.`
    : `it ${CONVENTIONS[kind]}.`;
}

function entryFor(found: ConventionFinding | undefined): string {
  return !found ? "" : found.kind in TIES ? found.answer : "yes";
}

function resultRow(each: Compared): string {
  const name = escapeMarkdown(each.subject);
  if ("error" in each)
    return `| ${name} | Not audited: ${escapeMarkdown(each.error.split("\n")[0]!)} |`;
  const faults = each.report.faults.map(
    (fault, index) => `Fault ${index + 1}: ${headline(fault)}. ${fault.where}`,
  );
  return `| [${name}](${each.link}) | **${verdictOn(each.report)}** ${escapeMarkdown(faults.join(" "))} |`;
}
