import { escapeMarkdown, printable } from "../text/escape.ts";
import { outputMarkdown } from "./markdown.ts";
import { type Links, proseJupyter } from "./prose.ts";
import type { Cell, Output, Report } from "../report/report.ts";

/** The report in nbformat 4.5, with its outputs, for reading in a notebook viewer. */
export function ipynbOf(report: Report, links: Links): string {
  const cells = report.cells
    .flatMap((cell) => jupyterCells(cell, links))
    .map((cell, at) => ({ id: `cell-${at}`, ...cell }));
  const metadata = { language_info: { name: "typescript", file_extension: ".ts" } };
  return `${JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }, null, 1)}\n`;
}

function jupyterCells({ kind, title, text, outputs }: Cell, links: Links): object[] {
  const prose = (source: string): object => ({ cell_type: "markdown", metadata: {}, source });
  const code = {
    cell_type: "code",
    metadata: {},
    source: text,
    execution_count: null,
    outputs: outputs.map((each) => ({
      output_type: "display_data",
      metadata: {},
      data: dataOf(each, links),
    })),
  };
  const body =
    kind === "code"
      ? code
      : prose(
          [proseJupyter(text, links), ...outputs.map((each) => markdownFor(each, links))]
            .filter(Boolean)
            .join("\n\n"),
        );
  return title ? [prose(`## ${escapeMarkdown(title)}`), body] : [body];
}

function dataOf(output: Output, links: Links): Record<string, string> {
  if (output.kind === "chart") return { "image/svg+xml": output.svg, "text/plain": output.title };
  if (output.kind === "value") return { "text/plain": printable(output.text) };
  return { "text/markdown": markdownFor(output, links) };
}

function markdownFor(output: Output, links: Links): string {
  return output.kind === "prose"
    ? proseJupyter(output.markdown, links)
    : outputMarkdown(output, links);
}
