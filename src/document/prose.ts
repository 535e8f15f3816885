// One reading of Markdown for every format, so that prose means the same in each.
import MarkdownIt from "markdown-it";
import temml from "temml";
import { printable } from "../text/escape.ts";
import { messageOf } from "../text/format.ts";

/** Where a relative link leads from each kind of file. Null drops the link, and keeps its text. */
export type Links = Record<string, { markdown: string; html: string } | null>;

interface Visitor {
  formula?(tex: string, isBlock: boolean): string;
  target?(target: string, isImage: boolean): string | null | undefined;
  tag?: string;
}

export class FormulaError extends Error {
  constructor(
    readonly tex: string,
    reason: string,
  ) {
    super(`The formula $${printable(tex)}$ cannot be typeset: ${reason}`);
  }
}

const PARTS = new RegExp(
  [
    /\\[^]/,
    /(?<ticks>`+)(?!`)[^]*?(?<!`)\k<ticks>(?!`)/,
    /\$\$(?<block>(?:[^\n]|\n(?!\s*\n))+?)\$\$/,
    // As in Pandoc, no space inside either dollar and no digit after: "$5 and $6" is text.
    /\$(?![ \n$])(?<inline>(?:\\[^]|[^$`\\\n]|\n(?!\s*\n))+)(?<![ \t\n])\$(?!\d)/,
    /(?<open>!?\[)(?=(?:[^[\]]|\[[^[\]]*\])*\]\()/,
    /\]\(\s*(?<target><[^<>\n]*>|(?:[^\s()]|\([^\s()]*\))+)(?<title>\s+"[^"]*")?\s*\)/,
    /^(?<label> {0,3}\[[^\]]+\]: *)(?<defined>\S+)/,
    /<(?:[a-zA-Z][\w+.-]+:[^\s<>]*|[^\s<>@]+@[^\s<>]+)>/,
    /(?<tag><)(?=[a-zA-Z/!?])/,
  ]
    .map((part) => part.source)
    .join("|"),
  "gm",
);
/** Stands on both sides of a formula's number while the text around it is read. */
const FORMULA = "\u0001";

// Markup in prose stays text.
const markdownIt = new MarkdownIt({ html: false });
const isSafe = markdownIt.validateLink.bind(markdownIt);
markdownIt.validateLink = (url) => url.startsWith("data:image/") || isSafe(url);

markdownIt.renderer.rules.heading_open = (tokens, at) => {
  const text = tokens[at + 1]!.children!.map(({ content }) => content).join("");
  return `<${tokens[at]!.tag} id="${anchorOf(text)}">`;
};

/** What a link to a heading has after its "#", on GitHub and so in our pages. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

/** Passes over everything but code, and replaces the parts that the visitor has an answer for. */
function rewrite(markdown: string, visitor: Visitor): string {
  const lines = markdown.split(/(?<=\n)/);
  const blocks = markdownIt
    .parse(markdown, {})
    .filter(({ type }) => type === "fence" || type === "code_block");
  let [text, done] = ["", 0];
  for (const [from, to] of [
    ...blocks.map(({ map }) => map!),
    [lines.length, lines.length],
  ] as const) {
    text +=
      rewriteText(lines.slice(done, from).join(""), visitor) +
      printable(lines.slice(from, to).join(""));
    done = to;
  }
  return text;
}

function rewriteText(text: string, visitor: Visitor): string {
  const pieces: string[] = [];
  const openings: number[] = [];
  let done = 0;
  for (const { 0: whole, index, groups } of text.matchAll(PARTS)) {
    const { block, inline, open, target, title = "", label, defined, tag } = groups!;
    pieces.push(printable(text.slice(done, index)));
    done = index + whole.length;
    let piece: string | undefined;
    if (block ?? inline) piece = visitor.formula?.((block ?? inline)!, !!block);
    else if (open) openings.push(pieces.length);
    else if (tag) piece = visitor.tag;
    else if (defined) {
      const href = visitor.target?.(defined, false);
      if (href !== undefined) piece = label + (href ?? "#");
    } else if (target) {
      const opening = openings.pop() ?? -1;
      const href = visitor.target?.(target, pieces[opening] === "![");
      if (href === null) piece = pieces[opening] = "";
      else if (href) piece = `](${href}${printable(title)})`;
    }
    pieces.push(piece ?? printable(whole));
  }
  return pieces.join("") + printable(text.slice(done));
}

function lookUp(links: Links, format: "markdown" | "html"): Visitor["target"] {
  return (target) => (Object.hasOwn(links, target) ? (links[target]?.[format] ?? null) : undefined);
}

/** For README.md and .ipynb, whose readers typeset formulas themselves but would obey a tag. */
export function proseMarkdown(markdown: string, links: Links = {}): string {
  return rewrite(markdown, { target: lookUp(links, "markdown"), tag: "\\<" });
}

export function proseHtml(markdown: string, links: Links = {}): string {
  const formulas: [tex: string, mathMl: string][] = [];
  const formula = (tex: string, isBlock: boolean): string =>
    `${FORMULA}${formulas.push([tex, typeset(tex, isBlock)]) - 1}${FORMULA}`;
  const html = markdownIt.render(rewrite(markdown, { formula, target: lookUp(links, "html") }));
  const marked = new RegExp(`${FORMULA}(\\d+)${FORMULA}([.,;:)?]*)(?=([^<>]*>)?)`, "g");
  return html.replace(marked, (_, at: number, after: string, inTag?: string) => {
    const [tex, mathMl] = formulas[at]!;
    // Inside a tag, as in an image's description, a formula stays as it was typed.
    if (inTag) return markdownIt.utils.escapeHtml(tex) + after;
    return after ? `<span class="unbroken">${mathMl}${after}</span>` : mathMl;
  });
}

/** One line of Markdown as bare text, for a tab's title or a link. */
export function plainText(markdown: string): string {
  const bare = rewrite(markdown, {
    formula: (tex) => tex.replace(/[^\p{L}\p{N}\s]/gu, (sign) => (sign < "~" ? `\\${sign}` : sign)),
  });
  return markdownIt
    .parseInline(bare, {})[0]!
    .children!.map(({ content }) => content)
    .join("");
}

export function targetsIn(markdown: string): { target: string; isImage: boolean }[] {
  const found: { target: string; isImage: boolean }[] = [];
  rewrite(markdown, { target: (target, isImage) => void found.push({ target, isImage }) });
  return found;
}

export function checkFormulas(markdown: string): void {
  rewrite(markdown, { formula: typeset });
}

function typeset(tex: string, displayMode: boolean): string {
  // oxlint-disable-next-line no-control-regex -- What \frac, \beta, \times, \rho and \vec become in a string.
  if (/[\b\f\v]|[\t\r](?:imes|heta|ext|au|an|ho|ight)/.test(tex)) {
    throw new FormulaError(
      tex,
      "the string lost a backslash. Write String.raw`…` around it, or double each one.",
    );
  }
  try {
    return temml.renderToString(tex, { displayMode, throwOnError: true, annotate: false });
  } catch (error) {
    const reason = messageOf(error)
      .trim()
      .split("\n")[0]!
      .replace(/ at (position|end of input).*/, "");
    throw new FormulaError(tex, `${reason}. For a plain dollar sign, write \\$.`);
  }
}
