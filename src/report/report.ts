import type { Pin } from "./pin.ts";
import { escapeMarkdown } from "../text/escape.ts";
import type { Input } from "./inputs.ts";
import type { Params } from "./params.ts";

export interface Table {
  kind: "table";
  columns: { name: string; numeric: boolean }[];
  rows: string[][];
}

export interface Picture {
  kind: "chart";
  title: string;
  file: string;
  /** The standalone file. */
  svg: string;
  /** The markup for a page. */
  figure: string;
}

export type Output =
  | Table
  | Picture
  | { kind: "prose"; markdown: string }
  | { kind: "value" | "warning"; text: string };

export interface Cell {
  kind: "code" | "markdown";
  title: string;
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

export function summaryOf(report: Report): Summary {
  const prose = report.cells.filter((cell) => cell.kind === "markdown").map((cell) => cell.text);
  const [lead] = picturesOf(report);
  return {
    question: headingIn(prose.join("\n")) ?? escapeMarkdown(report.name),
    finding: report.finding,
    lead: lead && { title: lead.title, file: lead.file },
  };
}

/** A cell that shows nothing is no section: its title only labels its folded code. */
export function labelsOf({ kind, title, outputs }: Cell): { heading: string; fold: string } {
  const isSection = kind === "markdown" || outputs.length > 0;
  return { heading: isSection ? title : "", fold: isSection || !title ? "Code" : `Code: ${title}` };
}
