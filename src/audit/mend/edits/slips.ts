// Edits for what was written wrongly: an operator, an order, a number, a name or a function.
import { distance } from "fastest-levenshtein";
import type { Node } from "@babel/types";
import { textOf } from "./sites.ts";
import { ALONE, type Idea, RANK, type Spot, followedBy, rankOf } from "./spot.ts";
import { type Term, isName, isNumber, isRadius, isStep, isTerm, isVelocity } from "./terms.ts";

/** What each operator may have been meant to be, with the cost of that guess. */
// prettier-ignore
const MEANT: Record<string, Record<string, number>> = {
  "+": { "-": 2, "*": 3 }, "-": { "+": 2, "*": 4 }, "*": { "+": 3, "/": 3, "-": 4 }, "/": { "*": 2.5 },
  "**": { "*": 4 }, "+=": { "-=": 2, "=": 4 }, "-=": { "+=": 2 }, "*=": { "/=": 2 }, "/=": { "*=": 2 },
  "<": { ">": 2, ">=": 2.2, "<=": 2.5 }, ">": { "<": 2, "<=": 2.2, ">=": 2.5 },
  "<=": { ">=": 2, ">": 2.2, "<": 2.5 }, ">=": { "<=": 2, "<": 2.2, ">": 2.5 },
  "===": { "!==": 2, "<=": 3, ">=": 3 }, "!==": { "===": 2 }, "==": { "!=": 2, "<=": 3, ">=": 3 }, "!=": { "==": 2 },
  "&&": { "||": 2 }, "||": { "&&": 2, "??": 3 },
};

/** A call is only ever turned into another of its family, and all of these are plain arithmetic. */
const FAMILIES = [
  "min max",
  "sin cos",
  "floor ceil round",
  "sqrt abs",
  "dot cross",
  "add sub subtract",
  "plus minus",
  "addVectors subVectors",
  "multiplyScalar divideScalar",
  "mul mult multiply scale div divide",
  "length lengthSq lengthSquared length2 squaredLength",
  "len lenSq len2 sqrLen",
  "mag magSq mag2",
  "magnitude magnitudeSquared sqrMagnitude",
  "norm normSq norm2",
  "dist distSq dist2 sqrDist",
  "distance distanceSq distanceSquared squaredDistance",
  "distanceTo distanceToSquared",
].map((family) => family.split(" "));

/** A small number, or a name for one. */
export const TOLERANCE =
  /(?<![\w.])(0?\.0\d+|[\d.]+e-\d+)|\w*(eps(?<!steps)|toler|slop\b|skin|margin|fudge|thresh)\w*/i;

/** The operands that are most often there by mistake. */
const DROPPED: Record<string, number> = { ConditionalExpression: 2, NumericLiteral: 2.4 };
const NUMBERS = [0, 1, 2, 4, 0.5];
const TURNS = { "Math.PI": Math.PI, "2 * Math.PI": 2 * Math.PI, "Math.PI / 2": Math.PI / 2 };
/** A number this close to a turn was meant as that turn. */
const ROUNDED_PI = 0.01;

export function* slipsAt(spot: Spot): Generator<Idea> {
  const { node } = spot;
  if ("left" in node && "operator" in node) yield* operators(spot, node);
  if (node.type === "BinaryExpression") yield* regroupings(spot, node);
  if (node.type === "CallExpression") yield* calls(spot, node);
  if (node.type === "UnaryExpression") yield [2, spot.wrap(ALONE, node.argument)];
  if (spot.text.startsWith("+")) yield [1.5, spot.splice(node.start!, node.start! + 1, "-")];
  if (node.type === "BooleanLiteral") yield [2.5, spot.become(String(!node.value))];
  if (node.type === "NumericLiteral") yield* numbers(spot, node.value);
  if (node.type === "ConditionalExpression") {
    yield [3, swapped(spot, node.consequent, node.alternate)];
    for (const branch of branchesOf(node)) yield [2.2, spot.wrap(ALONE, branch)];
  }
  if (spot.term) yield* names(spot, spot.term);
}

export function branchesOf(node: Node): Node[] {
  return node.type === "ConditionalExpression"
    ? [node.consequent, node.alternate].flatMap(branchesOf)
    : [node];
}

