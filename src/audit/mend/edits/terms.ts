// The values that a function talks about, such as `t` and `a.pos.x`. An edit uses no others.
import type { Node } from "@babel/types";
import { declaredBy, walk } from "../../../load/syntax.mjs";
import { type Site, isFunction, isValue, textOf, wordsIn } from "./sites.ts";

export interface Term {
  text: string;
  /** As its uses show. A value of one kind never replaces one of another. */
  kind?: "number" | "object" | "flag";
  /** The fields that are read from it, and its methods, as `dot()`. */
  fields: string[];
  /** For a name such as `rel` in `rel = sub(posA, posB)`: the term that it is made from, here `posA`. */
  madeFrom?: string;
  /** How often it is read. */
  reads: number;
}

/** The stretch of text in which a local name has its value. */
interface Local {
  name: string;
  from: number;
  to: number;
}

const CONSTANTS = ["Math", "Number", "Infinity", "NaN", "undefined", "console"];

/** A name, or a path of fields and fixed indices from one. */
export function isTerm(node: Node): boolean {
  if (node.type === "TSNonNullExpression") return isTerm(node.expression);
  if (node.type === "MemberExpression")
    return (!node.computed || node.property.type === "NumericLiteral") && isTerm(node.object);
  return node.type === "ThisExpression" || node.type === "Identifier";
}

/** What an expression gives, as far as its form tells. */
export function kindOfResult(node: Node | null | undefined): Term["kind"] {
  if (!node) return undefined;
  const operator = "operator" in node && node.type !== "AssignmentExpression" && node.operator;
  if (operator && /^([<>]=?|[!=]==?|!)$/.test(operator)) return "flag";
  if (node.type === "LogicalExpression") return kindOfResult(node.right);
  if (node.type === "ConditionalExpression") return kindOfResult(node.consequent);
  if (operator || node.type === "NumericLiteral" || isMathCall(node)) return "number";
  if (node.type === "BooleanLiteral") return "flag";
  return /^(New|Object|Array)Expression$/.test(node.type) ? "object" : undefined;
}

/** What an expression must give, as far as its place tells. */
export function kindOfUse(node: Node, parent: Node): Term["kind"] {
  if (parent.type === "MemberExpression") return parent.object === node ? "object" : "number";
  if (parent.type === "VariableDeclarator" && parent.id.type !== "Identifier") return "object";
  const isArithmetic = "operator" in parent && /^([-+*/%<>]|\*\*)=?$/.test(parent.operator);
  return isArithmetic || isMathCall(parent) ? "number" : undefined;
}

function isMathCall(node: Node): boolean {
  if (node.type !== "CallExpression" || node.callee.type !== "MemberExpression") return false;
  return node.callee.object.type === "Identifier" && node.callee.object.name === "Math";
}

/** The terms of one outermost function, and of the functions inside it. */
export class Vocabulary {
  readonly #terms = new Map<string, Term>();
  readonly #locals: Local[] = [];

  /** Only what is read within `sites` counts. */
  constructor(sites: Site[]) {
    const { owner, file } = sites[0]!;
    const isEditable = ({ start, end }: Node): boolean =>
      sites.some((site) => site.start <= start! && end! <= site.end);
    walk(owner, (node, around) => {
      if (isFunction(node) && "params" in node)
        for (const name of node.params.flatMap(declaredBy)) this.#declare(name, node.start!, node);
      const parent = around.at(-1);
      if (node.type === "VariableDeclarator") {
        const isVar = Reflect.get(parent!, "kind") === "var";
        const scope = isVar ? around.findLast(isFunction)! : around.at(-2)!;
        if (node.init && isFunction(node.init)) return;
        for (const name of declaredBy(node)) this.#declare(name, node.end!, scope);
        if (node.id.type === "Identifier") {
          const [term, { init }] = [this.#term(node.id.name), node];
          const first =
            init?.type === "CallExpression"
              ? init.arguments[0]
              : init?.type === "BinaryExpression" && init.left;
          term.kind ??= kindOfResult(init);
          if (first) term.madeFrom = textOf(file, first);
        }
      }
      if (!parent || !isTerm(node) || !isValue(node, around) || !isEditable(node)) return;
      const text = textOf(file, node);
      if (Reflect.get(parent, "callee") === node || CONSTANTS.includes(wordsIn(text)[0]!)) return;
      const term = this.#term(text);
      term.reads++;
      term.kind ??= kindOfUse(node, parent);
      if (parent.type === "MemberExpression" && parent.object === node && isTerm(parent)) {
        const isMethod = Reflect.get(around.at(-2)!, "callee") === parent;
        term.fields.push(textOf(file, parent.property) + (isMethod ? "()" : ""));
      }
    });
  }

  /** Adds what another function reads from an object of the same name, such as a `ball.r` that this one forgot. */
  borrowFrom(other: Vocabulary): void {
    for (const term of other.#terms.values())
      if (
        !isName(term) &&
        !this.get(term.text) &&
        this.get(wordsIn(term.text)[0]!)?.kind === "object"
      )
        if (!term.text.startsWith("this")) this.#terms.set(term.text, term);
  }

  get(text: string): Term | undefined {
    return this.#terms.get(text);
  }

  /** The terms that have a value at that place in the text. */
  at(place: number): Term[] {
    return [...this.#terms.values()].filter(({ text }) => this.isKnownAt(wordsIn(text)[0]!, place));
  }

  isKnownAt(name: string, place: number): boolean {
    const locals = this.#locals.filter((each) => each.name === name);
    return locals.length === 0 || locals.some(({ from, to }) => from <= place && place < to);
  }

  #declare(name: string, from: number, scope: Node): void {
    this.#locals.push({ name, from, to: scope.end! });
    this.#term(name);
  }

  #term(text: string): Term {
    if (!this.#terms.has(text)) this.#terms.set(text, { text, fields: [], reads: 0 });
    return this.#terms.get(text)!;
  }
}

export const isNumber = ({ kind, reads }: Term): boolean =>
  kind === "number" || (!kind && reads === 0);
export const isName = ({ text }: Term): boolean => !/[.[]/.test(text);
export const isStep = ({ text }: Term): boolean =>
  /(^|\.)(dt|delta(T|Time)?|(time_?)?step|max_?T(ime)?|t_?max|horizon|duration|elapsed|seconds)$/i.test(
    text,
  );
export const isRadius = ({ text }: Pick<Term, "text">): boolean =>
  /(^|\.)([ab]?r[ab\d]?|rad[ab\d]?)$|radi(us|i)/i.test(text);
export const isTime = ({ text }: Term): boolean => /^(t\d?|toi|time|t[A-Z]\w+|\w+Time)$/.test(text);
export const isVelocity = ({ text }: Pick<Term, "text">): boolean => /v|speed|^[uw].$/i.test(text);

/** What the end of the step may be called. */
export function endsOfStep(terms: Term[]): string[] {
  return [...terms.filter(isStep).map(({ text }) => text), "1"];
}
