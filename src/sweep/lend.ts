// A user's function gets the very shapes that `pair` made, because a copy would lose private fields.
// It may overwrite them, and they may be shared between cells, so they are put back afterwards.
import { formOf } from "../geometry/shape.ts";
import type { PairKind, PairOf, Shape, ShapeKind } from "../shapes/kind.ts";
import { copyOf, pairKindOf } from "../shapes/kinds.ts";
import type { CellFunction } from "./cell-map.ts";
import type { Values } from "./columns.ts";
import type { Plan } from "./plan.ts";
import { isLiteral, restore, snapshotOf } from "./snapshot.ts";

const NO_PAIR = "`pair` must return two shapes, as [a, b].";

/** Runs one cell, whatever its shapes carry. `quickLoop` does the same for plain balls. */
export function runCell(plan: Plan, values: Values, made: PairOf, dt: number): number {
  if (made?.length !== 2) throw new TypeError(NO_PAIR);
  const { kind } = plan;
  const misplaced = misplacedIn(made, kind);
  if (misplaced) throw misplaced;
  let truth = plan.check(made[0], made[1], dt);
  const [a, b] = [copyOf(kind.a, made[0]), copyOf(kind.b, made[1])];
  const isUnmoved = (pair: PairOf): boolean => isAt(kind.a, pair[0], a) && isAt(kind.b, pair[1], b);

  function lend(ask: CellFunction, pair: PairOf): { answer: unknown; isRestored: boolean } {
    const lent = [thawed(pair[0]), thawed(pair[1])] as const;
    const snapshot = snapshotOf(lent);
    const answer = ask(lent[0], lent[1], dt);
    restore(snapshot);
    // The snapshot misses numbers that are inherited or not enumerable.
    putBack(kind.a, lent[0], a);
    putBack(kind.b, lent[1], b);
    if (!isUnmoved(lent) && !isUnmoved(plan.pairOf(values))) {
      throw new TypeError(
        `a ${(isAt(kind.a, lent[0], a) ? kind.b : kind.a).name} that cells share was moved, and has no setters to put it back with. Make it inside \`pair\`.`,
      );
    }
    return { answer, isRestored: snapshot.isComplete };
  }

  let pair = made;
  if (plan.reference) {
    const { answer, isRestored } = lend(plan.reference, made);
    truth = answer;
    // The reference may have changed private state, so the detector gets new balls.
    if (!isRestored) pair = [plan.pairOf(values)].find(isUnmoved) ?? made;
  }
  return plan.cellOf(lend(plan.subject, pair).answer, truth, a, b, dt);
}

/** A shape that lacks a field is left to the check of the sweep's own kind, which names that field. */
export function misplacedIn([a, b]: PairOf, kind: PairKind): Error | undefined {
  const other = pairKindOf(a, b);
  if (other === kind || !formOf(a) || !formOf(b)) return undefined;
  const side = other.b === kind.b ? "a" : "b";
  return new TypeError(
    `\`pair\` gives a ${other[side].name} here, but a ${kind[side].name} in the first cell. Sweep each kind separately.`,
  );
}

/** Whether both are object literals with their own numbers, and nothing else. */
export function isPlainPair([a, b]: PairOf, kind: PairKind): boolean {
  return !!kind.isPlain && isPlain(a, kind.a.fields) && isPlain(b, kind.b.fields);
}

function isPlain(shape: object, fields: readonly string[]): boolean {
  return isLiteral(shape) && Object.keys(shape).length === fields.length && !Object.isFrozen(shape);
}

function isAt(kind: ShapeKind, shape: Shape, place: Shape): boolean {
  const [now, before] = [kind.numbersOf(shape), kind.numbersOf(place)];
  return now.length === before.length && now.every((value, at) => value === before[at]);
}

export function putBack<S extends Shape>(kind: ShapeKind, shape: S, before: S): void {
  if (!isAt(kind, shape, before)) overwrite(shape, before);
}

/** In place, since other cells may share a polygon's corners. */
function overwrite(target: object, source: object): void {
  for (const [name, value] of Object.entries(source) as [string, unknown][]) {
    const now: unknown = Reflect.get(target, name);
    if (value instanceof Object && now instanceof Object) overwrite(now, value);
    else if (now !== value) Reflect.set(target, name, value);
  }
  if (Array.isArray(source)) Reflect.set(target, "length", source.length);
}

/** What a sweep's detector says of a cell, for where the cell's outcome does not tell. */
export function askDetector(plan: Plan, values: Values): boolean {
  const bare = { ...plan, reference: undefined, cellOf: Number };
  return runCell(bare, values, plan.pairOf(values), plan.dtOf(values)) === 1;
}

/** A frozen literal is lent as a copy, which the borrower is free to overwrite. */
function thawed<Other extends Shape>(shape: Other): Other {
  return Object.isFrozen(shape) && isLiteral(shape) ? { ...shape } : shape;
}
