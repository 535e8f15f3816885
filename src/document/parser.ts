// markdown-it, with a rule for formulas, and made to tell where in the source it found things.
import MarkdownIt, { type StateInline, type Token } from "markdown-it";
import type { Formula } from "./formula.ts";

/** Offsets in the source. */
export interface Span {
  from: number;
  to: number;
}

type Found =
  | ({ kind: "formula" } & Formula)
  /** A definition, such as `[name]: target`, has no label. */
  | { kind: "link"; target: string; targetAt: number; isImage: boolean; label?: Span }
  /** The "<" of what other readers would take for HTML. */
  | { kind: "tag" };

export type ProsePart = Span & Found;

const FORMULA = new RegExp(
  [
    /\$\$(?<display>(?:[^\n]|\n(?![\s>]*(?:\n|```|~~~)))+?)\$\$/,
    /\$`(?<quoted>(?:\\.|[^`\\\n])+)`\$/,
    // As in Pandoc, no space inside either dollar and no digit after: "$5 and $6" is text.
    /\$(?![ \n$])(?<plain>(?:\\[^]|[^$`\\\n]|\n(?![\s>]*\n))+)(?<![ \t\n])\$(?!\d)/,
  ]
    .map(({ source }) => source)
    .join("|"),
  "y",
);
/** What lists and quotes put at the start of a line. */
const MARGIN = /^(?:[ \t>]|[-+*] |\d+[.)] )*/;
/** Indented this much further than its paragraph, a fence is no fence. */
const CODE_INDENT = 4;

// Markup in prose stays text.
export const parser = new MarkdownIt({ html: false });
const isSafe = parser.validateLink.bind(parser);
parser.validateLink = (url) => url.startsWith("data:image/") || isSafe(url);
parser.inline.ruler.before("link", "formula", formula);
parser.inline.ruler.before("link", "note_link", noteLink);
parser.inline.ruler.push("note_tag", noteTag);

/** The formulas, links and tags of some Markdown, outside its code. */
export function partsOf(source: string): ProsePart[] {
  const [blocks, tokens, env]: [Token[], Token[], Record<string, unknown>] = [[], [], {}];
  parser.block.parse(source, parser, env, blocks);
  const lineStarts = Array.from(source.matchAll(/(?<=^|\n)/g), ({ index }) => index);
  // The inline rules read the source itself, block by block, so their positions are the source's.
  const state = new parser.inline.State(source, parser, env, tokens);
  for (const { type, map, info, content } of blocks) {
    const [from = 0, to = 0] = map?.map((line) => lineStarts[line] ?? source.length) ?? [];
    if (to <= state.pos) continue;
    const text = source.slice(from, to);
    if (type === "inline" || type === "tr_open") {
      [state.pos, state.posMax] = [Math.max(state.pos, from), to];
      env.isTableRow = type === "tr_open";
      env.indent = MARGIN.exec(text)![0].length;
      parser.inline.tokenize(state);
    } else if (type === "reference_definition") {
      const target = targetAfter(source, from + text.indexOf("]:") + 2);
      note(state, { kind: "link", from, to, isImage: false, ...target });
    } else if (type === "fence" && info.trim() === "math") {
      const { length } = MARGIN.exec(text)![0];
      const span = { from: from + length, to: from + text.trimEnd().length };
      const place = { isDisplay: true, margin: blank(text.slice(0, length)) };
      note(state, { kind: "formula", ...span, ...place, tex: content.trim() });
    }
  }
  return tokens.flatMap(({ meta }) => (meta?.part as ProsePart | undefined) ?? []);
}

/** A formula is a code span with dollars for its markup, so titles and descriptions show its TeX. */
function formula(state: StateInline, isSilent: boolean): boolean {
  const { src, pos: from } = state;
  FORMULA.lastIndex = from;
  const { display, quoted, plain } = FORMULA.exec(src)?.groups ?? {};
  const typed = display ?? quoted ?? plain;
  if (!typed) return false;
  const to = (state.pos = FORMULA.lastIndex);
  if (isSilent) return true;

  const before = src.slice(src.lastIndexOf("\n", from) + 1, from);
  const [margin] = MARGIN.exec(before)!;
  const startsLine = before === margin && margin.length < Number(state.env.indent) + CODE_INDENT;
  const isAlone = !!display && startsLine && /^[ \t]*(\n|$)/.test(src.slice(to));
  const tex = typed.replace(margin.includes(">") ? /\n[ \t>]*/g : /\n */g, "\n");
  const isInTable = !!state.env.isTableRow || before.startsWith("|", margin.length);
  const place = { isDisplay: !!display, isInTable, margin: isAlone ? blank(margin) : undefined };
  note(state, { kind: "formula", from, to, tex, isQuoted: !!quoted, ...place });
  Object.assign(state.push("code_inline", "", 0), { markup: display ? "$$" : "$", content: tex });
  return true;
}

/** Looks ahead with markdown-it's own rules, and leaves the link to them. */
function noteLink(state: StateInline, isSilent: boolean): false {
  const { src, pos: from } = state;
  const isImage = src.startsWith("![", from);
  if (isSilent || !(isImage || src[from] === "[")) return false;
  const bracket = isImage ? from + 1 : from;
  const label = { from: bracket + 1, to: parser.helpers.parseLinkLabel(state, bracket) };
  parser.inline.skipToken(state);
  const to = state.pos;
  state.pos = from;
  if (src[to - 1] === ")")
    note(state, { kind: "link", from, to, isImage, label, ...targetAfter(src, label.to + 2) });
  // An image's description is read apart from the source, so its tags would go unseen.
  if (isImage && to > label.from) {
    for (let at = label.from; at < label.to; at++) {
      if (src[at - 1] !== "\\") noteTag(state, false, at);
    }
  }
  return false;
}

function noteTag(state: StateInline, isSilent: boolean, from: number = state.pos): false {
  if (!isSilent && /<[a-zA-Z/!?]/.test(state.src.slice(from, from + 2)))
    note(state, { kind: "tag", from, to: from + 1 });
  return false;
}

function note(state: StateInline, part: ProsePart): void {
  Object.assign(state.push("note", "", 0), { hidden: true, meta: { part } });
}

/** As it was typed. */
function targetAfter(source: string, from: number): { target: string; targetAt: number } {
  const targetAt = from + source.slice(from).search(/\S/);
  const { pos } = parser.helpers.parseLinkDestination(source, targetAt, source.length);
  return { target: source.slice(targetAt, pos), targetAt };
}

/** A list's marker stands on the first line only. */
function blank(margin: string): string {
  return margin.replace(/[^>\s]/g, " ");
}
