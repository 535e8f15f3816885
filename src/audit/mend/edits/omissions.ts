// Edits for what was left out of an expression: a sign, a square, a clamp, a term or a bound.
import { distance } from "fastest-levenshtein";
import { declaredBy } from "../../../load/syntax.mjs";
import { textOf, wordsIn } from "../sites.ts";
import { areAlike } from "./slips.ts";
import { type Idea, RANK, type Spot, followedBy, passedTo, precededBy, rankOf } from "./spot.ts";
import { type Term, isName, isNumber, isRadius, isStep } from "./terms.ts";

export function* omissionsAt(spot: Spot): Generator<Idea> {
  const { node, parent } = spot;
  if (parent.type === "MemberExpression" && parent.object !== node) return;
  if (isCondition(spot)) yield* bounds(spot);
  if (spot.term && spot.kind === "object" && spot.ancestors.at(-2)?.type === "CallExpression")
    if (spot.site.file.text.includes("clone"))
      yield [3, spot.splice(node.end!, node.end!, ".clone()")];
  if (spot.kind === "object" || spot.kind === "flag" || node.type === "AssignmentExpression")
    return;
  if (node.type === "NumericLiteral" || isRadiusLike(spot)) yield* summedRadii(spot);
  if (node.type === "NumericLiteral" && node.value !== 0) yield* negation(spot);
  if (/Literal$/.test(node.type) || (!spot.kind && !spot.term && node.type !== "CallExpression"))
    return;
  yield* negation(spot);
  if (spot.term) yield* aroundTerm(spot, spot.term);
  if (isWhole(spot)) yield* aroundWhole(spot);
  else if (spot.term || node.type === "CallExpression") yield* scalings(spot, 4.5);
}

/** A value that is named, compared, passed or returned, and so no mere part of a formula. */
function isWhole({ parent }: Spot): boolean {
  return parent.type === "BinaryExpression"
    ? rankOf(parent) < RANK.sum
    : parent.type !== "UnaryExpression";
}

function isCondition({ node, parent, kind }: Spot): boolean {
  return (
    Reflect.get(parent, "test") === node ||
    (kind === "flag" && parent.type !== "LogicalExpression" && node.type !== "BooleanLiteral")
  );
}

function isRadiusLike({ term, node, text }: Spot): boolean {
  const isDoubled = node.type === "BinaryExpression" && /^2 ?\*|\* ?2$/.test(text);
  return term
    ? isRadius(term)
    : isDoubled && isRadius({ text: wordsIn(text).at(-1) ?? "" } as Term);
}

function* negation(spot: Spot): Generator<Idea> {
  const { node, parent, text } = spot;
  // A product takes its sign as a whole, and the right side of a sum from the operator.
  const isSigned = rankOf(parent) === RANK.sum && Reflect.get(parent, "right") === node;
  if (isSigned || text.startsWith("-") || (rankOf(parent) > RANK.sum && rankOf(parent) < RANK.atom))
    return;
  const isProduct = rankOf(node) === RANK.product && !text.includes("**");
  const rank = isProduct ? RANK.product : RANK.unary;
  yield [
    rankOf(node) === RANK.sum ? 3 : 2.5,
    spot.wrap({ before: "-", after: "", rank, needs: rank }),
  ];
}

function* scalings(spot: Spot, cost: number): Generator<Idea> {
  yield [cost, spot.wrap(precededBy("2", "*"))];
  yield [cost, spot.wrap(followedBy("/", "2"))];
  yield [cost, spot.wrap(passedTo("Math.sqrt("))];
  yield [cost, spot.wrap(passedTo("Math.abs("))];
  for (const { text } of spot.terms.filter(isStep))
    yield [cost - 1, spot.wrap(followedBy("*", text))];
}

function* aroundTerm(spot: Spot, term: Term): Generator<Idea> {
  yield [isWhole(spot) ? 2.5 : 3.5, spot.wrap(followedBy("*", term.text))];
  // The same quantity of the other ball, as `b.vx` is to `a.vx`, and `r2` to `r1`.
  const [root] = wordsIn(term.text);
  const holder = spot.terms.find(({ text }) => text === root)!;
  const others = spot.terms
    .filter((other) => other !== holder && isName(other))
    .filter((other) =>
      holder === term ? distance(other.text, root!) === 1 : holder && areAlike(holder, other),
    )
    .map((other) => other.text + term.text.slice(root!.length));
  for (const other of others) {
    const cost = isWhole(spot) ? 3.5 : 4.5;
    yield [cost, spot.wrap(followedBy(isRadius(term) ? "+" : "-", other))];
    if (!isRadius(term)) yield [cost, spot.wrap(precededBy(other, "-"))];
  }
}

