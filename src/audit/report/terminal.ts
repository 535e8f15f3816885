import { exampleLines } from "../../judge/wording.ts";
import { figure } from "../../text/format.ts";
import { TIES } from "../../text/ties.ts";
import type { AuditReport, Fault, Finding } from "./report.ts";
import {
  evidenceOn,
  contrast,
  explanationOf,
  headline,
  sourceLines,
  verdictOn,
} from "./wording.ts";

/** More would not fit a screen. */
const MOST_FAULTS = 3;

/** With `allConventions`, each convention gets a line and an example. */
export function summarise(report: AuditReport, allConventions: boolean = false): string[] {
  const { faults, precision, settings } = report;
  const told = new Set<string>();
  const lines = faults
    .slice(0, MOST_FAULTS)
    .flatMap((fault, index) => [
      `Fault ${index + 1}: ${headline(fault)}`,
      ...indented([...shownExample(fault), ...explanationLines(fault, told)]),
    ]);
  if (faults.length > MOST_FAULTS)
    lines.push(`And ${figure(faults.length - MOST_FAULTS)} more: see --json.`);
  lines.push(...(allConventions ? conventionsInFull(report) : conventionsInBrief(report)));

  const [close, extreme] = ["margin", "scale"].map((wanted) =>
    figure(precision.reduce((sum, { reason, count }) => sum + (reason === wanted ? count : 0), 0)),
  );
  if (precision.length > 0)
    lines.push(
      `Precision: ${close} wrong within the margin for rounding, and ${extreme} at extreme scales.`,
    );
  if (settings.strict && faults.length === 0) {
    lines.push(
      ...precision
        .slice(0, MOST_FAULTS)
        .flatMap((each) => indented([`Here ${headline(each)}:`, ...indented(shownExample(each))])),
    );
  }
  // A user's error message or source line must not steer the terminal.
  return [...lines, evidenceOn(report), verdictOn(report)]
    .filter(Boolean)
    .map((line) => line.replace(/\p{Cc}/gu, " "));
}

function shownExample(finding: Finding): string[] {
  const place = finding.line === undefined ? "" : `Line ${finding.line}. `;
  return [...exampleLines(finding.example), ...(place + contrast(finding)).split("\n")];
}

/** What was said of an earlier fault is not said again. */
function explanationLines(fault: Fault, told: Set<string>): string[] {
  const line = fault.evidence.find((fact) => fact.kind === "line");
  const isNew = (text = ""): boolean => text !== "" && told.size < told.add(text).size;
  return [
    ...[explanationOf(fault)].filter(isNew),
    ...(line && isNew(line.text) ? [line.text, ...indented(sourceLines(line.source))] : []),
    ...(isNew(fault.flag) ? [fault.flag!] : []),
  ];
}

function conventionsInBrief({ conventions, faults }: AuditReport): string[] {
  // Beside a fault, the mixed answers are mostly its own doing.
  const told = conventions.filter(({ answer }) => answer !== "mixed" || faults.length === 0);
  const ties = conventions
    .filter(({ kind }) => kind in TIES)
    .map(({ kind, answer }) => `${kind}=${answer}`);
  const others = conventions
    .filter(({ kind }) => !(kind in TIES))
    .map(({ description }) => description.replace(/^gives /, ""));
  if (conventions.length === 0) return [];
  return [
    `Conventions, which are not faults: ${ties.join(", ") || "no tie was met"} (--conventions says more).`,
    ...(others.length > 0 ? [`  It gives ${others.join("; ")}.`] : []),
    ...indented(told.flatMap(({ detail }) => detail ?? [])),
  ];
}

function conventionsInFull({ conventions }: AuditReport): string[] {
  const lines = conventions.flatMap(({ description, detail, example }) => [
    description,
    ...indented([...(detail ? [detail] : []), ...exampleLines(example)]),
  ]);
  return lines.length > 0 ? ["Conventions, which are not faults:", ...indented(lines)] : [];
}

function indented(lines: string[]): string[] {
  return lines.map((line) => `  ${line}`);
}
