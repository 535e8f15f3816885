import { escapeMarkdown, fenced } from "../text/escape.ts";
import type { Cell, Output, Report, Table } from "./report.ts";

/** The report as GitHub shows it best: prose and charts in view, code folded. */
export function markdownOf(report: Report): string {
  return `${report.cells.flatMap(blocksOf).join("\n\n")}\n`;
}

function blocksOf({ kind, title, text, outputs }: Cell): string[] {
  const folded = ["<details><summary>Code</summary>", fenced(text, "ts"), "</details>"];
  return [
    ...(title ? [`## ${escapeMarkdown(title)}`] : []),
    ...(kind === "markdown" ? [text] : folded),
    ...outputs.map(outputMarkdown),
  ];
}

export function outputMarkdown(output: Output): string {
  switch (output.kind) {
    case "prose":
      return output.markdown;
    case "chart":
      return `![${escapeMarkdown(output.title)}](${link(output.file)})`;
    case "table":
      return tableMarkdown(output);
    case "value":
      return fenced(output.text, "text");
  }
}

/** A relative link that no file name can break. */
export function link(...parts: string[]): string {
  const encoded = parts.map(encodeURIComponent).join("/");
  return encoded.replaceAll("(", "%28").replaceAll(")", "%29");
}

function tableMarkdown({ columns, rows }: Table): string {
  const lines = [
    columns.map(({ name }) => escapeMarkdown(name)),
    columns.map(({ numeric }) => (numeric ? "--:" : "---")),
    ...rows.map((row) => row.map(escapeMarkdown)),
  ];
  return lines.map((entries) => `| ${entries.join(" | ")} |`).join("\n");
}
