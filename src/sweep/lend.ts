// A user's function gets the very balls and walls that `pair` made, because a copy would lose private fields.
// It may overwrite them, and they may be shared between cells, so they are put back afterwards.
import type { CellFunction } from "./cell-map.ts";
import type { Values } from "./columns.ts";
import {
  BALL,
  type ObstacleKind,
  type PairWith,
  SPHERE,
  type Shape,
  moverOf,
  obstacleOf,
} from "./obstacle.ts";
import type { Plan } from "./plan.ts";
import { isLiteral, restore, snapshotOf } from "./snapshot.ts";

export const NO_PAIR = "`pair` must return two balls, as [a, b], or a ball and a wall.";

/** Runs one cell, whatever its balls carry. `quickLoop` does the same for plain balls. */
export function runCell(plan: Plan, values: Values, made: PairWith, dt: number): number {
  if (made?.length !== 2) throw new TypeError(NO_PAIR);
  const [{ obstacle }, mover] = [plan, moverOf(plan.obstacle)];
  // Spheres would pass the check for balls. The caller says what is out of place.
  if (obstacle === BALL && obstacleOf(made) === SPHERE) throw new TypeError(NO_PAIR);
  let truth = plan.check(made[0], made[1], dt);
  const [a, b] = [mover.copyOf(made[0]), obstacle.copyOf(made[1])];
  const isUnmoved = (pair: PairWith): boolean =>
    mover.isAt(pair[0], a) && obstacle.isAt(pair[1], b);

  function lend(ask: CellFunction, pair: PairWith): { answer: unknown; isRestored: boolean } {
    const lent = [thawed(pair[0]), thawed(pair[1])] as const;
    const snapshot = snapshotOf(lent);
    const answer = ask(lent[0], lent[1], dt);
    restore(snapshot);
    // The snapshot misses numbers that are inherited or not enumerable.
    putBack(mover, lent[0], a);
    putBack(obstacle, lent[1], b);
    if (!isUnmoved(lent) && !isUnmoved(plan.pairOf(values))) {
      throw new TypeError(
        `a ${mover.isAt(lent[0], a) ? obstacle.name : mover.name} that cells share was moved, and has no setters to put it back with. Make it inside \`pair\`.`,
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

/** Whether both are object literals with their own numbers, and nothing else. */
export function isPlainPair([a, b]: PairWith, obstacle: ObstacleKind): boolean {
  return isPlain(a, BALL.fields) && isPlain(b, obstacle.fields);
}

function isPlain(shape: object, fields: readonly string[]): boolean {
  return isLiteral(shape) && Object.keys(shape).length === fields.length && !Object.isFrozen(shape);
}

export function putBack<Other extends Shape>(
  kind: ObstacleKind<Other>,
  shape: Other,
  before: Other,
): void {
  if (kind.isAt(shape, before)) return;
  for (const name in before) {
    if (shape[name] !== before[name]) Reflect.set(shape, name, before[name]);
  }
}

/** A frozen literal is lent as a copy, which the borrower is free to overwrite. */
function thawed<Other extends Shape>(shape: Other): Other {
  return Object.isFrozen(shape) && isLiteral(shape) ? { ...shape } : shape;
}
