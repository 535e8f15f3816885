// What the code means by its answers. It is settled once, and then every answer and every patch is held to it.
import { type Answer, type Meaning, type Miss, type TouchPart, mayBeHit } from "./answer.ts";
import type { Side } from "../shapes/case.ts";

export interface Reading {
  /** How a function is called. */
  call?: string;
  /** A function's one test for a hit: an expression in `result`, `out` and `dt`. */
  hit?: string;
  space: "flat" | "floor" | "spheres" | "wall";
  /** What the x and y of each shape stand for in the call. Left out for balls that are placed by their centres. */
  placed?: Record<"a" | "b", "centre" | "corner">;
  /** What one hit gives, every hit gives. */
  gives: ("time" | TouchPart)[];
  saysNo: Miss[];
  /** Its times are in the speeds' unit of time, or are shares of the step. */
  time?: "speeds" | "share";
  /** Left out if its normals are too wrong to show a direction. Either one is then accepted. */
  normal?: Meaning;
  /** 1, or that of the offset between the centres. */
  normalLength?: "unit" | "offset";
  point?: Meaning;
  /** The side from which a one-sided wall lets a ball through. */
  behind?: Side;
}

/** A log or a program has no caller. If it has another way to say no, a negative time is a hit in the past, and a record is a hit with no time. */
export function asRead(answer: Answer, { hit, saysNo }: Reading): Answer {
  if (hit || !mayBeHit(answer) || saysNo.length === 0 || saysNo.includes(answer.no!)) return answer;
  const { no: _, ...given } = answer;
  return { ...given, hit: true };
}
