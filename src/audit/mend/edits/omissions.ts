// Edits for what was left out of an expression: a sign, a square, a clamp, or a term.
import { distance } from "fastest-levenshtein";
import { declaredBy } from "../../../load/syntax.mjs";
import { textOf, wordsIn } from "./sites.ts";
import { boundsAt } from "./guards.ts";
import { areOfOneType } from "./slips.ts";
import { type Idea, RANK, type Spot, followedBy, passedTo, precededBy, rankOf } from "./spot.ts";
import {
  type Term,
  endsOfStep,
  isName,
  isNumber,
  isRadius,
  isStep,
  isTime,
  isVelocity,
} from "./terms.ts";

/** How the two ends of a wall are told apart. */
const ENDS: [RegExp, string][] = [
  [/(?<=[a-z])1\b/gi, "2"],
  [/(?<=[a-z])0\b/gi, "1"],
  [/\bstart\b/g, "end"],
  [/\.a\b/g, ".b"],
];

export function* omissionsAt(spot: Spot): Generator<Idea> {
  const { node, parent, kind, term } = spot;
  if (parent.type === "MemberExpression" && parent.object !== node) return;
  if (parent.type === "ArrayExpression" && parent.elements.length === 1)
    for (const [pattern, other] of ENDS)
      yield [3, spot.splice(node.end!, node.end!, `, ${spot.text.replace(pattern, other)}`)];
  if (isCondition(spot)) yield* boundsAt(spot);
  if (node.type === "CallExpression" && !spot.text.startsWith("Math.")) yield* otherEnd(spot);
  if (term && kind !== "number" && term.fields.every((field) => field.endsWith("()")))
    yield* aroundVector(spot, term);
  if (kind === "object" || kind === "flag" || node.type === "AssignmentExpression") return;
  yield* summedRadii(spot);
  if (node.type === "NumericLiteral" && node.value !== 0) yield* negation(spot);
  if (node.type.endsWith("Literal") || (!kind && !term && node.type !== "CallExpression")) return;
  yield* negation(spot);
  if (term) yield* aroundTerm(spot, term);
  if (isWhole(spot)) yield* aroundWhole(spot);
  else if (term || node.type === "CallExpression") yield* scalings(spot, 4.5);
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

function* negation(spot: Spot): Generator<Idea> {
  const { node, parent, text } = spot;
  // A product takes its sign as a whole, and the right side of a sum from the operator.
  const isSigned = rankOf(parent) === RANK.sum && Reflect.get(parent, "right") === node;
  if (isSigned || /^[-+]/.test(text) || (rankOf(parent) > RANK.sum && rankOf(parent) < RANK.atom))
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
  // `Math.abs(x) >= 0` is always true.
  const isSignTested =
    spot.parent.type === "BinaryExpression" &&
    /^(<|>=)$/.test(spot.parent.operator) &&
    Reflect.get(spot.parent.right, "value") === 0;
  if (!isSignTested) yield [cost, spot.wrap(passedTo("Math.abs("))];
  for (const { text } of spot.terms.filter(isStep))
    yield [cost - 1, spot.wrap(followedBy("*", text))];
}

function* aroundTerm(spot: Spot, term: Term): Generator<Idea> {
  const { parent, terms } = spot;
  const isBounded =
    parent.type === "BinaryExpression" && isWhole(spot) && parent.right.type === "NumericLiteral";
  if (!isBounded) yield [isWhole(spot) ? 2.5 : 3, spot.wrap(followedBy("*", term.text))];
  for (const other of isRadius(term) ? [] : counterpartsOf(spot, term)) {
    const cost = isWhole(spot) ? 3.5 : 4.5;
    yield [cost, spot.wrap(followedBy("-", other))];
    yield [cost, spot.wrap(precededBy(other, "-"))];
    if (parent.type === "UnaryExpression")
      yield [3, spot.splice(parent.start!, parent.start! + 1, `${other} - `)];
  }

  for (const { text } of isWhole(spot) || isRadius(term) ? [] : terms.filter(isRadius))
    for (const sign of "+-") yield [5, spot.wrap(followedBy(sign, text))];

  // A place at the start of the step, where the place at the touch was meant.
  const axisOf = ({ text }: Term) => /[xyz](?=\d?$)/i.exec(text)?.[0].toLowerCase();
  const speeds = terms.filter(
    (each) => axisOf(term) && axisOf(each) === axisOf(term) && isVelocity(each),
  );
  for (const time of isVelocity(term) ? [] : terms.filter(isTime))
    for (const speed of speeds)
      for (const sign of "+-")
        yield [4, spot.wrap(followedBy(sign, `${speed.text} * ${time.text}`))];
}

function* aroundWhole(spot: Spot): Generator<Idea> {
  yield* scalings(spot, 3.5);
  if (!spot.term) yield [3.5, spot.wrap(followedBy("**", "2"))];
  // The missing half of a clamp belongs beside the other half.
  const isClamped = [spot.node, spot.parent].some((each) =>
    /^Math\.m(in|ax)\(/.test(textOf(spot.site.file, each)),
  );
  const clamp = isClamped ? 2.2 : spot.text.includes("/") ? 2.5 : 4;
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
          isRadius(term) && /[-+]/.test(operator) ? 4 : isName(term) ? 5.5 : 6.5,
          spot.wrap(followedBy(operator, term.text)),
        ];
}

/** The summed radius, or its square, in place of a number or of something made of radii alone. */
function* summedRadii(spot: Spot): Generator<Idea> {
  const { owner, file } = spot.site;
  const radii = spot.terms.filter(isRadius);
  const read = radii.map(({ text }) => text);
  const rest = read.reduce((text, radius) => text.replaceAll(radius, ""), spot.text);
  if (/[a-z]/i.test(rest.replace("Math", "").replace(/\.(pow|max|min)/, "")) || spot.text === "0")
    return;
  const balls = "params" in owner ? owner.params.slice(0, 2).flatMap(declaredBy) : [];
  const field = /\.radius\b|\bradius:/.test(file.text) ? "radius" : "r";
  const pairs = radii.flatMap((radius) =>
    counterpartsOf(spot, radius).flatMap((text) =>
      isRadius({ text }) ? [[radius.text, text]] : [],
    ),
  );
  const [first, second] =
    pairs[0] ?? (read.length > 0 ? read : balls.map((ball) => `${ball}.${field}`));
  if (!second) return;
  const cost = spot.node.type === "NumericLiteral" ? 4 : 3;
  yield [cost, spot.become(`${first} + ${second}`, RANK.sum)];
  yield [cost + 0.5, spot.become(`(${first} + ${second}) ** 2`, RANK.product)];
}

/** The same quantity of the other ball, as `b.vx` is to `a.vx`, and `r2` to `r1`. */
function counterpartsOf({ terms }: Spot, { text }: Term): string[] {
  const root = wordsIn(text)[0]!;
  const holder = terms.find((each) => each.text === root);
  return terms
    .filter((other) => holder && other !== holder && isName(other))
    .filter((other) =>
      root === text ? distance(other.text, root) === 1 : areOfOneType(holder!, other),
    )
    .map((other) => other.text + text.slice(root.length));
}

/** A vector that should have been copied before it was changed, or taken relative to the other ball's. */
function* aroundVector(spot: Spot, term: Term): Generator<Idea> {
  const { text } = spot.site.file;
  if (/\.clone\(/.test(text)) yield [3, spot.wrap(passedTo("", ".clone()"))];
  const [, dot, name] = /(\.?)\b(sub|subtract|minus)\(/.exec(text) ?? [];
  for (const other of name ? counterpartsOf(spot, term) : []) {
    yield [
      3.5,
      spot.wrap(dot ? passedTo("", `.${name}(${other})`) : passedTo(`${name}(`, `, ${other})`)),
    ];
  }
}

/** A test of one end of a wall, repeated for the other. */
function* otherEnd(spot: Spot): Generator<Idea> {
  for (const [pattern, other] of ENDS) {
    const call = spot.text.replace(/\(.*/s, (given) => given.replace(pattern, other));
    if (call === spot.text) continue;
    yield [3, spot.wrap(passedTo("Math.min(", `, ${call})`))];
    yield [3, spot.wrap(followedBy("||", call))];
  }
}
