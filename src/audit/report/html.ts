import type { AuditReport, Fault, Finding } from "./report.ts";
import { REGION_CLASSES, type Region } from "../explain/region.ts";
import type { Chart } from "../../charts/chart.ts";
import { outcomeMap } from "../../charts/outcome-map.ts";
import { SERIES_COLOURS } from "../../charts/palette.ts";
import { scene } from "../../charts/scene.ts";
import { ballCode } from "../../text/pair.ts";
import { toSvg } from "../../host/to-svg.ts";
import { cellMap } from "../../sweep/cell-map.ts";
import { spaceOf } from "../../sweep/space.ts";
import { escapeHtml } from "../../text/escape.ts";
import { plural } from "../../text/format.ts";
import { page } from "../../text/page.ts";
import { contrast, verdictOn } from "./terminal.ts";

const tag = (name: string, text: string): string => `<${name}>${escapeHtml(text)}</${name}>`;

/** The whole report as one page, with its charts inside. */
export function auditHtml(report: AuditReport, subject: string): string {
  const { faults, conventions, precision, settings } = report;
  const title = `Audit of ${subject}`;
  const ranges =
    `Radii ${settings.radius.join(" to ")}, positions to ±${settings.position}, ` +
    `speeds ${settings.speed.join(" to ")} a step; margin ${settings.margin}, seed ${settings.seed}.`;
  const folded = (summary: string, body: string): string =>
    `<details>${tag("summary", summary)}${body}</details>`;
  const parts = [
    tag("h1", title),
    `<p>${tag("strong", verdictOn(report, report.cases))}</p>`,
    tag("p", `${report.readAs} ${ranges}`),
    ...faults.map(faultHtml),
    tag("h2", "Conventions"),
    tag("p", "A reasonable detector may answer these either way, but its caller must know how."),
    ...conventions.map((each) => folded(each.description, exampleHtml(each.example))),
    tag("h2", "Precision"),
    tag(
      "p",
      precision.length > 0 ? "These fail an audit only with --strict." : "Nothing was found.",
    ),
    ...precision.map((each) =>
      folded(
        `It ${each.description}: ${plural(each.count, "case")}`,
        exampleHtml(each.example) + tag("p", contrast(each)),
      ),
    ),
  ];
  return page(title, parts.join("\n"));
}

function exampleHtml({ a, b, dt }: Finding["example"]): string {
  return tag("pre", `a = ${ballCode(a)}\nb = ${ballCode(b)}\ndt = ${dt}`);
}

function faultHtml(fault: Fault, index: number): string {
  const { a, b, dt } = fault.example;
  const charts = [scene([a, b], { title: contrast(fault), dt })];
  if (fault.region) charts.push(regionChart(fault, fault.region));
  return [
    tag("h2", `Fault ${index + 1}: it ${fault.description}`),
    `<p>${tag("strong", `${fault.cause[0]!.toUpperCase()}${fault.cause.slice(1)}.`)} ${escapeHtml(fault.advice)}</p>`,
    tag("p", `${plural(fault.count, "case")} showed it. ${fault.where}`),
    exampleHtml(fault.example),
    // As images, the charts' ids cannot collide.
    ...charts.map((each) => `<p><img alt="${escapeHtml(each.title)}" src="${dataUrl(each)}"></p>`),
  ].join("\n");
}

function dataUrl(chart: Chart): string {
  return `data:image/svg+xml;base64,${Buffer.from(toSvg(chart)).toString("base64")}`;
}

function regionChart(
  { example: { a, b, dt }, description }: Fault,
  { x, y, cells }: Region,
): Chart {
  const source = { space: spaceOf({ axes: { x, y } }), classes: REGION_CLASSES, dt };
  const map = cellMap({ ...source, pairAt: () => [a, b] }, { cells, tally: [] });
  return outcomeMap(map, {
    title: `Around the example: where it ${description} as b is moved`,
    subtitle: "Everything else is as in the example, which is ringed.",
    labels: { x: "x of b", y: "y of b" },
    colours: { "wrong time": SERIES_COLOURS[2]!, crash: SERIES_COLOURS[3]! },
    ring: { x: b.x, y: b.y },
  });
}
