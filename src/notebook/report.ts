import type { CellMap } from "../sweep/cell-map.ts";

export interface Table {
  kind: "table";
  columns: { name: string; numeric: boolean }[];
  rows: string[][];
}

export interface Picture {
  kind: "chart";
  title: string;
  file: string;
  svg: string;
}

export type Output =
  Table | Picture | { kind: "prose"; markdown: string } | { kind: "value"; text: string };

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
  cells: Cell[];
  finding?: string;
  pins: Map<string, CellMap>;
}

/** What the gallery shows of a notebook. */
export interface Summary {
  question: string;
  finding?: string;
  lead?: { title: string; file: string };
}

export function picturesOf({ cells }: Report): Picture[] {
  return cells.flatMap((cell) => cell.outputs.filter((output) => output.kind === "chart"));
}

export function summaryOf(report: Report): Summary {
  const prose = report.cells.filter((cell) => cell.kind === "markdown").map((cell) => cell.text);
  const [lead] = picturesOf(report);
  return {
    question: /^# +(.+)/m.exec(prose.join("\n"))?.[1] ?? report.name,
    finding: report.finding,
    lead: lead && { title: lead.title, file: lead.file },
  };
}
