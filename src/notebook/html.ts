import highlighter from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import MarkdownIt from "markdown-it";
import { escapeHtml } from "../text/escape.ts";
import { page } from "../text/page.ts";
import { outputMarkdown } from "./markdown.ts";
import { type Cell, type Report, summaryOf } from "./report.ts";

highlighter.registerLanguage("ts", typescript);
// Markup in prose stays text.
const markdownIt = new MarkdownIt({ html: false });

export function markdownToHtml(markdown: string): string {
  return markdownIt.render(markdown);
}

export function htmlOf(report: Report): string {
  return page(summaryOf(report).question, report.cells.map(cellHtml).join(""));
}

function cellHtml({ kind, title, text, outputs }: Cell): string {
  return [
    title && `<h2>${escapeHtml(title)}</h2>\n`,
    kind === "markdown" ? markdownToHtml(text) : codeHtml(text),
    ...outputs.map((output) => markdownToHtml(outputMarkdown(output))),
  ].join("");
}

function codeHtml(code: string): string {
  const { value } = highlighter.highlight(code, { language: "ts" });
  return `<details><summary>Code</summary><pre><code>${value}</code></pre></details>\n`;
}
