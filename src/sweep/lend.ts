// A user's function gets the very balls that `pair` made, because a copy would lose private fields.
// It may overwrite them, and a ball may be shared between cells, so they are put back afterwards.
import { BALL_FIELDS, type Ball, type Pair } from "../geometry/ball.ts";
import { copyOf } from "../geometry/build.ts";
import type { Values } from "./columns.ts";
import type { Ask, Plan } from "./plan.ts";
import { isLiteral, restore, snapshotOf } from "./snapshot.ts";

export const NO_PAIR = "`pair` must return two balls, as [a, b].";

/** Runs one cell, whatever its balls carry. `quickLoop` does the same for plain balls. */
export function runCell(plan: Plan, values: Values, made: Pair, dt: number): number {
  if (made?.length !== 2) throw new TypeError(NO_PAIR);
  let truth = plan.check(made[0], made[1], dt);
  const [a, b] = [copyOf(made[0]), copyOf(made[1])];
  const isUnmoved = (pair: Pair): boolean => isAt(pair[0], a) && isAt(pair[1], b);

  function lend(ask: Ask, pair: Pair): { answer: unknown; isRestored: boolean } {
    const balls = [thawed(pair[0]), thawed(pair[1])] as const;
    const snapshot = snapshotOf(balls);
    const answer = ask(balls[0], balls[1], dt);
    restore(snapshot);
    // The snapshot misses numbers that are inherited or not enumerable.
    putBack(balls[0], a);
    putBack(balls[1], b);
    if (!isUnmoved(balls) && !isUnmoved(plan.pairOf(values))) {
      throw new TypeError(
        "a ball that cells share was moved, and has no setters to put it back with. Make it inside `pair`.",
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

/** An object literal with a ball's five numbers, and nothing else. */
export function isPlainBall(ball: Ball): boolean {
  return (
    isLiteral(ball) && Object.keys(ball).length === BALL_FIELDS.length && !Object.isFrozen(ball)
  );
}

export function putBack(ball: Ball, before: Ball): void {
  if (isAt(ball, before)) return;
  for (const name of BALL_FIELDS) {
    if (ball[name] !== before[name]) Reflect.set(ball, name, before[name]);
  }
}

function isAt(ball: Ball, { x, y, vx, vy, r }: Ball): boolean {
  return ball.x === x && ball.y === y && ball.vx === vx && ball.vy === vy && ball.r === r;
}

/** A frozen literal is lent as a copy, which the borrower is free to overwrite. */
function thawed(ball: Ball): Ball {
  return Object.isFrozen(ball) && isLiteral(ball) ? { ...ball } : ball;
}
