import { listed } from "../../text/format.ts";
import { Caller } from "./caller.ts";
import { type Case, spread } from "../case.ts";
import { type Answer, type Ruling, judge } from "../judge/judge.ts";
import { answerOf, readingOf } from "./reading.ts";
import type { Settings } from "../settings.ts";
import { ShapeError, type Usage, type UserFunction } from "./shapes.ts";

export interface Trial {
  pair: Case;
  answer: Answer;
  ruling: Ruling;
}

interface Calling {
  beforeCall?(this: void, pair: Case): void;
  /** Whether to pass a step of 1, where dt is not varied. */
  takesStep?: boolean;
}

const SPIED_CASES = 300;

/** The function under audit: asks it about cases, and judges what it says. */
export class Subject {
  readonly settings: Settings;
  /** The outcome of the cases that it was first asked about. */
  readonly trials: Trial[];
  /** How it was called and understood, in words. */
  readonly readAs: string;
  readonly call: { passesDt: boolean; fractional: boolean };
  readonly #caller: Caller;

  constructor(
    detect: UserFunction,
    cases: Case[],
    settings: Settings,
    { beforeCall, takesStep = detect.length === 3 }: Calling,
  ) {
    this.settings = settings;
    if (detect.length > 3)
      this.#refuse(`The function takes ${detect.length} arguments, not two balls.`);
    if (/^class\b/.test(String(detect)))
      this.#refuse("It is a class, not a function of two balls.");
    const givenOne = !settings.dt && takesStep;
    this.#caller = new Caller(detect, settings.dt || givenOne, beforeCall);

    const replies = this.#caller.callAll(cases);
    const reading = readingOf(replies, cases);
    const answered = cases.filter((_, index) => "value" in (replies[index] ?? {}));
    const usage = this.#usageOn(spread(answered, SPIED_CASES));
    if ("problem" in reading) this.#refuse(lackOf(usage) ?? reading.problem);
    this.call = { passesDt: settings.dt || givenOne, fractional: reading.fractional };
    this.trials = replies.map((reply, index) =>
      this.#trial(cases[index]!, answerOf(reply, cases[index]!, reading)),
    );
    this.#checkFaultsAreItsOwn(usage, givenOne);

    const fields = usage.copied
      ? "copies of the balls"
      : listed([...usage.read].sort()) || "no field";
    const step = settings.dt ? "dt varies" : givenOne ? "its third argument is 1" : "the step is 1";
    const lacking = usage.lacking.size > 0 ? ` It does without ${listed([...usage.lacking])}.` : "";
    this.readAs = `It reads ${fields}, and returns ${reading.result}; ${step}.${lacking}`;
  }

  /** After too many hangs, there are fewer trials than cases. */
  tryAll(cases: readonly Case[], caller: Caller = this.#caller): Trial[] {
    return caller
      .callAll(cases)
      .map((reply, index) => this.#trial(cases[index]!, answerOf(reply, cases[index]!, this.call)));
  }

  get faulty(): Trial[] {
    return this.trials.filter(({ ruling }) => ruling.group === "fault");
  }

  /** Whether a third argument of 1 cures most faults, as it does where dt has another default. */
  seemsToTakeStep(): boolean {
    if (this.call.passesDt || this.faulty.some(({ answer }) => answer.crash)) return false;
    const cases = spread(this.faulty, SPIED_CASES).map(({ pair }) => pair);
    const cured = this.tryAll(cases, this.#caller.passingDt()).filter(
      ({ ruling }) => ruling.group === "right",
    );
    return cured.length > cases.length / 2;
  }

  #trial(pair: Case, answer: Answer): Trial {
    return { pair, answer, ruling: judge(pair, answer, this.settings) };
  }

  #usageOn(cases: Case[]): Usage {
    const usage: Usage = { read: new Set(), lacking: new Set(), copied: false };
    this.#caller.callAll(cases, usage);
    return usage;
  }

  /** A function is never blamed for a fault that came of being called wrongly. */
  #checkFaultsAreItsOwn({ copied }: Usage, givenOne: boolean): void {
    const { faulty } = this;
    const hanging = faulty.filter(({ answer }) => answer.crash === "hangs");
    const others = spread(
      faulty.filter((trial) => !hanging.includes(trial)),
      SPIED_CASES,
    );
    const usage = this.#usageOn([...others, ...hanging.slice(0, 1)].map(({ pair }) => pair));
    const lack = lackOf(usage);
    if (lack) this.#refuse(lack);

    const sameAnswer =
      new Set(this.trials.map(({ answer }) => answer.crash ?? answer.hit)).size === 1;
    if ((copied || usage.copied) && sameAnswer) {
      this.#refuse(
        "The function copies the balls and always answers alike, so it seems to need other fields.",
      );
    }
    const misuse = faulty.find(({ answer }) =>
      /on number '1'|is not a function/.test(answer.detail ?? ""),
    );
    if (givenOne && misuse) {
      this.#refuse(
        `The function's third argument is not a step's length: ${misuse.answer.detail}.`,
      );
    }
  }

  #refuse(problem: string): never {
    throw new ShapeError(problem, this.settings.dt);
  }
}

function lackOf({ lacking }: Usage): string | undefined {
  if (lacking.size === 0) return undefined;
  return (
    `The function asks for ${listed([...lacking].slice(0, 8).map((name) => `"${name}"`))}, which an audit cannot give. ` +
    "A ball has r or radius; x and y, or pos or position; vx and vy, or vel or velocity."
  );
}