function* operators(
  spot: Spot,
  node: Node & { operator: string; left: Node; right: Node },
): Generator<Idea> {
  const { operator, left, right } = node;
  const { text } = spot.site.file;
  const at = text.indexOf(operator, left.end!);
  for (const [meant, cost] of Object.entries(MEANT[operator] ?? {}))
    if (!/^[-+]{2}/.test(meant + text[at + operator.length]))
      yield [cost, spot.splice(at, at + operator.length, meant)];
  if (node.type === "AssignmentExpression") return;
  if (operator === "^") yield [1, spot.wrap(followedBy("**", textOf(spot.site.file, right)), left)];
  // A relative velocity is the difference that is most often the wrong way round.
  if (operator === "-" || operator === "/")
    yield [isVelocity(spot) ? 1.9 : 2, swapped(spot, left, right)];
  if (spot.kind === "flag" && node.type === "BinaryExpression") {
    const value = textOf(spot.site.file, left).replace(/^Math\.abs\((.*)\)$/s, "$1");
    const isNearZero = /^[<>]/.test(operator) && TOLERANCE.test(textOf(spot.site.file, right));
    if (isNearZero)
      yield [
        0.5,
        spot.become(`${value} ${operator.startsWith("<") ? "===" : "!=="} 0`, rankOf(node) - 1),
      ];
    return;
  }
  const costOfDropping = ({ type }: Node): number =>
    DROPPED[type] ?? (spot.kind === "flag" ? 2.5 : 3.5);
  yield [costOfDropping(right), spot.wrap(ALONE, left)];
  yield [costOfDropping(left), spot.wrap(ALONE, right)];
}

/** Brackets that were left out, as in `/ 2 * a` and `-b - root / a`, or put in wrongly. */
function* regroupings(spot: Spot, node: Node & { left: Node; right: Node }): Generator<Idea> {
  const bracket = (start: number, end: number) => [
    ...spot.splice(start, start, "("),
    ...spot.splice(end, end, ")"),
  ];
  const isOpen = (side: Node) => side.type === "BinaryExpression" && !side.extra?.parenthesized;
  if (spot.kind !== "number") return;
  for (let side = node.left; isOpen(side) && "right" in side; side = side.right!) {
    const isDivisor = "operator" in side && side.operator === "/";
    yield [isDivisor ? 1.5 : 3, bracket(spot.child(side.right!).range()[0], node.end!)];
  }
  for (let side = node.right; isOpen(side) && "left" in side; side = side.left)
    yield [2.5, bracket(node.start!, spot.child(side.left).range()[1])];
  // As in `2 * x * u + y * v`, where the first factor was meant for the whole sum.
  let product = node.left;
  while (isOpen(product) && "left" in product && isOpen(product.left)) product = product.left;
  if (product !== node.left && rankOf(product) > rankOf(node) && "right" in product)
    yield [2.5, bracket(spot.child(product.right!).range()[0], node.end!)];
  const [start, end] = spot.range();
  if (start < node.start! && rankOf(node) <= rankOf(spot.parent))
    yield [4, [...spot.splice(start, node.start!, ""), ...spot.splice(node.end!, end, "")]];
}

function* calls(
  spot: Spot,
  { callee, arguments: given }: Node & { type: "CallExpression" },
): Generator<Idea> {
  const receiver = callee.type === "MemberExpression" ? callee.object : undefined;
  const name = callee.type === "MemberExpression" ? callee.property : callee;
  const word = textOf(spot.site.file, name);
  const isMath = receiver?.type === "Identifier" && receiver.name === "Math";
  for (const other of FAMILIES.find((family) => family.includes(word)) ?? [])
    if (other !== word) yield [isMath ? 1.8 : 2.5, spot.splice(name.start!, name.end!, other)];

  const values = given.filter(({ type }) => type !== "SpreadElement");
  const operands = receiver && !isMath ? [receiver, ...values] : values;
  for (const [at, operand] of operands.entries()) {
    const isCommutative = /^(min|max|hypot|dot|add)$/.test(word);
    if (at > 0 && !isCommutative) yield [2, swapped(spot, operands[at - 1]!, operand)];
    if (operand.type !== "NumericLiteral") yield [isMath ? 3 : 4, spot.wrap(ALONE, operand)];
  }
  // The wrong frame: `add(posA, velA)`, where the relative place and velocity have names already.
  const relative = values.map((value) =>
    spot.terms.find(({ madeFrom }) => madeFrom === textOf(spot.site.file, value)),
  );
  if (values.length > 1 && relative.every(Boolean))
    yield [2.5, values.flatMap((value, at) => spot.child(value).become(relative[at]!.text))];
  const [slope] = values;
  if (word === "atan" && slope?.type === "BinaryExpression" && slope.operator === "/") {
    const [rise, run] = [slope.left, slope.right].map((side) => textOf(spot.site.file, side));
    yield [1, spot.become(`Math.atan2(${rise}, ${run})`)];
  }
}

function swapped(spot: Spot, first: Node, second: Node): Idea[1] {
  const put = (place: Node, node: Node) => {
    const holder = spot.child(place);
    const isReceiver = spot.node.type === "CallExpression" && place.start === spot.node.start;
    // A receiver's parent is the callee, where anything looser than an atom needs brackets.
    const text = textOf(spot.site.file, node);
    return holder.become(isReceiver && rankOf(node) < RANK.atom ? `(${text})` : text, rankOf(node));
  };
  return [...put(first, second), ...put(second, first)];
}

