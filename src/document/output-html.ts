import { escapeHtml } from "../text/escape.ts";
import { outputMarkdown } from "./markdown.ts";
import { type Links, proseHtml } from "./prose.ts";
import type { Output } from "../report/report.ts";

/** One output, as both a written page and a live one show it. */
export function outputHtml(output: Output, links: Links): string {
  if (output.kind === "chart") return `${output.figure}\n`;
  if (output.kind === "warning")
    return `<p class="warning"><b>Warning.</b> ${escapeHtml(output.text)}</p>\n`;
  return proseHtml(
    output.kind === "prose" ? output.markdown : outputMarkdown(output, links),
    links,
  );
}
