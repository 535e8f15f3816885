// What the search for a call starts from, and what it ends with.
import type { Call } from "../../judge/call.ts";
import type { Reading } from "../../judge/reading.ts";
import type { Settings } from "../../judge/settings.ts";
import type { Fit, TrialSetup } from "./fit.ts";
import type { Target } from "./targets.ts";

export interface Search extends Omit<TrialSetup, "guard"> {
  /** The names in scope under which to look. */
  among: string[];
  /** All that its file offers, if it came from one. */
  offered?: string[];
  /** Told of the call that is likely to be audited, before any question about it. */
  onCall?(this: void, expression: string, settings: Settings): void;
  /** The one function or method that is meant. */
  only?: Target;
  /** The call, if the user gave it. */
  expression?: string;
  /** How its file loaded, if it came from one. */
  loading?: Loading;
}

export type Setup = Search & TrialSetup;

export interface Loading {
  /** Where and why a script stopped, as a sentence, if one did. */
  stop?: string;
  /** The top-level names that were left without a value. */
  unset: string[];
  /** The names whose values come from a page, for which there is only a stand-in. */
  fromPage: string[];
  /** The user's line that threw: its place in words, and its text. */
  lineOf(error: unknown): { place: string; text: string } | undefined;
}

export interface Found {
  call: Call;
  /** The function's name, unless the user gave the call. */
  name?: string;
  /** Its test for a hit, as a person would write it. */
  test: string;
  /** Where its verdict and time were found. */
  found: Fit["found"];
  gives: Reading["gives"];
  /** The paths of the numbers that a hit gives, and that are not judged. */
  others: string[];
  /** What the code turned out to need. */
  settings: Pick<Settings, "dt" | "step" | "spheres" | "floor" | "flat" | "shapes">;
}
