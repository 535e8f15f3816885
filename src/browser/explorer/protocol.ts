// What the command, the page and its worker tell one another about a user's function.
import type { Answer } from "../../judge/answer.ts";
import type { Call } from "../../judge/call.ts";
import type { DetectorCode } from "../../judge/detector-code.ts";
import type { Ruling } from "../../judge/judge.ts";
import type { Settings } from "../../judge/settings.ts";
import type { State } from "./state.ts";

/** Stands in the page as JSON. */
export interface UserFunction {
  title: string;
  call: Call;
  settings: Settings;
  /** Only in the page beside an audit's report. */
  faults?: AuditedFault[];
  /** The worker's script. */
  worker: string;
  /** The names of its file's default export. */
  aliases: string[];
}

/** What the audit found. Some faults show only in several answers, and so cannot be found again from one pair. */
export interface AuditedFault {
  /** Of its preset. */
  label: string;
  /** Its heading in the report. */
  title: string;
  evidence: string[];
  /** It lies in two answers to one overlap, each of which would be a convention alone. */
  isOfOverlaps: boolean;
  /** Of its example. */
  address: string;
  /** To its place in the report. */
  link: string;
}

/** The kinds of cell on a map of a user's function. */
export const CLASSES = [
  "not asked",
  "clear",
  "hit",
  "missed",
  "phantom",
  "convention",
  "wrong time",
  "wrong normal",
  "wrong point",
  "precision",
  "throws",
  "hangs",
] as const;

export interface Questions {
  load: { own: UserFunction; code: DetectorCode };
  pair: { state: State };
  /** As many cells as fit into that time, and at least one. */
  cells: { state: State; from: number; milliseconds: number };
}

export interface Replies {
  load: true;
  pair: { answer: Answer; ruling: Ruling };
  cells: Uint8Array;
}

export type Question = {
  [Kind in keyof Questions]: { kind: Kind } & Questions[Kind];
}[keyof Questions];
export type Reply = { reply: Replies[keyof Replies] } | { failure: string };
