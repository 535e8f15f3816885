// Rewrites one node of an expression, with just the brackets that the result needs.
import type { Node } from "@babel/types";
import { type Site, textOf } from "./sites.ts";
import type { Edit } from "./splice.ts";
import { type Term, kindOfResult, kindOfUse } from "./terms.ts";

/** How tightly each form binds. */
export const RANK = { any: 0, choice: 2, sum: 11, product: 12, unary: 14, atom: 17 };
// prettier-ignore
const OPERATORS: Record<string, number> = {
  "??": 3, "||": 3, "&&": 4, "|": 5, "^": 6, "&": 7, "==": 8, "!=": 8, "===": 8, "!==": 8,
  "<": 9, ">": 9, "<=": 9, ">=": 9, "+": 11, "-": 11, "*": 12, "/": 12, "%": 12, "**": 13,
};

export type Change = Edit["tried"];
/** A cost, and the change that has it. */
export type Idea = [cost: number, change: Change];

/** Text to put round an expression. */
export interface Form {
  before: string;
  after: string;
  /** The rank of the whole, if it is not that of the expression. */
  rank?: number;
  /** The expression gets brackets if it binds less tightly than this. */
  needs: number;
}

export const ALONE: Form = { before: "", after: "", needs: RANK.any };

export function passedTo(before: string, after: string = ")"): Form {
  return { before, after, rank: RANK.atom, needs: RANK.any };
}

export function followedBy(operator: string, operand: string): Form {
  const rank = OPERATORS[operator]!;
  const needs = operator === "**" ? RANK.atom : rank;
  return { before: "", after: ` ${operator} ${operand}`, rank, needs };
}

export function precededBy(operand: string, operator: string): Form {
  const rank = OPERATORS[operator]!;
  const needs = /[-/]/.test(operator) ? rank + 1 : rank;
  return { before: `${operand} ${operator} `, after: "", rank, needs };
}

export function rankOf(node: Node): number {
  if (node.type === "BinaryExpression" || node.type === "LogicalExpression")
    return OPERATORS[node.operator] ?? RANK.choice;
  if (/^(Conditional|Assignment|Sequence|Yield|TSAs|TSSatisfies)/.test(node.type))
    return RANK.choice;
  return /^(Unary|Await|Update)/.test(node.type) ? RANK.unary : RANK.atom;
}

/** A node in a site, with what is known around it. */
export class Spot {
  readonly text: string;
  readonly parent: Node;
  readonly kind: Term["kind"];

  constructor(
    readonly site: Site,
    readonly node: Node,
    /** The nodes around it, innermost last. */
    readonly ancestors: readonly Node[],
    /** The terms that have a value here. */
    readonly terms: Term[],
  ) {
    this.text = textOf(site.file, node);
    this.parent = ancestors.at(-1)!;
    this.kind = kindOfResult(node) ?? kindOfUse(node, this.parent) ?? this.term?.kind;
  }

  get term(): Term | undefined {
    return this.terms.find(({ text }) => text === this.text);
  }

  child(node: Node): Spot {
    return new Spot(this.site, node, [...this.ancestors, this.node], this.terms);
  }

  splice(start: number, end: number, text: string): Change {
    // Two signs side by side would make `--` or `++`.
    const joins = /^[-+]/.test(text) && this.site.file.text[start - 1] === text[0];
    return [
      { site: this.site, file: this.site.file.path, start, end, text: joins ? ` ${text}` : text },
    ];
  }

  /** Puts other text in the node's place. */
  become(text: string, rank: number = RANK.atom): Change {
    const [open, close] = this.#frame(rank);
    return this.splice(...this.range(), open + text + close);
  }

  /** Puts a form round the node, or round a part of it that then stands for the whole. */
  wrap(form: Form, kept: Node = this.node): Change {
    const [start, end] = this.range();
    const [open, close] = this.#frame(form.rank ?? rankOf(kept));
    const [left, right] = rankOf(kept) < form.needs ? "()" : ["", ""];
    return [
      ...this.splice(start, kept.start!, open + form.before + left),
      ...this.splice(kept.end!, end, right + form.after + close),
    ].filter((each) => each.start < each.end || each.text);
  }

  /** Where the node starts and ends, with its own brackets. */
  range(): [start: number, end: number] {
    const { node, site } = this;
    if (!node.extra?.parenthesized || node === site.node) return [node.start!, node.end!];
    const before = /\(\s*$/.exec(site.file.text.slice(site.start, node.start!));
    const after = /^\s*\)/.exec(site.file.text.slice(node.end!, site.end));
    if (!before || !after) return [node.start!, node.end!];
    return [node.start! - before[0].length, node.end! + after[0].length];
  }

  /** What must stand before and after something of that rank, in the node's place. */
  #frame(rank: number): [string, string] {
    const { node, parent } = this;
    if (parent.type === "ObjectProperty" && parent.shorthand) return [`${this.text}: `, ""];
    const keepsBrackets = node.extra?.parenthesized && this.range()[0] === node.start;
    return rank >= this.#leastRank() || keepsBrackets ? ["", ""] : ["(", ")"];
  }

  #leastRank(): number {
    const { node, parent } = this;
    if (parent.type === "BinaryExpression" || parent.type === "LogicalExpression") {
      if (parent.operator === "**" || parent.operator === "??") return RANK.atom;
      const regroups = parent.left === node || /^([+*]|&&|\|\|)$/.test(parent.operator);
      return rankOf(parent) + (regroups ? 0 : 1);
    }
    if (parent.type === "ConditionalExpression")
      return parent.test === node ? RANK.choice + 1 : RANK.any;
    if (parent.type === "UnaryExpression") return RANK.unary;
    const isOperand = ["object", "callee"].some((field) => Reflect.get(parent, field) === node);
    return isOperand || parent.type.startsWith("TS") ? RANK.atom : RANK.any;
  }
}
