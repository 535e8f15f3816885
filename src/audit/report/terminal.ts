import { figure } from "../../text/format.ts";
import { TIES } from "../../text/ties.ts";
import type { AuditReport, Fault, Finding } from "./report.ts";
import { evidenceOn, contrast, exampleLines, headline, sourceLines, verdictOn } from "./wording.ts";

/** More would not fit a screen. */
const MOST = { faults: 3, facts: 2, factsBesidePatch: 1 };

/** With `allConventions`, each convention gets a line and an example. */
export function summarise(report: AuditReport, allConventions: boolean = false): string[] {
  const { faults, precision, settings } = report;
  const told = new Set<string>();
  const lines = faults
    .slice(0, MOST.faults)
    .flatMap((fault, index) => [
      `Fault ${index + 1}: ${headline(fault)}`,
      ...indented([
        ...shownExample(fault),
        ...tellingFacts(fault, told, report.patch ? MOST.factsBesidePatch : MOST.facts),
      ]),
    ]);
  if (faults.length > MOST.faults)
    lines.push(`And ${figure(faults.length - MOST.faults)} more: see --json.`);
  lines.push(...(allConventions ? conventionsInFull(report) : conventionsInBrief(report)));

  const [close, extreme] = ["margin", "scale"].map((wanted) =>
    figure(precision.reduce((sum, { reason, count }) => sum + (reason === wanted ? count : 0), 0)),
  );
  if (precision.length > 0)
    lines.push(`Precision: ${close} wrong inside the margin, and ${extreme} at extreme scales.`);
  if (settings.strict && faults.length === 0) {
    lines.push(
      ...precision
        .slice(0, MOST.faults)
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
function tellingFacts(
  { advice, evidence, flag }: Fault,
  told: Set<string>,
  most: number,
): string[] {
  const facts = evidence
    .filter(({ kind, text }) => kind !== "mistake" && !told.has(text))
    .slice(0, most);
  const lines = facts.flatMap((fact) => [
    fact.text,
    ...(fact.kind === "line" ? indented(sourceLines(fact.source)) : []),
  ]);
  if (advice !== "" && !told.has(advice)) lines.push(advice);
  if (flag) lines.push(flag);
  for (const line of lines) told.add(line);
  return lines;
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
