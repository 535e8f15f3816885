// A formula as each of its readers needs it: a page, GitHub and Jupyter.
import temml from "temml";
import { fenced, printable } from "../text/escape.ts";
import { messageOf } from "../text/format.ts";

export interface Formula {
  tex: string;
  isDisplay: boolean;
  /** Typed with backticks inside its dollars, as GitHub allows. */
  isQuoted?: boolean;
  isInTable?: boolean;
  /** If it has its lines to itself: what each further line must start with, to stay in its list or quote. */
  margin?: string;
}

export class FormulaError extends Error {
  constructor(
    readonly tex: string,
    reason: string,
  ) {
    super(`The formula $${printable(tex)}$ cannot be typeset: ${reason}`);
  }
}

export function mathMl(tex: string, displayMode: boolean): string {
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

/** An escape, emphasis, a tag, an entity or a link, all of which GitHub obeys between dollars. */
const MARKUP = /\\[^a-zA-Z\s]|[*~]|(?<![\p{L}\p{N}])_|<[a-zA-Z/!?]|&#?\w+;|\]\(/u;

/** GitHub leaves a formula alone in a fence, and in backticks. VS Code shows those, so they are a last resort. */
export function forGitHub({ tex, isDisplay, isInTable, margin }: Formula): string {
  if (margin !== undefined) return fenced(tex.trim(), "math").replaceAll("\n", `\n${margin}`);
  // On one line, a TeX comment would swallow the rest.
  let line = tex.replace(/(?<!\\)%.*\n/g, "").replace(/\s*\n\s*/g, " ");
  if (isInTable) line = line.replaceAll("\\|", "\\Vert{}").replaceAll("|", "\\vert{}");
  if (isDisplay) line = `\\displaystyle ${line}`;
  return MARKUP.test(line) ? `$\`${line.trim()}\`$` : `$${line.trim()}$`;
}

/** Jupyter takes formulas out before it reads the Markdown, and knows only dollars. */
export function forJupyter({ tex, isDisplay, margin = "" }: Formula): string {
  const dollars = isDisplay ? "$$" : "$";
  return `${dollars}${tex}${dollars}`.replaceAll("\n", `\n${margin.replaceAll(">", " ")}`);
}
