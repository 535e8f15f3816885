import { Script, createContext } from "node:vm";
import { messageOf } from "../text/format.ts";
import type { Answer } from "../judge/answer.ts";

export type Crashed = Required<Pick<Answer, "hit" | "crash" | "detail">>;

const PATIENCE_MILLISECONDS = 1000;
/** Once a function has really hung, it gets less time, but some tries, as the machine may be busy. */
const LATER_PATIENCE_MILLISECONDS = 25;
const LATER_STALLS = 5;
const HANGS_PER_BATCH = 3;
const MOST_HANGS = 15;
const RUN = new Script("run()");

class Exit extends Error {}

/** Runs a user's code, and survives its throwing, hanging or calling process.exit. */
export class Guard {
  readonly #context = createContext({});
  #hangs = 0;

  /** As `items.map(work)`, with a crash as a result. After too many hangs it stops short. */
  map<Item, Result>(items: readonly Item[], work: (item: Item) => Result): (Result | Crashed)[] {
    const results: (Result | Crashed)[] = [];
    const run = (): void => {
      while (results.length < items.length) results.push(attempt(work, items[results.length]!));
    };
    const lastHang = Math.min(this.#hangs + HANGS_PER_BATCH, MOST_HANGS);
    for (let stalls = 0; results.length < items.length && this.#hangs < lastHang;) {
      const before = results.length;
      // Only a call that had the whole time to itself has hung.
      stalls = this.#finishes(run) || results.length > before ? 0 : stalls + 1;
      if (stalls < (this.#hangs === 0 ? 1 : LATER_STALLS)) continue;
      stalls = 0;
      results.push({ hit: false, crash: "hangs", detail: "it did not return" });
      this.#hangs++;
    }
    return results;
  }

  #finishes(run: () => void): boolean {
    const timeout = this.#hangs === 0 ? PATIENCE_MILLISECONDS : LATER_PATIENCE_MILLISECONDS;
    // oxlint-disable-next-line typescript/unbound-method -- It is only put back.
    const { exit } = process;
    process.exit = (status) => {
      throw new Exit(`it called process.exit(${status ?? ""})`);
    };
    try {
      RUN.runInContext(Object.assign(this.#context, { run }), { timeout });
      return true;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") return false;
      throw error;
    } finally {
      process.exit = exit;
    }
  }
}

function attempt<Item, Result>(work: (item: Item) => Result, item: Item): Result | Crashed {
  try {
    return work(item);
  } catch (error) {
    return {
      hit: false,
      crash: error instanceof Exit ? "exits" : "throws",
      detail: messageOf(error),
    };
  }
}
