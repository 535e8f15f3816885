// Evaluates a call expression, and reads its answer.
import type { Body } from "../geometry/ball.ts";
import type { Wall } from "../geometry/wall-face.ts";
import { type Answer, answerOf, withTouch } from "./answer.ts";
import { type Example, spanOf } from "./case.ts";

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
  const names = namesIn(`${expression} ${then}`, Object.keys(scope));
  // A file may have a `wall` of its own, which a call for two balls can still name.
  const ownWall = names.includes("wall") ? "$wall" : "undefined";
  const bound = names.map((name) => (name === "wall" ? ownWall : name));
  const source = `return (a, b, dt, out, wall = ${ownWall}) => { const result = (${expression}\n); return ${then}; }`;
  const Compiler = (scope[COMPILER] ?? Function) as FunctionConstructor;
  const bind = new Compiler(...bound, source) as (
    ...values: unknown[]
  ) => (...input: unknown[]) => Value;
  const run = bind(...names.map((name) => scope[name]));
  return ({ a, b, wall, dt }) =>
    run(serve(a, dt), b && serve(b, dt), dt, {}, wall && serveWall(wall));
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
    `[${verdict}, ${time}, ${normal}, ${point}, ${others}, (${hit}\n)]`,
  );
  return (pair) => {
    const uses = scope[STAND_IN_USES]?.();
    const given = run(pair);
    let answer = read(given[0], given[1], call, pair.dt);
    // Whatever passes the caller's test is a hit, with the time that it has, be that NaN, past or late.
    if (hit)
      answer = given[5]
        ? read(true, given[1], call, pair.dt)
        : { hit: false, no: answer.no ?? "false" };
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

/** A fresh ball that answers to all the usual names. */
export function serve({ x, y, z, vx, vy, vz = 0, r }: Body, dt: number): object {
  const pos = vector(x, y, z);
  const vel = vector(vx, vy, z === undefined ? z : vz);
  const span = spanOf(dt);
  const end = vector(x + vx * span, y + vy * span, z === undefined ? z : z + vz * span);
  const ball = { x, y, vx, vy, r, radius: r, pos, position: pos, vel, velocity: vel, end };
  return z === undefined ? ball : Object.assign(ball, { z, vz });
}

export function serveWall({ x1, y1, x2, y2 }: Wall): object {
  return { x1, y1, x2, y2, start: vector(x1, y1, undefined), end: vector(x2, y2, undefined) };
}

const AXES = ["x", "y", "z"];
/** Makes { x, y } an array too. A true array would lose x and y when copied through JSON. */
const AS_ARRAY = Object.create(Array.prototype, {
  ...(AXES.map((axis) => ({
    get(this: Record<string, number>) {
      return this[axis];
    },
    set(this: Record<string, number>, value: number) {
      this[axis] = value;
    },
  })) as object),
  length: {
    get(this: object) {
      return "z" in this ? 3 : 2;
    },
  },
}) as object;

function vector(x: number, y: number, z: number | undefined): object {
  const made = Object.create(AS_ARRAY) as Record<"x" | "y" | "z", number>;
  made.x = x;
  made.y = y;
  if (z !== undefined) made.z = z;
  return made;
}
