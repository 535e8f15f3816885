// The whole report as one page, with its charts inside.
import type { Chart } from "../../charts/chart.ts";
import { classMap } from "../../charts/class-map.ts";
import { figureOf } from "../../charts/figure.ts";
import { lightCanvas } from "../../charts/light-canvas.ts";
import { OUTCOME_COLOURS, PAPER } from "../../charts/palette.ts";
import { scene } from "../../charts/scene.ts";
import { escapeHtml } from "../../text/escape.ts";
import { page } from "../../document/page.ts";
import type { Example } from "../../judge/case.ts";
import { type FailureMap, MAP_CLASSES } from "../explain/map.ts";
import { flattened } from "../../judge/space.ts";
import { AMONG } from "./facts.ts";
import type { AuditReport, Evidence, Fault } from "./report.ts";
import { sourceLines } from "./terminal.ts";
import { contrast, exampleLines, headline, verdictOn } from "./wording.ts";

/** One line of a comparison. */
export type Compared = { subject: string } & (
  { report: AuditReport; link: string } | { error: string }
);

const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;
const folded = (summary: string, body: string): string =>
  `<details>${tag("summary", summary)}${body}</details>`;
const STYLE = "mark { background: #ffe8a3; color: #1f2328 } li { margin: 8px 0 }";

/** Where an example can be explored, if anywhere. */
type LinkTo = (example: Example) => string | undefined;

export function auditHtml(report: AuditReport, subject: string, linkTo?: LinkTo): string {
  const { faults, conventions, precision, settings } = report;
  const title = `Audit of ${subject}`;
  const ranges =
    `Radii ${settings.radius.join(" to ")}, positions to ±${settings.position}, ` +
    `speeds ${settings.speed.join(" to ")} a step; margin ${settings.margin}` +
    `${settings.float32 ? " or what float32 needs" : ""}, seed ${settings.seed}.`;
  const parts = [
    tag("h1", title),
    `<p>${tag("strong", verdictOn(report))}</p>`,
    tag("p", `${report.readAs} ${ranges}`),
    ...faults.map((fault, index) => faultHtml(fault, index, linkTo)),
    tag("h2", "Conventions"),
    tag("p", "A reasonable detector may answer these either way, but its caller must know how."),
    ...conventions.map((each) => folded(each.description, exampleHtml(each.example, linkTo))),
    tag("h2", "Precision"),
    tag(
      "p",
      precision.length > 0 ? "These fail an audit only with --strict." : "Nothing was found.",
    ),
    ...precision.map((each) =>
      folded(
        `Here ${headline(each)}`,
        exampleHtml(each.example, linkTo) + tag("p", contrast(each)),
      ),
    ),
  ];
  return page(title, parts.join("\n"), STYLE);
}

/** A row for each detector. */
export function comparisonHtml(all: Compared[]): string {
  const reports = all.flatMap((each) => ("report" in each ? [each.report] : []));
  const kinds = [
    ...new Set(reports.flatMap(({ conventions }) => conventions.map(({ kind }) => kind))),
  ];
  const row = (each: Compared): string => {
    if ("error" in each)
      return `${tag("td", each.subject)}${tag("td", `Not audited: ${each.error.split("\n")[0]}`)}`;
    const { report, link, subject } = each;
    const faults = report.faults
      .map((fault) => tag("li", `${headline(fault)}. ${fault.where}`))
      .join("");
    return `<td><a href="${escapeHtml(link)}">${escapeHtml(subject)}</a></td><td>${tag("strong", verdictOn(report))}<ul>${faults}</ul></td>`;
  };
  const habits = (each: Compared): string =>
    tag("td", each.subject) +
    kinds
      .map((kind) =>
        tag(
          "td",
          ("report" in each &&
            each.report.conventions.find((found) => found.kind === kind)?.answer) ||
            "",
        ),
      )
      .join("");
  const table = (heads: string[], cells: (each: Compared) => string): string =>
    `<table><tr>${heads.map((head) => tag("th", head)).join("")}</tr>${all.map((each) => `<tr>${cells(each)}</tr>`).join("\n")}</table>`;
  const title = `Audits of ${all.length} detectors`;
  return page(
    title,
    [
      tag("h1", title),
      table(["Detector", "Result"], row),
      tag("h2", "Conventions"),
      table(["Detector", ...kinds], habits),
    ].join("\n"),
  );
}

function exampleHtml(example: Example, linkTo?: LinkTo): string {
  const link = linkTo?.(example);
  const opener = link && `<p><a href="${escapeHtml(link)}">Open this pair in the explorer</a></p>`;
  return tag("pre", exampleLines(example).join("\n")) + (opener ?? "");
}

function faultHtml(fault: Fault, index: number, linkTo?: LinkTo): string {
  const [outcome, ...stderr] = contrast(fault).split("\n");
  const { a, b, dt, plane } = flattened(fault.example);
  const subtitle = plane && "The spheres are drawn in the plane in which they move.";
  const claimed = fault.got.hit && Number.isFinite(fault.got.time) ? fault.got.time : undefined;
  const charts = [
    ...(dt < Infinity ? [scene([a, b], { title: outcome!, subtitle, dt, claimed })] : []),
    ...(fault.map ? [mapChart(fault, fault.map)] : []),
  ];
  return [
    tag("h2", `Fault ${index + 1}: ${headline(fault)}`),
    fault.advice && tag("p", fault.advice),
    `<ul>${fault.evidence.map(evidenceHtml).join("\n")}</ul>`,
    fault.line === undefined ? "" : tag("p", `From line ${fault.line} of the file:`),
    exampleHtml(fault.example, linkTo),
    stderr.length > 0 ? tag("pre", stderr.join("\n")) : "",
    ...charts.map((chart) => figureOf(chart, lightCanvas)),
  ].join("\n");
}

function evidenceHtml(evidence: Evidence): string {
  if (evidence.kind !== "line") return tag("li", evidence.text);
  const lines = sourceLines(evidence.source);
  const last = tag("mark", lines.pop()!);
  return `<li>${escapeHtml(evidence.text)}<pre>${[...lines.map(escapeHtml), last].join("\n")}</pre></li>`;
}

function mapChart({ description, kind }: Fault, { axes, cells, among }: FailureMap): Chart {
  const strong = OUTCOME_COLOURS[kind === "phantom" ? "phantom" : "missed"];
  const [x, y] = axes.map(({ name }) => name.replace(/^the |,$/g, "")) as [string, string];
  return classMap(
    {
      axes: axes.map(({ values }, at) => ({ name: "xy"[at]!, values })),
      classes: MAP_CLASSES,
      cells,
    },
    {
      title: `Where it ${description}`,
      subtitle: `The ${AMONG[among]}, in bins. The outer bins also hold what lies beyond them.`,
      labels: { x, y },
      colours: {
        "no case": PAPER,
        "all right": OUTCOME_COLOURS.hit,
        "some wrong": `${strong}66`,
        "mostly wrong": strong,
      },
    },
    { rare: MAP_CLASSES, counts: false },
  );
}
