import highlighter from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import { escapeHtml, printable } from "../text/escape.ts";
import { page } from "./page.ts";
import { outputHtml } from "./output-html.ts";
import { type Links, anchorOf, plainText, proseHtml } from "./prose.ts";
import { type Cell, type Report, labelsOf, summaryOf } from "../report/report.ts";

/** What a page has beyond the report, all as markup. */
export interface Surround {
  nav: string;
  /** Stands before the first code. */
  controls?: string;
  scripts?: string;
  style?: string;
}

highlighter.registerLanguage("ts", typescript);

/** The report as one page that stands alone. */
export function htmlOf(
  report: Report,
  links: Links,
  { nav, controls = "", scripts = "", style }: Surround,
): string {
  const cells = report.cells.map((cell) => cellHtml(cell, links));
  cells.splice(
    report.cells.findIndex(({ kind }) => kind === "code"),
    0,
    controls,
  );
  const body = `${nav}\n<main>\n${cells.join("")}</main>\n${nav}\n${scripts}`;
  return page(plainText(summaryOf(report).question), body, style);
}

function cellHtml(cell: Cell, links: Links): string {
  const { heading, fold } = labelsOf(cell);
  const outputs = cell.outputs.map((output) => `<div>${outputHtml(output, links)}</div>`);
  return [
    heading && `<h2 id="${anchorOf(heading)}">${escapeHtml(heading)}</h2>\n`,
    cell.kind === "markdown" ? proseHtml(cell.text, links) : codeHtml(cell.text, fold),
    `<div class="outputs" data-line="${cell.firstLine}">${outputs.join("")}</div>\n`,
  ].join("");
}

function codeHtml(code: string, label: string): string {
  const { value } = highlighter.highlight(printable(code), { language: "ts" });
  return `<details class="code"><summary>${escapeHtml(label)}</summary><pre><code>${value}</code></pre></details>\n`;
}
