// One reading of Markdown for every format, so that prose means the same in each.
import { printable } from "../text/escape.ts";
import { type Formula, forGitHub, forJupyter, mathMl } from "./formula.ts";
import { type ProsePart, type Span, parser, partsOf } from "./parser.ts";

export { FormulaError } from "./formula.ts";

/** Where a relative link leads from each kind of file. Null drops the link, and keeps its text. */
export type Links = Record<string, { markdown: string; html: string } | null>;

type Edit = Span & { text: string };

const { rules } = parser.renderer;
const codeSpan = rules.code_inline!;

rules.heading_open = (tokens, at) => {
  const text = tokens[at + 1]!.children!.map(({ content }) => content).join("");
  return `<${tokens[at]!.tag} id="${anchorOf(unmasked(text))}">`;
};

rules.code_inline = (tokens, at, ...rest) => {
  const [{ markup, content }, next] = [tokens[at]!, tokens[at + 1]];
  if (!markup.startsWith("$")) return codeSpan(tokens, at, ...rest);
  const formula = mathMl(unmasked(content), markup === "$$");
  const stop = next?.type === "text" && /^[.,;:)?]+/.exec(next.content)?.[0];
  if (!stop) return formula;
  next.content = next.content.slice(stop.length);
  return `<span class="unbroken">${formula}${stop}</span>`;
};

/** What a link to a heading has after its "#", on GitHub and so in our pages. */
export function anchorOf(heading: string): string {
  return heading
    .toLowerCase()
    .replace(/[^\p{L}\p{N} _-]/gu, "")
    .replaceAll(" ", "-");
}

/** For README.md. Its readers typeset formulas themselves, but would obey a tag. */
export function proseMarkdown(markdown: string, links: Links = {}): string {
  return rewrite(markdown, links, "markdown", forGitHub);
}

export function proseJupyter(markdown: string, links: Links = {}): string {
  return rewrite(markdown, links, "markdown", forJupyter);
}

export function proseHtml(markdown: string, links: Links = {}): string {
  return parser.render(rewrite(markdown, links, "html", masked));
}

/** One line of Markdown as bare text, for a tab's title or a link. */
export function plainText(markdown: string): string {
  const [line] = parser.parseInline(printable(markdown), {});
  return line!.children!.map(({ content }) => content).join("");
}

export function targetsIn(markdown: string): { target: string; isImage: boolean }[] {
  return partsOf(tidy(markdown))
    .filter((part) => part.kind === "link")
    .sort((first, second) => first.targetAt - second.targetAt)
    .flatMap(({ target, isImage }) => (target ? { target, isImage } : []));
}

export function checkFormulas(markdown: string): void {
  for (const part of partsOf(markdown.replaceAll("\r\n", "\n"))) {
    if (part.kind === "formula") mathMl(part.tex, part.isDisplay);
  }
}

/** Changes formulas, links and tags, and leaves the rest as its author laid it out. */
function rewrite(
  markdown: string,
  links: Links,
  format: "markdown" | "html",
  write: (formula: Formula) => string,
): string {
  const editsOf = (part: ProsePart): Edit[] => {
    if (part.kind === "formula") return [{ ...part, text: write(part) }];
    if (part.kind === "tag") return [{ ...part, text: "\\<" }];
    const { from, to, target, targetAt, label } = part;
    if (!Object.hasOwn(links, target)) return [];
    const href = links[target]?.[format];
    if (href || !label)
      return [{ from: targetAt, to: targetAt + target.length, text: href ?? "#" }];
    return [
      { from, to: label.from, text: "" },
      { from: label.to, to, text: "" },
    ];
  };
  const source = tidy(markdown);
  const edits = partsOf(source).flatMap(editsOf);
  let [result, done] = ["", 0];
  for (const { from, to, text } of edits.sort((first, second) => first.from - second.from)) {
    result += source.slice(done, from) + text;
    done = to;
  }
  return result + source.slice(done);
}

function tidy(markdown: string): string {
  return printable(markdown).replace(/\r\n?/g, "\n");
}

/** Within a formula, a "|" must not end a table's cell, nor a new line start a list. */
function masked({ tex, isDisplay, isQuoted }: Formula): string {
  const line = tex.replaceAll("|", "\u0001").replaceAll("\n", "\u0002");
  return isDisplay ? `$$${line}$$` : isQuoted ? `$\`${line}\`$` : `$${line}$`;
}

function unmasked(tex: string): string {
  return tex.replaceAll("\u0001", "|").replaceAll("\u0002", "\n");
}
