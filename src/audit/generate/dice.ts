import type { Range } from "../../judge/options.ts";
import { uniform } from "../../sweep/random.ts";

/** How far below its top a range that starts at 0 is searched. */
const DEEPEST_RATIO = 1e-6;

/** A stream of seeded choices, one stream for each case. */
export class Dice {
  readonly #seed: number;
  readonly #index: number;
  #slot = 0;

  constructor(seed: number, index: number) {
    this.#seed = seed;
    this.#index = index;
  }

  between(from: number, to: number): number {
    return from + (to - from) * uniform(this.#seed, this.#index, this.#slot++);
  }

  whole(from: number, to: number): number {
    return Math.floor(this.between(from, to + 1));
  }

  /** Every order of magnitude is as likely as any other. */
  magnitude([min, max]: Range): number {
    return Math.exp(this.between(Math.log(min || max * DEEPEST_RATIO), Math.log(max)));
  }

  sign(): number {
    return this.pick(-1, 1);
  }

  /** Repeat a choice to make it likelier. */
  pick<Choice>(...choices: Choice[]): Choice {
    return choices[this.whole(0, choices.length - 1)]!;
  }
}
