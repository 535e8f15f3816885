import { escapeHtml, escapeMarkdown, fenced } from "../text/escape.ts";
import type { Block, Table } from "./blocks.ts";
import { link } from "./link.ts";
import { type Links, proseMarkdown } from "./prose.ts";

/** The blocks as GitHub shows them best: prose and charts in view, a cell's code folded. */
export function markdownOf(blocks: readonly Block[], links: Links = {}): string {
  return blocks
    .map((block) => blockMarkdown(block, links))
    .filter(Boolean)
    .join("\n\n");
}

function blockMarkdown(block: Block, links: Links): string {
  switch (block.kind) {
    case "heading":
      return `${"#".repeat(block.level)} ${escapeMarkdown(block.text)}`;
    case "prose":
      return proseMarkdown(block.markdown, links);
    case "chart":
      return `![${escapeMarkdown(block.title)}](${link(block.file)})`;
    case "table":
      return tableMarkdown(block);
    case "value":
      return fenced(block.text, "text");
    case "code":
      return fenced(block.text, block.language);
    case "warning":
      return `> **Warning.** ${escapeMarkdown(block.text)}`;
    case "fold":
      return `<details${block.isOpen ? " open" : ""}><summary>${escapeHtml(block.summary)}</summary>\n\n${markdownOf(block.blocks, links)}\n\n</details>`;
    case "cell": {
      const { code, outputs } = block;
      if (!code) return markdownOf(outputs, links);
      const source: Block = { kind: "code", text: code.text, language: "ts" };
      return markdownOf(
        [{ kind: "fold", summary: code.label, blocks: [source], isOpen: code.isOpen }, ...outputs],
        links,
      );
    }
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
