// Evaluates a call expression, and reads its answer.
import { type Answer, answerOf } from "./answer.ts";
import type { Example } from "./case.ts";
import { type Body } from "../geometry/ball.ts";

/** The names that an expression may use, besides a, b, dt and out. */
export type Scope = Record<string, unknown>;

/** Where the answer is, as expressions of `result` and `out`. */
export interface Reading {
  /** Counts where it is true or false. */
  verdict: string;
  /** Counts where it is a number. */
  time: string;
  /** Its times are shares of the step. */
  fractional: boolean;
  /** The end of the step is its way of saying "no". */
  endIsMiss: boolean;
}

export interface Call extends Reading {
  expression: string;
  passesDt: boolean;
  /** It needs z. */
  spheres: boolean;
}

/** Every word of an expression that could be a name in its scope. */
export function wordsOf(expression: string): string[] {
  return expression.match(/(?<![\w$]|[^.]\.)[\p{ID_Start}_$][\p{ID_Continue}$]*/gu) ?? [];
}

/** The names of the scope that an expression uses. */
export function namesIn(expression: string, available: string[]): string[] {
  const words = new Set(wordsOf(expression));
  return available.filter((name) => words.has(name) && !["a", "b", "dt", "out"].includes(name));
}

/** A function that evaluates `expression` for a pair, and then returns the value of `then`. */
export function compile<Value>(
  expression: string,
  scope: Scope,
  then: string,
): (pair: Example) => Value {
  const names = namesIn(expression, Object.keys(scope));
  const source = `return (a, b, dt, out) => { const result = (${expression}\n); return ${then}; }`;
  // oxlint-disable-next-line typescript/no-implied-eval -- Running the user's code is the job.
  const bind = new Function(...names, source) as (
    ...values: unknown[]
  ) => (...input: unknown[]) => Value;
  const run = bind(...names.map((name) => scope[name]));
  return ({ a, b, dt }) => run(serve(a, dt), b && serve(b, dt), dt, {});
}

/** The user's code as a function from a pair to an answer. What the code throws, it throws. */
export function detectorOf(
  call: Reading & { expression: string },
  scope: Scope,
): (pair: Example) => Answer {
  const run = compile<[unknown, unknown]>(
    call.expression,
    scope,
    `[${call.verdict}, ${call.time}]`,
  );
  return (pair) => read(...run(pair), call, pair.dt);
}

export function read(verdict: unknown, given: unknown, reading: Reading, dt: number): Answer {
  const time = reading.fractional && typeof given === "number" ? given * dt : given;
  return answerOf(verdict, reading.endIsMiss && time === dt ? null : time, dt);
}

/** A fresh ball that answers to all the usual names. */
export function serve({ x, y, z, vx, vy, vz = 0, r }: Body, dt: number): object {
  const pos = vector(x, y, z);
  const vel = vector(vx, vy, z === undefined ? z : vz);
  const end = vector(x + vx * dt, y + vy * dt, z === undefined ? z : z + vz * dt);
  const ball = { x, y, vx, vy, r, radius: r, pos, position: pos, vel, velocity: vel, end };
  return z === undefined ? ball : Object.assign(ball, { z, vz });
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
