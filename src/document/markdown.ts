import { escapeHtml, escapeMarkdown, fenced } from "../text/escape.ts";
import { link } from "./link.ts";
import { type Links, proseMarkdown } from "./prose.ts";
import { type Cell, type Output, type Report, type Table, labelsOf } from "../report/report.ts";

/** The report as GitHub shows it best: prose and charts in view, code folded. */
export function markdownOf(report: Report, links: Links, nav: string): string {
  return `${[nav, ...report.cells.flatMap((cell) => blocksOf(cell, links)), nav].join("\n\n")}\n`;
}

function blocksOf(cell: Cell, links: Links): string[] {
  const { heading, fold } = labelsOf(cell);
  const folded = [
    `<details><summary>${escapeHtml(fold)}</summary>`,
    fenced(cell.text, "ts"),
    "</details>",
  ];
  return [
    heading && `## ${escapeMarkdown(heading)}`,
    ...(cell.kind === "markdown" ? [proseMarkdown(cell.text, links)] : folded),
    ...cell.outputs.map((output) => outputMarkdown(output, links)),
  ].filter(Boolean);
}

export function outputMarkdown(output: Output, links: Links): string {
  switch (output.kind) {
    case "prose":
      return proseMarkdown(output.markdown, links);
    case "chart":
      return `![${escapeMarkdown(output.title)}](${link(output.file)})`;
    case "table":
      return tableMarkdown(output);
    case "value":
      return fenced(output.text, "text");
    case "warning":
      return `> **Warning.** ${escapeMarkdown(output.text)}`;
  }
}

function tableMarkdown({ columns, rows }: Table): string {
  const lines = [
    columns.map(({ name }) => escapeMarkdown(name)),
    columns.map(({ numeric }) => (numeric ? "--:" : "---")),
    ...rows.map((row) => row.map(escapeMarkdown)),
  ];
  return lines.map((entries) => `| ${entries.join(" | ")} |`).join("\n");
}
