import { createHash } from "node:crypto";
import type { Case } from "../../shapes/case.ts";
import type { Settings } from "../../judge/settings.ts";
import type { Answer, Ask } from "../../judge/answer.ts";
import type { Exit } from "./coverage.ts";
import type { Found } from "../find/find-call.ts";

/** The code under audit. A log has been answered already, so it has no `ask`. */
export interface Subject {
  kind: "function" | "program" | "log";
  /** As given, with what the code turned out to need: spheres, say, or a step that varies. */
  settings: Settings;
  ask?: Ask;
  /** How a function is called. */
  calling?: Found & { overwrites: boolean };
  /** The columns of a log or a program that were given no meaning. */
  unread?: string[];
  /** Only a page shows the map of a fault. */
  skipsMaps?: boolean;
  /** Asks, and tells by which statements the code left. */
  exitsOn?(this: void, cases: readonly Case[]): Exit[];
}

const FINGERPRINTED = 900;

/** The same for two loads of the code that gave the same first answers. */
export function fingerprintOf(answers: Answer[]): string {
  const said = answers.slice(0, FINGERPRINTED).map(({ hit, time, crash }) => [hit, time, crash]);
  return createHash("sha256").update(JSON.stringify(said)).digest("hex");
}