/** The numbers that a number may have been meant to be, as text. */
export function otherNumbers(value: number): [cost: number, text: string][] {
  const turn = Object.entries(TURNS).find(([, each]) => Math.abs(each - value) < ROUNDED_PI);
  const neighbours = value === 2 || value === 3 ? [5 - value] : [];
  const others = [...NUMBERS, ...neighbours].filter((each) => each !== value);
  return [
    ...(turn ? [[1, turn[0]] as [number, string]] : []),
    ...others.map((each): [number, string] => [each <= 1 ? 2.5 + each / 10 : 3, String(each)]),
  ];
}

function* numbers(spot: Spot, value: number): Generator<Idea> {
  const { parent } = spot;
  if (parent.type === "MemberExpression") {
    for (const index of [0, 1, 2]) if (index !== value) yield [2.2, spot.become(String(index))];
    return;
  }
  // The sign goes too, since nobody writes `-0`.
  const isNegated = parent.type === "UnaryExpression" && parent.operator === "-";
  for (const [cost, text] of otherNumbers(value))
    yield isNegated && text === "0"
      ? [cost, spot.splice(parent.start!, parent.end!, text)]
      : [cost, spot.become(text, text.includes(" ") ? RANK.product : RANK.atom)];
  // As in `reach * 2`, where `reach * reach` was meant.
  if (
    value === 2 &&
    parent.type === "BinaryExpression" &&
    parent.operator === "*" &&
    isTerm(parent.left)
  )
    yield [2, spot.become(textOf(spot.site.file, parent.left))];
  for (const term of spot.terms.filter(isNumber))
    yield [
      isStep(term) ? (value === 1 ? 2 : 6) : isName(term) || isRadius(term) ? 4.5 : 6,
      spot.become(term.text),
    ];
}

function* names(spot: Spot, term: Term): Generator<Idea> {
  const { node, parent, terms } = spot;
  const isSquared = parent.type === "BinaryExpression" && parent.operator === "*";
  const factor =
    isSquared && textOf(spot.site.file, parent.left === node ? parent.right : parent.left);
  for (const other of terms) {
    const isOfAKind = !other.kind || !spot.kind || other.kind === spot.kind;
    if (other === term || !isOfAKind || (term.fields.length > 0 && !areOfOneType(term, other)))
      continue;
    const isNear = distance(term.text, other.text) === 1 || (isRadius(term) && isRadius(other));
    const cost = other.text === factor ? 2 : isNear ? 3 : isName(term) === isName(other) ? 4 : 5;
    yield [cost - (isRepeated(spot) ? 1.5 : 0), spot.become(other.text)];
    if (factor === term.text && isSquared && parent.left === node)
      yield [cost, [...spot.become(other.text), ...spot.child(parent.right).become(other.text)]];
  }
  if (spot.kind === "number" && rankOf(parent) !== RANK.sum && rankOf(parent) !== RANK.product)
    for (const text of ["0", "1"]) yield [4.5, spot.become(text)];
  if (node.type !== "MemberExpression" || node.computed || !isTerm(node)) return;

  // A slip may leave a field unread, so that it is among no terms.
  const holder = spot.child(node.object).term;
  const field = textOf(spot.site.file, node.property);
  const fields = terms.flatMap((other) =>
    holder && areOfOneType(holder, other) ? other.fields : [],
  );
  const turned = ["x", "y", "z"].map((axis) => field.replace(/^[xyz]|[xyz]$/, axis));
  for (const other of new Set([...fields, ...turned]))
    if (other !== field && !/^\d|\)$/.test(other))
      yield [
        distance(field, other) === 1 ? 3 : 4,
        spot.splice(node.property.start!, node.end!, other),
      ];
}

/** As in `a.x - a.x` and `Math.max(x0, x0)`, which nobody writes on purpose. */
function isRepeated({ site, node, parent, text }: Spot): boolean {
  const isSum = parent.type === "BinaryExpression" && parent.operator !== "*";
  const peers = isSum
    ? [parent.left, parent.right]
    : parent.type === "CallExpression" && /m(in|ax)$/.test(textOf(site.file, parent.callee))
      ? parent.arguments
      : [];
  return peers.some((peer) => peer !== node && textOf(site.file, peer) === text);
}

/** Whether two objects seem to be of one type. */
export function areOfOneType(first: Term, second: Term): boolean {
  const isUnread = second.fields.length === 0 && second.kind !== "number" && second.kind !== "flag";
  return isUnread || first.fields.some((field) => second.fields.includes(field));
}
