import type { Case } from "./case.ts";

export type Crash = "throws" | "hangs" | "exits";
/** Ways of saying "no" that a caller could take for a time. */
export type OddMiss = "nan" | "infinity" | "negative" | "late";

/** What a detector said about a case. */
export interface Answer {
  hit: boolean;
  time?: number;
  oddMiss?: OddMiss;
  crash?: Crash;
  /** The message of a crash. */
  detail?: string;
}

/**
 * The one thing that differs between a function and a program: a batch of cases goes in, and their
 * answers come out. After too many crashes the answers stop short.
 */
export type Ask = (cases: readonly Case[]) => Answer[];

/** A verdict, where there is one, decides; a time beside a "no" is only a leftover. */
export function answerOf(verdict: unknown, time: unknown, dt: number): Answer {
  if (typeof time !== "number" || verdict === false) return { hit: verdict === true };
  if (verdict === true || (time >= 0 && time <= dt && time < Infinity)) return { hit: true, time };
  if (!Number.isFinite(time))
    return { hit: false, oddMiss: Number.isNaN(time) ? "nan" : "infinity" };
  return { hit: false, time, oddMiss: time < 0 ? "negative" : "late" };
}

/** Times closer than this share of the step are one answer, reached with other rounding. */
const SAME_TIME = 1e-3;

export function areAlike(first: Answer, second: Answer, dt: number): boolean {
  if (first.hit !== second.hit || first.crash !== second.crash) return false;
  return !first.hit || !(Math.abs((first.time ?? NaN) - (second.time ?? NaN)) > SAME_TIME * dt);
}
