import type { Case } from "../../judge/case.ts";
import type { Settings } from "../../judge/settings.ts";
import type { Ask } from "../../judge/answer.ts";
import type { Exit } from "./coverage.ts";
import type { Found } from "../find/find-call.ts";

/** The code under audit. A log has been answered already, so it has no `ask`. */
export interface Subject {
  kind: "function" | "program" | "log";
  /** As given, but for spheres if the code turned out to need them. */
  settings: Settings;
  ask?: Ask;
  /** How a function is called. */
  calling?: Found & { overwrites: boolean };
  /** Only a page shows the map of a fault. */
  skipsMaps?: boolean;
  /** Asks, and tells by which statements the code left. */
  exitsOn?(this: void, cases: readonly Case[]): Exit[];
}
