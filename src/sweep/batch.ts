import type { Pair } from "../geometry/ball.ts";
import { messageOf } from "../text/format.ts";
import { checkNextBalls } from "./ball.ts";
import { type Columns, columnsOf } from "./columns.ts";
import { NO_PAIR, isPlainBall, putBack, runCell } from "./lend.ts";
import type { Plan } from "./plan.ts";
import { restore, snapshotOf } from "./snapshot.ts";
import { describeValues } from "./space.ts";

type Batch = Uint8Array | Float64Array;
/** Fills a batch with the cells from `first` on. */
export type BatchRunner = (first: number, into: Batch) => void;
/** Which cell of the batch is running. */
type Cursor = { offset: number };

export const CELLS_PER_BATCH = 2048;
/**
 * Asking whether a ball is plain takes longer than a detector does. So we ask in this many cells at
 * the start, and then once a batch. An extra field reaches the detector even if we miss it.
 */
const WATCHED_CELLS = 64;
/** A smaller sweep would be over before V8 had optimised a loop of its own. */
const LEAST_CELLS_TO_COMPILE = 400_000;
let loopsCompiled = 0;

export function batchRunner(plan: Plan): BatchRunner {
  const { space, pairOf, dtOf } = plan;
  const columns = columnsOf(space, Math.min(space.size, CELLS_PER_BATCH));
  const cursor = { offset: 0 };
  const loopOf = space.size < LEAST_CELLS_TO_COMPILE ? quickLoop : compiledAfresh(quickLoop);
  const finishBatch = loopOf(plan, columns, cursor, { repair: putBack, noPair: NO_PAIR });
  let [arePlain, toWatch] = [true, WATCHED_CELLS];
  checkNextBalls();

  /** False if a shared ball gained a field on the way. The rest of the batch must then be run again. */
  function finishQuickly(into: Batch, watched: Pair): boolean {
    const [snapshot, lastDone] = [snapshotOf(watched), cursor.offset++];
    finishBatch(into);
    if (watched.every(isPlainBall)) return true;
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
        const pair = pairOf(values);
        into[cursor.offset] = runCell(plan, values, pair, dt);
        arePlain &&= pair.every(isPlainBall);
        if (arePlain && --toWatch <= 0 && finishQuickly(into, pair)) return;
      }
    } catch (cause) {
      const where = describeValues(columns.valuesAt(cursor.offset));
      throw new Error(`The sweep failed at ${where}: ${messageOf(cause)}`, { cause });
    }
  };
}

/**
 * As `runCell`, for plain balls, from the cursor to the end of a batch. It is compiled again from
 * its text, so it may use nothing but its arguments. The balls' numbers are spelt out, because
 * helpers would use up the room that V8 has for inlining the user's functions.
 */
function quickLoop(
  plan: Plan,
  { valuesAt }: Columns,
  cursor: Cursor,
  { repair, noPair }: { repair: typeof putBack; noPair: string },
): (into: Batch) => void {
  const { pairOf, dtOf, check, reference, subject, cellOf } = plan;
  return (into) => {
    for (let offset = cursor.offset; offset < into.length; offset++) {
      cursor.offset = offset;
      const values = valuesAt(offset);
      const dt = dtOf(values);
      const pair = pairOf(values);
      if (pair?.length !== 2) throw new TypeError(noPair);
      const a = pair[0];
      const b = pair[1];
      let truth = check(a, b, dt);
      const aWas = { x: a.x, y: a.y, vx: a.vx, vy: a.vy, r: a.r };
      const bWas = { x: b.x, y: b.y, vx: b.vx, vy: b.vy, r: b.r };
      if (reference) {
        truth = reference(a, b, dt);
        repair(a, aWas);
        repair(b, bWas);
      }
      const answer = subject(a, b, dt);
      // prettier-ignore
      if (
        a.x !== aWas.x || a.y !== aWas.y || a.vx !== aWas.vx || a.vy !== aWas.vy || a.r !== aWas.r ||
        b.x !== bWas.x || b.y !== bWas.y || b.vx !== bWas.vx || b.vy !== bWas.vy || b.r !== bWas.r
      ) {
        repair(a, aWas);
        repair(b, bWas);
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
