import { type Case, spanOf } from "../shapes/case.ts";
import { type Vector } from "../geometry/ball.ts";

export type Crash = "throws" | "hangs" | "exits";
/** Ways of saying "no" that a caller could take for a time. */
export type OddMiss = "nan" | "infinity" | "negative" | "late";
/**
 * "Nothing" is null, undefined or an empty field, a "record" holds no time, and "end" is the time at which
 * the step ends. A "number" is a bare one within the step, which fails the caller's test.
 */
export type Miss = "false" | "nothing" | "record" | "end" | "number" | OddMiss;

/** A normal or a point. Only spheres have z. */
export type Direction = Vector & { z?: number };

/** What authors mean by a normal and by a point. */
export const MEANINGS = {
  normal: ["from a", "towards a"],
  point: ["where the rims meet", "a's centre", "b's centre", "a's corner"],
} as const;

export type TouchPart = keyof typeof MEANINGS;
export type Meaning = (typeof MEANINGS)[TouchPart][number];

/** What a detector said about a case. */
export interface Answer {
  hit: boolean;
  time?: number;
  normal?: Direction;
  point?: Direction;
  /** How it said no. */
  no?: Miss;
  /** With a hit: the values that it gives and that are not judged, if the call asks for them. */
  others?: unknown[];
  /** Sealed code reached for the system, as with `process.exit` or a write. */
  usesStandIn?: true;
  crash?: Crash;
  /** The message of a crash. */
  detail?: string;
}

/**
 * The one thing that differs between a function and a program: a batch of cases goes in, and their
 * answers come out. After too many crashes the answers stop short.
 */
export type Ask = (cases: readonly Case[]) => Answer[];

/** Even in an endless step, a time such as Number.MAX_VALUE means "never". */
const LATEST_TIME = 1e30;

/** A verdict, where there is one, decides; a time beside a "no" is only a leftover. */
export function answerOf(verdict: unknown, time: unknown, dt: number): Answer {
  if (verdict === false) return { hit: false, no: "false" };
  if (typeof time !== "number") {
    if (verdict === true) return { hit: true };
    return { hit: false, no: time && typeof time === "object" ? "record" : "nothing" };
  }
  if (verdict === true || (time >= 0 && time <= dt && time < LATEST_TIME))
    return { hit: true, time };
  if (!Number.isFinite(time)) return { hit: false, no: Number.isNaN(time) ? "nan" : "infinity" };
  return { hit: false, time, no: time < 0 ? "negative" : "late" };
}

/** A caller takes these for hits, unless they are how the code says no. */
export function mayBeHit({ no }: Answer): boolean {
  return no === "negative" || no === "record";
}

export function oddMissOf({ no }: Answer): OddMiss | undefined {
  return no === "nan" || no === "infinity" || no === "negative" || no === "late" ? no : undefined;
}

/** Adds to what may be a hit the normal and the point, each as a list of x, y and perhaps z, where the code gave them. */
export function withTouch(answer: Answer, normal: unknown, point: unknown): Answer {
  for (const [part, given] of answer.hit || mayBeHit(answer)
    ? ([
        ["normal", normal],
        ["point", point],
      ] as const)
    : []) {
    const [x, y, z] = Array.isArray(given) ? (given as unknown[]) : [];
    if (x != null)
      answer[part] = { x: Number(x), y: Number(y ?? 0), ...(z != null && { z: Number(z) }) };
  }
  return answer;
}

/** Times closer than this share of the step are one answer, reached with other rounding. */
export const SAME_TIME = 1e-3;

export function areAlike(first: Answer, second: Answer, dt: number): boolean {
  if (first.hit !== second.hit || first.crash !== second.crash) return false;
  return (
    !first.hit || !(Math.abs((first.time ?? NaN) - (second.time ?? NaN)) > SAME_TIME * spanOf(dt))
  );
}
