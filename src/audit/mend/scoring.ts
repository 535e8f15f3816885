// Tries candidates on the probes, within a budget that counts steps, so that no clock decides the result.
import { Guard } from "../../process/guard.ts";
import type { Detect, Probe } from "./probes.ts";
import type { Edit } from "./edits/splice.ts";
import type { Switchboard } from "./switchboard.ts";

export interface Score {
  edits: Edit[];
  /** What was wrong on each probe. */
  symptoms: (string | undefined)[];
  /** The share of the hits that it got right, times that of the misses. To say no to all earns nothing. */
  merit: number;
}

/** A call costs as much as this many of its steps, for being set up and judged. */
const STEPS_A_CALL = 100;
const CALLS_A_THROW = 20;
const BATCH = 2000;
/** How much of a right answer these are: a wrong time, normal or point, and an overlap that is answered by direction. */
const CREDIT: Record<string, number> = { wrong: 0.5, lopsided: 0.99 };
/** A candidate must get this many probes right in a row to be worth a closer look. */
const SHORTEST_RUN = 3;
const MOST_RELOADS = 24;

export class Scorer {
  /** What all trials have cost, in calls. */
  spent = 0;
  readonly #guard = new Guard();
  /** Edits that make the code throw or hang. An error in so long a function takes milliseconds. */
  readonly #unfit = new Set<Edit>();
  #reloads = 0;

  constructor(
    /** It grows by the cases on which a promising candidate failed. */
    readonly probes: Probe[],
    readonly onProgress: (spent: number) => void,
  ) {}

  /** Scores each candidate on the first `count` probes. */
  async score(
    board: Switchboard,
    candidates: Edit[][],
    budget: number,
    count: number = Infinity,
  ): Promise<Score[]> {
    const probes = this.probes.slice(0, count);
    return this.each(board, candidates, budget, (detect, edits) => {
      let last: string | undefined;
      // One crash costs as much as many answers, so it ends the trial.
      const symptoms = probes.map(
        (probe) => (last = last === "hangs" || last === "throws" ? last : probe.symptomOf(detect)),
      );
      return { edits, symptoms, merit: meritOf(probes, symptoms) };
    });
  }

  /**
   * The candidates, by how many probes each got right before its first wrong one. A probe that stops one
   * candidate is tried first on the next, so that most take only a call or two.
   */
  async sift(board: Switchboard, candidates: Iterable<Edit[]>, budget: number): Promise<Edit[][]> {
    const order = [...this.probes];
    const runs = await this.each(board, candidates, budget, (detect, edits) => {
      const wrong = order.findIndex((probe) => probe.symptomOf(detect));
      if (wrong > 0) order.unshift(...order.splice(wrong, 1));
      const run = wrong < 0 ? order.length : wrong;
      return run < SHORTEST_RUN ? undefined : { edits, run };
    });
    return runs.sort((first, second) => second.run - first.run).map(({ edits }) => edits);
  }

  /** Does some work with each candidate switched on, while the budget lasts. One that hangs gives no result. */
  async each<Result>(
    board: Switchboard,
    candidates: Iterable<Edit[]>,
    budget: number,
    work: (detect: Detect, edits: Edit[]) => Result | undefined,
  ): Promise<Result[]> {
    const [results, end] = [[] as Result[], this.spent + budget];
    let [steps, hasCrashed] = [0, false];
    const detect: Detect = (example) => {
      const answer = board.ask(example);
      steps += board.steps + STEPS_A_CALL * (answer.crash === "throws" ? CALLS_A_THROW : 1);
      hasCrashed ||= answer.crash !== undefined;
      return answer;
    };
    const attempt = (edits: Edit[]): Result[] => {
      if (edits.some((edit) => this.#unfit.has(edit))) return [];
      [steps, hasCrashed] = [0, false];
      const result = this.spent < end && board.choose(edits) ? work(detect, edits) : undefined;
      // Only now, since the guard may start an attempt again when the machine is slow.
      this.spent += steps / STEPS_A_CALL;
      if (hasCrashed && edits.length === 1 && !healthy.includes("crash"))
        this.#unfit.add(edits[0]!);
      return result === undefined ? [] : [result];
    };
    const healthy = this.#vitalSigns(board);
    const run = async (batch: Edit[][]): Promise<void> => {
      const outcomes = this.#guard.map(batch, attempt);
      // A candidate that leaves the code in another state spoils the trials after its own.
      const isHarmed = this.#vitalSigns(board) !== healthy;
      if (isHarmed) await board.reload();
      if (isHarmed && batch.length > 1 && this.#reloads++ < MOST_RELOADS) {
        await run(batch.slice(0, batch.length >> 1));
        await run(batch.slice(batch.length >> 1));
      } else results.push(...outcomes.filter((each) => Array.isArray(each)).flat());
    };
    for (const batch of batchesOf(candidates)) {
      await run(batch);
      this.onProgress(this.spent);
      if (this.spent >= end) break;
    }
    return results;
  }

  /** What the code says to a few probes, with no edit on. */
  #vitalSigns(board: Switchboard): string {
    board.choose([]);
    const some = this.probes.slice(0, 8);
    return JSON.stringify(this.#guard.map(some, ({ example }) => board.ask(example)));
  }
}

function meritOf(probes: Probe[], symptoms: Score["symptoms"]): number {
  const [hits, misses] = [
    { right: 1, all: 1 },
    { right: 1, all: 1 },
  ];
  symptoms.forEach((symptom, at) => {
    const share = probes[at]!.touches ? hits : misses;
    share.all++;
    share.right += symptom ? (CREDIT[symptom.split(" ")[0]!] ?? 0) : 1;
  });
  return (hits.right / hits.all) * (misses.right / misses.all);
}

function* batchesOf<Item>(items: Iterable<Item>): Generator<Item[]> {
  let batch: Item[] = [];
  for (const item of items) {
    if (batch.push(item) < BATCH) continue;
    yield batch;
    batch = [];
  }
  yield batch;
}
