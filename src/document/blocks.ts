// What a document is made of. Notebooks and audits both make blocks, and each format is written from them.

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

/** What a notebook's cell can show. */
export type Output =
  | Table
  | Picture
  | { kind: "prose"; markdown: string }
  | { kind: "value" | "warning"; text: string };

/** One cell of a notebook, with what it showed. A cell of prose has no code. */
export interface CellBlock {
  kind: "cell";
  /** Its first line in the notebook. */
  line: number;
  code?: { text: string; label: string; isOpen?: boolean };
  outputs: Output[];
}

export type Block =
  | Output
  | CellBlock
  | { kind: "heading"; level: 1 | 2; text: string }
  /** `marked` is the index of a line to highlight. */
  | { kind: "code"; text: string; language: string; marked?: number }
  | { kind: "fold"; summary: string; blocks: Block[]; isOpen?: boolean };
