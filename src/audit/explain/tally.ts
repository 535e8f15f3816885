import type { Tie } from "../../geometry/convention.ts";
import { type OddMiss, oddMissOf } from "../../judge/answer.ts";
import { type Trial, isPlainlyJudged, judge } from "../../judge/judge.ts";
import { isExtreme } from "../../judge/margins.ts";
import type { Settings } from "../../judge/settings.ts";
import { numbersIn } from "../../shapes/ask.ts";
import { uniform } from "../../sweep/random.ts";

/** Wrong answers with one ruling. */
export interface Failures {
  count: number;
  /** A sample of them. */
  trials: Trial[];
}

export type ConventionKind = Tie | "behind" | OddMiss | "entry";

export interface ConventionCount {
  first: Trial;
  hits: number;
  count: number;
}

export function answerIn({ hits, count }: ConventionCount): "hit" | "miss" | "mixed" {
  return hits === count ? "hit" : hits === 0 ? "miss" : "mixed";
}

const KEPT = { inAll: 40_000, ofEachFailure: 4000 };

/** Keeps the trials of the lowest ranks, in bounded memory. */
class Sample {
  count = 0;
  ranked: [rank: number, trial: Trial][] = [];
  constructor(readonly size: number) {}

  add(rank: number, trial: Trial): void {
    this.count++;
    if (this.ranked.push([rank, trial]) >= 2 * this.size) this.ranked = lowest([this], this.size);
  }
}

function lowest(samples: Sample[], size: number): Sample["ranked"] {
  return samples
    .flatMap(({ ranked }) => ranked)
    .sort(([first], [second]) => first - second)
    .slice(0, size);
}

/** Sums up any number of trials. The order of a log's rows makes no difference to what it keeps. */
export class Tally {
  count = 0;
  /** The answers that are right beyond every margin. */
  readonly plainlyRight = { hits: 0, misses: 0 };
  readonly conventions = new Map<ConventionKind, ConventionCount>();
  readonly #all = new Sample(KEPT.inAll);
  /** For each ruling: the failures that stay in single precision, and those that it would excuse. */
  readonly #failures = new Map<string, [real: Sample, rounded: Sample]>();

  /** A log's reader changes the settings once it has settled the reading. */
  constructor(
    public settings: Settings,
    trials: Trial[] = [],
  ) {
    for (const trial of trials) this.add(trial);
  }

  add(trial: Trial): void {
    const { pair, answer, ruling } = trial;
    if (ruling.group === "left out") return;
    // Generated cases come in no order that matters. A log's rows are ranked by a hash of their numbers.
    const rank = pair.row ? hashOf(trial) : this.count;
    this.count++;
    this.#all.add(rank, trial);
    if (ruling.group === "right" && isPlainlyJudged(trial, this.settings))
      this.plainlyRight[answer.hit ? "hits" : "misses"]++;
    if ("symptom" in ruling) this.#noteFailure(rank, trial);
    if (ruling.group === "fault" && ruling.broken) this.#noteConvention(ruling.broken, trial);
    // A function's test for a hit says all there is to say of its misses.
    const oddMiss = !this.settings.reading.hit && oddMissOf(answer);
    if ("symptom" in ruling || (ruling.group === "right" && !oddMiss)) return;
    if (isExtreme(pair, this.settings)) return;
    if (oddMiss) this.#noteConvention(oddMiss, trial);
    if (ruling.group !== "convention") return;
    this.#noteConvention(ruling.tie, trial);
    if (ruling.isEntry) this.#noteConvention("entry", trial);
  }

  /** A fair sample of all the trials, together with enough of each fault, however rare. */
  sample(): Trial[] {
    const faults = this.failures("fault").flatMap(({ trials }) => trials);
    return [...new Set([...lowest([this.#all], KEPT.inAll).map(([, trial]) => trial), ...faults])];
  }

  /** The largest first. `only` picks those that single precision would, or would not, excuse. */
  failures(group: "fault" | "precision", only?: "real" | "rounded"): Failures[] {
    return [...this.#failures.values()]
      .map(([real, rounded]): Failures => {
        const samples = only ? [{ real, rounded }[only]] : [real, rounded];
        const trials = lowest(samples, KEPT.ofEachFailure).map(([, trial]) => trial);
        return { count: samples.reduce((sum, { count }) => sum + count, 0), trials };
      })
      .filter(({ trials }) => trials[0]?.ruling.group === group)
      .sort((first, second) => second.count - first.count);
  }

  #noteFailure(rank: number, trial: Trial): void {
    const { pair, answer, ruling } = trial;
    const key = Object.values(ruling).join();
    if (!this.#failures.has(key))
      this.#failures.set(key, [new Sample(KEPT.ofEachFailure), new Sample(KEPT.ofEachFailure)]);
    const isRounded =
      ruling.group === "fault" &&
      judge(pair, answer, { ...this.settings, float32: true }).ruling.group !== "fault";
    this.#failures.get(key)![isRounded ? 1 : 0].add(rank, trial);
  }

  #noteConvention(kind: ConventionKind, trial: Trial): void {
    const entry = this.conventions.get(kind) ?? { first: trial, hits: 0, count: 0 };
    entry.count++;
    if (trial.answer.hit) entry.hits++;
    this.conventions.set(kind, entry);
  }
}

function hashOf({ pair }: Trial): number {
  const words = new Uint32Array(Float64Array.from(numbersIn(pair)).buffer);
  return words.reduce((hash, word, at) => uniform(hash * 2 ** 32, word, at), 0);
}
