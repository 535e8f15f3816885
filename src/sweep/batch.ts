import type { Ball } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import type { PairOf, Shape } from "../shapes/kind.ts";
import { checkNextBalls } from "./builders.ts";
import { type Columns, type Values, columnsOf } from "./columns.ts";
import { isPlainPair, misplacedIn, putBack, runCell } from "./lend.ts";
import type { Plan } from "./plan.ts";
import { restore, snapshotOf } from "./snapshot.ts";
import { failedAt } from "./space.ts";

type Batch = Uint8Array | Float64Array;
/** Fills a batch with the cells from `first` on. */
export type BatchRunner = (first: number, into: Batch) => void;
/** Which cell of the batch is running. */
type Cursor = { offset: number };
type Field = keyof Ball | keyof Wall;

export const CELLS_PER_BATCH = 2048;
/**
 * Asking whether a ball is plain takes longer than a detector does. So we ask in this many cells at
 * the start, and then once a batch. An extra field reaches the detector even if we miss it.
 */
const WATCHED_CELLS = 64;
/** A smaller sweep would be over before V8 had optimised a loop of its own. */
const LEAST_CELLS_TO_COMPILE = 400_000;
let loopsCompiled = 0;
/** What `quickLoop` needs from other files. */
const IMPORTS = { repair: putBack, runCell };

/** With `others`, the cells are those that these columns give, and not the plan's own. */
export function batchRunner(plan: Plan, others?: Columns): BatchRunner {
  const { space, pairOf, dtOf, kind } = plan;
  const columns = others ?? columnsOf(space, Math.min(space.size, CELLS_PER_BATCH));
  const cursor = { offset: 0 };
  const loopOf = space.size < LEAST_CELLS_TO_COMPILE ? quickLoop : compiledAfresh(quickLoop);
  const finishBatch = loopOf(plan, columns, cursor, IMPORTS);
  let [arePlain, toWatch] = [true, WATCHED_CELLS];
  checkNextBalls();

  /** False if a shared ball gained a field on the way. The rest of the batch must then be run again. */
  function finishQuickly(into: Batch, watched: PairOf): boolean {
    const [snapshot, lastDone] = [snapshotOf(watched), cursor.offset++];
    finishBatch(into);
    if (isPlainPair(watched, kind)) return true;
    restore(snapshot);
    [arePlain, cursor.offset] = [false, lastDone];
    return false;
  }

  return (first, into) => {
    columns.load(first);
    try {
      for (cursor.offset = 0; cursor.offset < into.length; cursor.offset++) {
        const values = columns.valuesAt(cursor.offset);
        const dt = dtOf(values);
        const pair = first + cursor.offset === 0 && !others ? plan.firstPair : pairOf(values);
        into[cursor.offset] = runCell(plan, values, pair, dt);
        arePlain &&= isPlainPair(pair, kind);
        if (arePlain && --toWatch <= 0 && finishQuickly(into, pair)) return;
      }
    } catch (cause) {
      const values = columns.valuesAt(cursor.offset);
      throw failedAt(values, misplacedAt(plan, values) ?? cause);
    }
  };
}

/** Asked only once a cell has failed, so that sound cells pay nothing for it. */
function misplacedAt({ pairOf, kind }: Plan, values: Values): Error | undefined {
  try {
    return misplacedIn(pairOf(values), kind);
  } catch {
    return undefined;
  }
}

/**
 * As `runCell`, for plain balls, from the cursor to the end of a batch. It is compiled again from
 * its text, so it may use nothing but its arguments. The numbers are spelt out, because
 * helpers would use up the room that V8 has for inlining the user's functions.
 */
function quickLoop(
  plan: Plan,
  { valuesAt }: Columns,
  cursor: Cursor,
  { repair, runCell }: typeof IMPORTS,
): (into: Batch) => void {
  const { pairOf, dtOf, check, reference, subject, cellOf, kind } = plan;
  const [{ fields, from }, isPlain] = [kind.b, kind.isPlain ?? (() => false)];
  // With four fields, the first stands in for the fifth.
  const [f0, f1, f2, f3, f4 = f0] = fields as readonly [Field, Field, Field, Field, Field?];
  return (into) => {
    for (let offset = cursor.offset; offset < into.length; offset++) {
      cursor.offset = offset;
      const values = valuesAt(offset);
      const dt = dtOf(values);
      const pair = pairOf(values);
      if (pair?.length !== 2 || !isPlain(pair[0], pair[1])) {
        into[offset] = runCell(plan, values, pair, dt);
        continue;
      }
      const a = pair[0] as Ball;
      const b = pair[1] as Ball & Wall;
      let truth = check(a, b, dt);
      const aWas = { x: a.x, y: a.y, vx: a.vx, vy: a.vy, r: a.r };
      // prettier-ignore
      const b0 = b[f0], b1 = b[f1], b2 = b[f2], b3 = b[f3], b4 = b[f4];
      if (reference) {
        truth = reference(a, b, dt);
        // prettier-ignore
        if (
          a.x !== aWas.x || a.y !== aWas.y || a.vx !== aWas.vx || a.vy !== aWas.vy || a.r !== aWas.r ||
          b[f0] !== b0 || b[f1] !== b1 || b[f2] !== b2 || b[f3] !== b3 || b[f4] !== b4
        ) {
          repair(kind.a, a, aWas);
          repair<Shape>(kind.b, b, from([b0, b1, b2, b3, b4]));
        }
      }
      const answer = subject(a, b, dt);
      // prettier-ignore
      if (
        a.x !== aWas.x || a.y !== aWas.y || a.vx !== aWas.vx || a.vy !== aWas.vy || a.r !== aWas.r ||
        b[f0] !== b0 || b[f1] !== b1 || b[f2] !== b2 || b[f3] !== b3 || b[f4] !== b4
      ) {
        repair(kind.a, a, aWas);
        repair<Shape>(kind.b, b, from([b0, b1, b2, b3, b4]));
      }
      // Most cells of a sweep are "clear" or "hit", whose codes are 0 and 1.
      const agrees = answer === truth && typeof truth === "boolean";
      into[offset] = agrees ? (truth ? 1 : 0) : cellOf(answer, truth, a, b, dt);
    }
  };
}

/**
 * V8 inlines a call only while it has one target. A copy of the loop sees one `pair` and one
 * detector, as a hand-written loop does, and then the balls need never be made.
 */
function compiledAfresh(loop: typeof quickLoop): typeof quickLoop {
  // The number keeps V8 from reusing an earlier copy.
  // oxlint-disable-next-line typescript/no-implied-eval -- The text is our own function's.
  const compiled = new Function(`return ${String(loop)} // ${loopsCompiled++}`);
  return (compiled as () => typeof quickLoop)();
}
