import { escapeMarkdown, fenced } from "../../text/escape.ts";
import type { AuditReport } from "./report.ts";
import { contrast, exampleLines, headline, verdictOn } from "./wording.ts";

/** The findings, as a notebook shows them. */
export function toMarkdown(report: AuditReport): string {
  const faults = report.faults.flatMap((fault, index) => {
    const facts = [contrast(fault), ...fault.evidence.map(({ text }) => text), fault.advice].filter(
      Boolean,
    );
    return [
      `**Fault ${index + 1}: ${escapeMarkdown(headline(fault))}**`,
      fenced(exampleLines(fault.example).join("\n"), "ts"),
      facts.map((fact) => `- ${escapeMarkdown(fact)}`).join("\n"),
    ];
  });
  const conventions = report.conventions.map(({ description }) => description).join("; ");
  return [
    `**${escapeMarkdown(verdictOn(report))}** ${escapeMarkdown(report.readAs)}`,
    ...faults,
    ...(conventions ? [escapeMarkdown(`Conventions, which are not faults: ${conventions}.`)] : []),
  ].join("\n\n");
}
