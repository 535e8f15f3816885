import { withOwnIds } from "../charts/svg.ts";
import { printable } from "../text/escape.ts";
import type { Block, Output } from "./blocks.ts";
import { markdownOf } from "./markdown.ts";
import { type Links, proseJupyter } from "./prose.ts";

/** The blocks in nbformat 4.5, with their outputs, for reading in a notebook viewer. */
export function ipynbOf(blocks: readonly Block[], links: Links): string {
  const cells = blocks
    .map((block) => jupyterCell(block, links))
    .filter(({ source }) => source !== "")
    .map((cell, at) => ({ id: `cell-${at}`, metadata: {}, ...cell }));
  const metadata = {
    generator: "sweptlab",
    language_info: { name: "typescript", file_extension: ".ts" },
  };
  return `${JSON.stringify({ nbformat: 4, nbformat_minor: 5, metadata, cells }, null, 1)}\n`;
}

function jupyterCell(block: Block, links: Links): { source: string; [field: string]: unknown } {
  if (block.kind !== "cell" || !block.code)
    return { cell_type: "markdown", source: markdownFor(block, links) };
  const outputs = block.outputs.map((output) => ({
    output_type: "display_data",
    metadata: {},
    data: dataOf(output, links),
  }));
  return { cell_type: "code", source: block.code.text, execution_count: null, outputs };
}

export function dataOf(output: Output, links: Links): Record<string, string> {
  if (output.kind === "chart")
    return { "image/svg+xml": fitted(output.svg), "text/plain": output.title };
  if (output.kind === "value") return { "text/plain": printable(output.text) };
  return { "text/markdown": markdownFor(output, links) };
}

/** A viewer puts all charts into one page, which may be narrower than they are. */
function fitted(svg: string): string {
  return withOwnIds(svg).replace("<svg ", '<svg style="max-width: 100%; height: auto" ');
}

function markdownFor(block: Block, links: Links): string {
  return block.kind === "prose" ? proseJupyter(block.markdown, links) : markdownOf([block], links);
}