function* aroundWhole(spot: Spot): Generator<Idea> {
  yield* scalings(spot, 3.5);
  if (!spot.term) yield [3.5, spot.wrap(followedBy("**", "2"))];
  const isTimeLike = /\/|Math\.m(in|ax)/.test(spot.text);
  const clamp = isTimeLike ? 2.5 : 4;
  yield [clamp, spot.wrap(passedTo("Math.max(0, "))];
  for (const end of endsOfStep(spot.terms)) {
    // `Math.max(0, Math.min(1, t))` is the usual order.
    yield [
      clamp + (spot.text.startsWith("Math.max") ? 0.2 : 0),
      spot.wrap(passedTo(`Math.min(${end}, `)),
    ];
    yield [clamp + 0.5, spot.wrap(passedTo(`Math.max(0, Math.min(${end}, `, "))"))];
  }
  const { node } = spot;
  if (node.type === "BinaryExpression" && node.operator === "/") {
    const divisor = textOf(spot.site.file, node.right);
    const guarded = {
      before: `${divisor} === 0 ? 0 : `,
      after: "",
      rank: RANK.choice,
      needs: RANK.any,
    };
    yield spot.child(node.right).term
      ? [2.5, spot.wrap(guarded)]
      : [2.5, spot.wrap(followedBy("||", "0"))];
  }
  if (node.type === "BinaryExpression" && node.operator === "+") {
    const last = textOf(spot.site.file, node.right);
    const third = last
      .replace(/y\b|\by/g, "z")
      .replace(/Y\b/g, "Z")
      .replaceAll("[1]", "[2]");
    if (third !== last) yield [3, spot.wrap(followedBy("+", third))];
  }
  for (const term of spot.terms.filter(isNumber))
    for (const operator of "+-*/")
      if (term !== spot.term)
        yield [
          isName(term) || isRadius(term) ? 5.5 : 6.5,
          spot.wrap(followedBy(operator, term.text)),
        ];
}

export function endsOfStep(terms: Term[]): string[] {
  return [...terms.filter(isStep).map(({ text }) => text), "1"];
}

function* summedRadii(spot: Spot): Generator<Idea> {
  const { owner, file } = spot.site;
  const read = spot.terms.filter(isRadius).map(({ text }) => text);
  const balls = "params" in owner ? owner.params.slice(0, 2).flatMap(declaredBy) : [];
  const field = /\.radius\b|\bradius:/.test(file.text) ? "radius" : "r";
  const [first, second] = read.length > 0 ? read : balls.map((ball) => `${ball}.${field}`);
  const isPart = spot.text === first || spot.text === second;
  if (second && !isPart) yield [4, spot.become(`${first} + ${second}`, RANK.sum)];
  const { node, parent } = spot;
  if (
    second &&
    parent.type === "BinaryExpression" &&
    parent.operator === "*" &&
    parent.left === node
  )
    if (textOf(file, parent.right) === spot.text)
      yield [3, spot.splice(parent.start!, parent.end!, `(${first} + ${second}) ** 2`)];
}

/** A test that lacks one side of a range, such as `t >= 0 &&`. */
function* bounds(spot: Spot): Generator<Idea> {
  if (spot.node.type !== "BinaryExpression" && spot.node.type !== "UnaryExpression")
    yield [3, spot.wrap({ before: "!", after: "", rank: RANK.unary, needs: RANK.unary })];
  const numbers = spot.terms.filter((term) => isNumber(term) && (isName(term) || isRadius(term)));
  for (const { text } of numbers.filter(isName)) {
    const isTested = wordsIn(spot.text).includes(text);
    const cost = isTested ? 2 : 4.5;
    const lower = (test: string, joint: string) =>
      spot.wrap(
        spot.text.startsWith(`${text} `) ? precededBy(test, joint) : followedBy(joint, test),
      );
    yield [cost, lower(`${text} >= 0`, "&&")];
    yield [cost, lower(`${text} < 0`, "||")];
    for (const test of ["< 0", "> 0"]) yield [5, spot.wrap(followedBy("&&", `${text} ${test}`))];
    for (const test of [">= 0", "=== 0"]) yield [5, spot.wrap(followedBy("||", `${text} ${test}`))];
    const ends = endsOfStep(spot.terms);
    for (const end of new Set([...ends, ...(isTested ? numbers.map((each) => each.text) : [])])) {
      const extra = ends.includes(end) ? 0 : 2.5;
      if (end === text) continue;
      yield [cost + extra, spot.wrap(followedBy("&&", `${text} <= ${end}`))];
      yield [cost + extra, spot.wrap(followedBy("||", `${text} > ${end}`))];
    }
  }
}
