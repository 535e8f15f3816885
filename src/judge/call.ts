// Evaluates a call expression, and reads its answer.
import { type Example, shapesIn, spanOf } from "../shapes/case.ts";
import { pairKindOf } from "../shapes/kinds.ts";
import { PLACINGS } from "../shapes/served.ts";
import { type Answer, answerOf, withTouch } from "./answer.ts";

/** The names that an expression may use, besides those that we serve. */
export type Scope = Record<string, unknown> & {
  [COMPILER]?: unknown;
  [STAND_IN_USES]?: () => number;
};

/** The key of the code's own `Function`, so that a call has just the rights that the code has. */
export const COMPILER = Symbol();

/** The key of a count of how often sealed code has used a stand-in. */
export const STAND_IN_USES = Symbol();

export const SERVED = ["a", "b", "wall", "dt", "out"];

/** Where the answer is, as expressions of `result` and `out`. */
export interface Extraction {
  /** Counts where it is true or false. */
  verdict: string;
  /** Counts where it is a number. */
  time: string;
  /** Its times are shares of the step. */
  fractional: boolean;
  /** The end of the step is its way of saying "no". */
  endIsMiss: boolean;
  /** Each is a list of x, y and perhaps z, and counts where the verdict is a hit. */
  normal?: string;
  point?: string;
  /** A list of the values that are not judged. Only the search for a patch looks at them. */
  others?: string;
}

export interface Call extends Extraction {
  expression: string;
  /** The caller's test for a hit. Without one, as in a test that an older audit wrote, the answer is read as a log's. */
  hit?: string;
  passesDt: boolean;
  /** It needs z. */
  spheres: boolean;
  /** What the function takes and we did not vary, and what it gives and we did not read. */
  notJudged?: string[];
}

/** Every word of an expression that could be a name in its scope. */
export function wordsOf(expression: string): string[] {
  return expression.match(/(?<![\w$]|[^.]\.)[\p{ID_Start}_$][\p{ID_Continue}$]*/gu) ?? [];
}

/** The names of the scope that an expression uses. */
function namesIn(expression: string, available: string[]): string[] {
  const words = new Set(wordsOf(expression));
  return available.filter((name) => words.has(name) && (name === "wall" || !SERVED.includes(name)));
}

/** A function that evaluates `expression` for a pair, and then returns the value of `then`. */
export function compile<Value>(
  expression: string,
  scope: Scope,
  then: string,
): (pair: Example) => Value {
  const available: Scope = { ...PLACINGS, ...scope };
  const names = namesIn(`${expression} ${then}`, Object.keys(available));
  // A file may have a `wall` of its own, which a call for two balls can still name.
  const ownWall = names.includes("wall") ? "$wall" : "undefined";
  const bound = names.map((name) => (name === "wall" ? ownWall : name));
  const source = `return (a, b, dt, out, wall = ${ownWall}) => { const result = (${expression}\n); return ${then}; }`;
  const Compiler = (scope[COMPILER] ?? Function) as FunctionConstructor;
  const bind = new Compiler(...bound, source) as (
    ...values: unknown[]
  ) => (...input: unknown[]) => Value;
  const run = bind(...names.map((name) => available[name]));
  return (example) => {
    const [[a, b], span] = [shapesIn(example), spanOf(example.dt)];
    const kind = pairKindOf(a, b);
    const served = { [kind.second]: kind.b.served!(b, span) };
    return run(kind.a.served!(a, span), served.b, example.dt, {}, served.wall);
  };
}

/** The user's code as a function from a pair to an answer. What the code throws, it throws. */
export function detectorOf(
  call: Extraction & Pick<Call, "expression" | "hit">,
  scope: Scope,
): (pair: Example) => Answer {
  const { expression, verdict, time, normal, point, others, hit } = call;
  const run = compile<unknown[]>(
    expression,
    scope,
    `[${verdict}, ${time}, ${normal}, ${point}, ${others}, (${hit}\n), result]`,
  );
  return (pair) => {
    const uses = scope[STAND_IN_USES]?.();
    const given = run(pair);
    let answer = read(given[0], given[1], call, pair.dt);
    // Whatever passes the caller's test is a hit, with the time that it has, be that NaN, past or late.
    if (hit)
      answer = given[5]
        ? read(true, given[1], call, pair.dt)
        : { hit: false, no: answer.no ?? (typeof given[6] === "number" ? "number" : "false") };
    if (uses !== scope[STAND_IN_USES]?.()) answer.usesStandIn = true;
    if (others && answer.hit) answer.others = given[4] as unknown[];
    return (normal ?? point) ? withTouch(answer, given[2], given[3]) : answer;
  };
}

export function read(verdict: unknown, given: unknown, how: Extraction, dt: number): Answer {
  const time = how.fractional && typeof given === "number" ? given * dt : given;
  return how.endIsMiss && time === dt && verdict !== true
    ? { hit: false, no: "end" }
    : answerOf(verdict, time, dt);
}
