import highlighter from "highlight.js/lib/core";
import typescript from "highlight.js/lib/languages/typescript";
import { escapeHtml, printable } from "../text/escape.ts";
import type { Block, CellBlock } from "./blocks.ts";
import { outputHtml } from "./output-html.ts";
import { type Links, anchorOf } from "./prose.ts";

highlighter.registerLanguage("ts", typescript);

/** The blocks as markup for the body of a page. */
export function htmlOf(blocks: readonly Block[], links: Links = {}): string {
  return blocks.map((block) => blockHtml(block, links)).join("");
}

function blockHtml(block: Block, links: Links): string {
  switch (block.kind) {
    case "heading":
      return `<h${block.level} id="${anchorOf(block.text)}">${escapeHtml(block.text)}</h${block.level}>\n`;
    case "code": {
      const lines = escapeHtml(block.text)
        .split("\n")
        .map((line, at) =>
          at === block.marked
            ? `<mark>${line}</mark>`
            : block.language === "diff"
              ? tinted(line)
              : line,
        );
      return `<pre>${lines.join("\n")}</pre>\n`;
    }
    case "fold":
      return `<details><summary>${escapeHtml(block.summary)}</summary>${htmlOf(block.blocks, links)}</details>\n`;
    case "cell":
      return cellHtml(block, links);
    default:
      return outputHtml(block, links);
  }
}

/** A line of a diff, whose sign may follow its number. */
function tinted(line: string): string {
  const sign = /^[\s\d]*([-+]) /.exec(line)?.[1];
  return sign ? `<span class="${sign === "+" ? "added" : "removed"}">${line}</span>` : line;
}

function cellHtml({ line, code, outputs }: CellBlock, links: Links): string {
  const shown = outputs.map((output) => `<div>${outputHtml(output, links)}</div>`);
  return `${code ? codeHtml(code) : ""}<div class="outputs" data-line="${line}">${shown.join("")}</div>\n`;
}

function codeHtml({ text, label, isOpen }: NonNullable<CellBlock["code"]>): string {
  const { value } = highlighter.highlight(printable(text), { language: "ts" });
  return `<details class="code"${isOpen ? " open" : ""}><summary>${escapeHtml(label)}</summary><pre><code>${value}</code></pre></details>\n`;
}
