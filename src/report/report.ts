import type { Pin } from "./pin.ts";
import { escapeMarkdown } from "../text/escape.ts";
import type { Chart } from "../charts/chart.ts";
import type { Block, Output, Picture } from "../document/blocks.ts";
import type { Input } from "./inputs.ts";
import type { Params } from "./params.ts";

export interface Cell {
  kind: "code" | "markdown";
  title: string;
  isFolded?: boolean;
  /** Counting from 1. */
  firstLine: number;
  text: string;
  outputs: Output[];
}

/** All that one run of a notebook leaves behind. Every format is written from this. */
export interface Report {
  name: string;
  params: Params;
  inputs: Input[];
  cells: Cell[];
  finding?: string;
  /** The first chart, which stands for the report in the gallery. */
  lead?: Chart;
  pins: Map<string, Pin>;
}

/** What the gallery shows of a notebook. The question and the finding are Markdown. */
export interface Summary {
  question: string;
  finding?: string;
  lead?: { title: string; file: string };
}

export function picturesOf({ cells }: Report): Picture[] {
  return cells.flatMap((cell) => cell.outputs.filter((output) => output.kind === "chart"));
}

export function proseOf({ cells }: Report): string[] {
  return cells.flatMap(({ kind, text, outputs }) => [
    ...(kind === "markdown" ? [text] : []),
    ...outputs.flatMap((output) => (output.kind === "prose" ? output.markdown : [])),
  ]);
}

export function headingIn(markdown: string): string | undefined {
  return /^# +(.+)/m.exec(markdown)?.[1];
}

/** The first heading, or else the notebook's name, as Markdown. */
export function questionOf(name: string, cells: Cell[]): string {
  const prose = cells.filter((cell) => cell.kind === "markdown").map((cell) => cell.text);
  return headingIn(prose.join("\n")) ?? escapeMarkdown(name);
}

export function summaryOf(report: Report): Summary {
  const [lead] = picturesOf(report);
  return {
    question: questionOf(report.name, report.cells),
    finding: report.finding,
    lead: lead && { title: lead.title, file: lead.file },
  };
}

export function blocksOf(cell: Cell): Block[] {
  const { kind, title, text, isFolded, firstLine: line, outputs } = cell;
  // A cell that shows nothing is no section: its title only labels its folded code.
  const isSection = !isFolded || outputs.length > 0;
  const heading: Block[] = isSection && title ? [{ kind: "heading", level: 2, text: title }] : [];
  if (kind === "code") {
    const label = isSection || !title ? "Code" : `Code: ${title}`;
    return [...heading, { kind: "cell", line, code: { text, label, isOpen: !isFolded }, outputs }];
  }
  const prose: Block = { kind: "prose", markdown: text };
  const shown: Block[] = isFolded
    ? [{ kind: "fold", summary: title || "More", blocks: [prose] }]
    : [...heading, prose];
  return [...shown, { kind: "cell", line, outputs }];
}
