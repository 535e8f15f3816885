// A notebook's file as cells to edit, and back. A cell keeps its own bytes, so only an edited one changes.
import { decodeUtf8 } from "../files/utf8.mjs";
import { LINE_END, MARKER, allCells } from "../report/cells.ts";
import type { Cell } from "../report/report.ts";

/** All that is raw is Latin-1, in which each byte is one character. */
export interface Original extends Pick<Cell, "kind" | "title"> {
  /** As it was first shown. */
  text: string;
  /** Raw: the marker's line, if it has one; the text; and the blank lines before and after that. */
  marker: string;
  before: string;
  body: string;
  after: string;
  isLast: boolean;
}

export interface ViewCell {
  kind: Cell["kind"];
  text: string;
  /** That of a code cell, or of one that was code. Prose has its title as a heading. */
  title?: string;
  original?: Original;
}

export interface CellFile {
  /** Raw: what belongs to no cell, such as a byte order mark. */
  start: string;
  lineEnd: string;
  /** Raw: what usually follows a cell, and what follows the last. */
  gap: string;
  ending: string;
  cells: ViewCell[];
}

const LINES = /[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+/g;
const PARTS = /^(?<before>(?:[ \t]*[\r\n])*)(?<body>[^]*?)(?<after>[ \t\r\n]*)$/;
const TITLE = /^## +(.*)\n*/;

const toRaw = (text: string): string => Buffer.from(text).toString("latin1");
const fromRaw = (raw: string): string => Buffer.from(raw, "latin1").toString();
const withNewlines = (text: string): string => text.split(LINE_END).join("\n");

export function readCells(bytes: Uint8Array): CellFile {
  const whole = Buffer.from(bytes).toString("latin1");
  const bom = whole.startsWith(toRaw("\ufeff")) ? toRaw("\ufeff") : "";
  const lines = whole.slice(bom.length).match(LINES) ?? [];
  const originals = allCells(decodeUtf8(bytes, "This notebook")).map(
    ({ kind, title, text, firstLine }, at, all): Original => {
      const own = lines.slice(firstLine - 1, (all[at + 1]?.firstLine ?? Infinity) - 1);
      const marker = MARKER.test(fromRaw(own[0] ?? "")) ? own.shift()! : "";
      const parts = PARTS.exec(own.join(""))!.groups as Record<"before" | "body" | "after", string>;
      // A report sets a title as a heading, and so does the view.
      const prose = title ? `## ${title}\n\n${text}` : text;
      return {
        kind,
        title,
        marker,
        ...parts,
        isLast: at === all.length - 1,
        text: kind === "code" ? withNewlines(fromRaw(parts.body)) : prose,
      };
    },
  );
  const blank = originals[0]!.body === "" ? originals.shift() : undefined;
  const lineEnd = LINE_END.exec(whole)?.[0] ?? "\n";
  const gaps = originals.filter(({ body, isLast }) => body && !isLast).map(({ after }) => after);
  const countOf = (gap: string): number => gaps.filter((each) => each === gap).length;
  return {
    start: bom + (blank ? blank.before + blank.after : ""),
    lineEnd,
    gap: gaps.toSorted((one, other) => countOf(other) - countOf(one))[0] ?? lineEnd.repeat(2),
    ending: originals.at(-1)?.body ? originals.at(-1)!.after : lineEnd,
    cells: originals.map((original) => ({ kind: original.kind, text: original.text, original })),
  };
}

/** `lines` holds, for each cell, the line of the file at which it starts and that of its text. */
export function writeCells({ start, lineEnd, gap, ending, cells }: CellFile): {
  bytes: Buffer;
  lines: { first: number; text: number }[];
} {
  let raw = start;
  const lineNow = (): number => raw.split(LINE_END).length;
  const lines = cells.map((cell, at) => {
    const { original } = cell;
    const { marker, body } = rewritten(cell, lineEnd);
    if (at > 0 && !/[\r\n]$/.test(raw)) raw += lineEnd;
    const first = lineNow();
    // Code needs no marker at the start, nor after prose, unless it would pass for more prose.
    const standsAlone =
      at === 0 || (cells[at - 1]!.kind === "markdown" && !/^\s*(\/\/|$)/.test(body));
    raw += marker || (original && standsAlone ? "" : `// %%${lineEnd}`);
    if (body && marker && !/[\r\n]$/.test(marker)) raw += lineEnd;
    raw += original?.before ?? "";
    const text = lineNow();
    const isLast = at === cells.length - 1;
    const keepsSpacing = original?.isLast === isLast && (original.body !== "" || body === "");
    raw += body + (keepsSpacing ? original.after : isLast ? ending : gap);
    return { first, text };
  });
  return { bytes: Buffer.from(raw, "latin1"), lines };
}

function rewritten(cell: ViewCell, lineEnd: string): Pick<Original, "marker" | "body"> {
  const text = withNewlines(cell.text);
  const old = cell.original?.kind === cell.kind ? cell.original : undefined;
  const joined = (lines: string[]): string => toRaw(lines.join(lineEnd));
  const markerWith = (...words: unknown[]): string =>
    toRaw(["// %%", ...words.filter(Boolean)].join(" ")) + lineEnd;
  if (cell.kind === "code") {
    const { title = old?.title ?? "" } = cell;
    const tag = old?.marker.includes("[open]") && "[open]";
    return {
      marker: title === (old?.title ?? "") ? (old?.marker ?? "") : markerWith(tag, title),
      body: text === old?.text ? old.body : joined(text.split("\n")),
    };
  }
  if (text === old?.text) return old;

  const [heading = "", title = old ? "" : (cell.title ?? "")] =
    (old?.title && TITLE.exec(text)) || [];
  // A second space keeps a line that starts with %% from becoming a marker.
  const comment = (line: string): string => (line ? `// ${line.replace(/^%%/, " %%")}` : "//");
  const body = joined(text.slice(heading.length).split("\n").map(comment));
  if (title === old?.title) return { marker: old.marker, body };
  return {
    marker: markerWith("[markdown]", old?.marker.includes("[folded]") && "[folded]", title),
    body,
  };
}
