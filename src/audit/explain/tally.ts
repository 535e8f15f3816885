import type { Tie } from "../../geometry/convention.ts";
import type { OddMiss } from "../../judge/answer.ts";
import type { Case } from "../../judge/case.ts";
import type { Settings } from "../../judge/settings.ts";
import { type OddTime, type Trial, judge } from "../../judge/judge.ts";
import { isExtreme } from "../../judge/margins.ts";

/** Wrong answers with one ruling. */
export interface Failures {
  count: number;
  /** The first of them. */
  trials: Trial[];
  /** Whether all would be precision findings if the code were known to use float32. */
  couldBeRounding: boolean;
}

export type ConventionKind = Tie | OddMiss | OddTime;

export interface ConventionCount {
  first: Case;
  hits: number;
  count: number;
}

const KEPT = { inAll: 40_000, ofEachFailure: 4000 };

/** Sums up any number of trials in bounded memory. */
export class Tally {
  count = 0;
  /** The first trials. */
  readonly sample: Trial[] = [];
  readonly conventions = new Map<ConventionKind, ConventionCount>();
  readonly settings: Settings;
  readonly #failures = new Map<string, Failures>();

  constructor(settings: Settings, trials: Trial[] = []) {
    this.settings = settings;
    for (const trial of trials) this.add(trial);
  }

  add(trial: Trial): void {
    const { pair, answer, ruling } = trial;
    if (this.count++ < KEPT.inAll) this.sample.push(trial);
    if ("symptom" in ruling) this.#noteFailure(trial);
    if (ruling.group === "fault" && ruling.broken) this.#noteConvention(ruling.broken, trial);
    if ("symptom" in ruling || (ruling.group === "right" && !answer.oddMiss)) return;
    if (isExtreme(pair, this.settings)) return;
    if (answer.oddMiss) this.#noteConvention(answer.oddMiss, trial);
    if (ruling.group !== "convention") return;
    this.#noteConvention(ruling.tie, trial);
    if (ruling.oddTime) this.#noteConvention(ruling.oddTime, trial);
  }

  /** The largest first. */
  failures(group: "fault" | "precision"): Failures[] {
    return [...this.#failures.values()]
      .filter(({ trials }) => trials[0]!.ruling.group === group)
      .sort((first, second) => second.count - first.count);
  }

  #noteFailure(trial: Trial): void {
    const key = Object.values(trial.ruling).join();
    const entry = this.#failures.get(key) ?? { count: 0, trials: [], couldBeRounding: true };
    if (entry.count++ < KEPT.ofEachFailure) entry.trials.push(trial);
    entry.couldBeRounding &&=
      trial.ruling.group === "fault" &&
      judge(trial.pair, trial.answer, { ...this.settings, float32: true }).ruling.group !== "fault";
    this.#failures.set(key, entry);
  }

  #noteConvention(kind: ConventionKind, { pair, answer }: Trial): void {
    const entry = this.conventions.get(kind) ?? { first: pair, hits: 0, count: 0 };
    entry.count++;
    if (answer.hit) entry.hits++;
    this.conventions.set(kind, entry);
  }
}
