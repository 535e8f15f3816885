// Apart from html.ts, so that a live page's worker need not hold the highlighter.
import { escapeHtml } from "../text/escape.ts";
import type { Output } from "./blocks.ts";
import { markdownOf } from "./markdown.ts";
import { type Links, proseHtml } from "./prose.ts";

/** One output, as both a written page and a live one show it. */
export function outputHtml(output: Output, links: Links): string {
  if (output.kind === "chart") return `${output.figure}\n`;
  if (output.kind === "warning")
    return `<p class="warning"><b>Warning.</b> ${escapeHtml(output.text)}</p>\n`;
  return proseHtml(output.kind === "prose" ? output.markdown : markdownOf([output]), links);
}
