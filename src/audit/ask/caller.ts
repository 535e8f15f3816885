import { Script, createContext } from "node:vm";
import type { Ball } from "../../geometry/ball.ts";
import { messageOf } from "../../text/format.ts";
import type { Case } from "../case.ts";
import type { Crash } from "../judge/judge.ts";
import { TIME_FIELDS, type Usage, type UserFunction, serve, spyOn } from "./shapes.ts";

export type Reply = { value: unknown } | { crash: Crash; detail: string };

const PATIENCE_MILLISECONDS = 1000;
/** Once a function has really hung, it gets less benefit of the doubt. */
const LATER_PATIENCE_MILLISECONDS = 40;
const HANGS_PER_BATCH = 5;
const MOST_HANGS = 30;
const RUN = new Script("run()");

/** Calls a user's function, and survives its throwing, hanging or calling process.exit. */
export class Caller {
  readonly #detect: (...input: unknown[]) => unknown;
  readonly #passesDt: boolean;
  readonly #beforeCall?: (pair: Case) => void;
  readonly #context = createContext({});
  #hangs = 0;

  constructor(detect: UserFunction, passesDt: boolean, beforeCall?: (pair: Case) => void) {
    this.#detect = detect as (...input: unknown[]) => unknown;
    this.#passesDt = passesDt;
    this.#beforeCall = beforeCall;
  }

  passingDt(): Caller {
    return new Caller(this.#detect, true, this.#beforeCall);
  }

  /** A reply for each case in order. After too many hangs it stops short. */
  callAll(cases: readonly Case[], usage?: Usage): Reply[] {
    const replies: Reply[] = [];
    const run = (): void => {
      while (replies.length < cases.length) replies.push(this.#call(cases[replies.length]!, usage));
    };
    const lastHang = Math.min(this.#hangs + HANGS_PER_BATCH, MOST_HANGS);
    while (replies.length < cases.length && this.#hangs < lastHang) {
      const before = replies.length;
      // Only a call that had the whole time to itself has hung.
      if (this.#finishes(run) || replies.length > before) continue;
      replies.push({ crash: "hangs", detail: "it did not return" });
      this.#hangs++;
    }
    return replies;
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

  #call(pair: Case, usage?: Usage): Reply {
    this.#beforeCall?.(pair);
    const [a, b] = [argument(pair.a, usage), argument(pair.b, usage)];
    try {
      const value = this.#passesDt ? this.#detect(a, b, pair.dt) : this.#detect(a, b);
      if (value instanceof Promise) value.catch(ignore);
      // A function may fill the same result object on every call.
      return { value: typeof value === "object" && value ? snapshot(value) : value };
    } catch (error) {
      return { crash: error instanceof Exit ? "exits" : "throws", detail: messageOf(error) };
    }
  }
}

class Exit extends Error {}

function ignore(): void {}

function argument(ball: Ball, usage?: Usage): object {
  return usage ? spyOn(serve(ball), usage) : serve(ball);
}

function snapshot(result: object): object {
  if (Array.isArray(result) || result instanceof Promise) return result;
  const copy: Record<string, unknown> = { ...result };
  // Getters of a class are not copied with the rest.
  for (const key of [...TIME_FIELDS, "hit"])
    if (key in result) copy[key] = Reflect.get(result, key);
  return copy;
}
