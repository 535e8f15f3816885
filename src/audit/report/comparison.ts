// The page that compares several detectors.
import type { Block } from "../../document/blocks.ts";
import { htmlOf } from "../../document/html.ts";
import { page } from "../../document/page.ts";
import { withoutAbsolutePaths } from "../../files/paths.ts";
import { escapeMarkdown } from "../../text/escape.ts";
import { TIES } from "../../text/ties.ts";
import { heading, paragraph, prose } from "./blocks.ts";
import type { ConventionFinding } from "./conventions.ts";
import type { AuditReport } from "./report.ts";
import { CONVENTIONS, evidenceOn, explanationOf, headline, verdictOn } from "./wording.ts";

/** One row of a comparison. */
export type Compared = { subject: string } & (
  { report: AuditReport; link: string } | { error: string }
);

export function comparisonHtml(compared: Compared[]): string {
  const all = compared.map((each) => ({ ...each, subject: withoutAbsolutePaths(each.subject) }));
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
      settings.dt ? "varied" : String(settings.step ?? 1),
      call.overwrites ? "yes" : "no",
      ...kinds.map((kind) => entryFor(kind, conventions)),
    ]),
  };
  const blocks = [
    heading(title, 1),
    paragraph(
      `As they were at ${new Date().toISOString().slice(0, 16).replace("T", " ")} UTC. The next audit of any of them removes this page.`,
    ),
    ...all.flatMap(resultBlocks),
    heading("Conventions"),
    paragraph(
      "None of these is a fault, but a detector's caller must know them. " +
        'On a tie, "mixed" means a hit for some such cases and a miss for others: the report counts them.',
    ),
    habits,
    prose([...KEY, ...kinds.map((kind) => `- **${kind}:** ${meaningOf(kind)}`)].join("\n")),
  ];
  return page(title, htmlOf(blocks), STYLE);
}

/** Names stay whole where there is room, and stay in view while a wide table scrolls. */
const STYLE = `
th, td { padding-inline: 8px; vertical-align: top }
tr > :first-child { position: sticky; left: 0; padding-left: 0; background: var(--paper) }
h3 { margin-bottom: 0; overflow-wrap: anywhere }
@media (min-width: 700px) { tr > :first-child { white-space: nowrap } }
@media (max-width: 699px) { table { font-size: 13px } th, td { padding-inline: 4px }
  tr > :first-child { min-width: 9em; overflow-wrap: anywhere } }
`;

const KEY = [
  "- **step:** the length of the step that it was asked about. It is varied if the detector takes one.",
  "- **overwrites its arguments:** a call changes the balls that it is given.",
];

function meaningOf(kind: ConventionFinding["kind"]): string {
  return kind in TIES
    ? `its verdict on this tie: ${CONVENTIONS[kind]}.`
    : `it ${CONVENTIONS[kind]}.`;
}

function entryFor(kind: ConventionFinding["kind"], conventions: ConventionFinding[]): string {
  const found = conventions.find((each) => each.kind === kind);
  return kind in TIES ? (found?.answer ?? "not met") : found ? "yes" : "no";
}

function resultBlocks(each: Compared): Block[] {
  const name = escapeMarkdown(each.subject);
  if ("error" in each)
    return [
      prose(`### ${name}`),
      paragraph(`Not audited: ${withoutAbsolutePaths(each.error.split("\n")[0]!)}`),
    ];
  const { report, link } = each;
  const faults = report.faults.map(
    (fault, index) =>
      `- ${escapeMarkdown(`Fault ${index + 1}: ${headline(fault)}. ${explanationOf(fault)}`)}`,
  );
  return [
    prose(`### [${name}](${link})`),
    prose(`**${escapeMarkdown(verdictOn(report))}** ${escapeMarkdown(evidenceOn(report))}`),
    prose(
      [
        ...faults,
        ...(report.patch ? [`- A small change passes: see [the patch](${link}#patch).`] : []),
      ].join("\n"),
    ),
  ];
}
