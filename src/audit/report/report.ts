import { timeOfImpact } from "../../geometry/time-of-impact.ts";
import { figure } from "../../text/format.ts";
import type { Case } from "../case.ts";
import type { Explained } from "../explain/causes.ts";
import { cost } from "../explain/cost.ts";
import { type Answer, ODD_MISSES, type Symptom } from "../judge/judge.ts";
import type { Region } from "../explain/region.ts";
import type { Settings } from "../settings.ts";
import { TIES } from "../../text/ties.ts";
import type { Trial } from "../ask/subject.ts";

/** A kind of wrong answer, with one example. */
export interface Finding {
  kind: Symptom;
  description: string;
  /** How many cases showed it. */
  count: number;
  example: Case;
  /** Where the example stands in a case file. */
  line?: number;
  /** The truth about the example, or else what a required convention asks for. */
  expected: { hit: boolean; time: number | null };
  got: Answer;
}

export interface Fault extends Finding, Explained {
  /** What the failing cases have in common. */
  where: string;
  /** @internal */
  region?: Region;
}

export interface Convention {
  kind: keyof typeof TIES | keyof typeof ODD_MISSES;
  description: string;
  answer: "hit" | "miss" | "mixed";
  count: number;
  example: Case;
}

export interface Findings<EachFault = Finding> {
  /** No fault; and under `strict`, no precision finding either. */
  passed: boolean;
  faults: EachFault[];
  conventions: Convention[];
  precision: Finding[];
}

export interface AuditReport extends Findings<Fault> {
  /** How the function was called and understood. */
  readAs: string;
  call: { passesDt: boolean; /** Its times are shares of the step. */ fractional: boolean };
  /** How many cases it was asked about. */
  cases: number;
  settings: Settings;
}

/** An example is the simplest of this many first cases. */
const MOST_CANDIDATES = 1000;

const SYMPTOMS: Record<Symptom, string> = {
  missed: "misses hits",
  phantom: "reports phantom hits",
  "wrong time": "gives a wrong time",
  throws: "throws",
  hangs: "hangs",
  exits: "ends the process",
};

export function findingOf(
  { pair: { a, b, dt, line }, answer, ruling }: Trial,
  count: number,
): Finding {
  if (!("symptom" in ruling)) throw new TypeError("Only a wrong answer is a finding.");
  const tie = ruling.group === "fault" && ruling.tie;
  const time = tie && answer.hit ? null : timeOfImpact(a, b, dt);
  const reason = ruling.group === "precision" ? ` ${ruling.reason}` : "";
  const description = tie
    ? `breaks the required convention (${TIES[tie]})`
    : SYMPTOMS[ruling.symptom] + reason;
  const expected = { hit: time !== null, time };
  return {
    kind: ruling.symptom,
    description,
    count,
    example: { a, b, dt },
    line,
    expected,
    got: answer,
  };
}

/** Sums up any number of trials in constant memory. */
export class Tally {
  readonly #wrong = new Map<string, { simplest: Trial; cost: number; count: number }>();
  readonly #conventions = new Map<
    Convention["kind"],
    { first: Case; hits: number; count: number }
  >();

  add(trial: Trial): void {
    const { pair, answer, ruling } = trial;
    if ("tie" in ruling && ruling.tie) this.#note(ruling.tie, pair, answer.hit);
    if (answer.oddMiss) this.#note(answer.oddMiss, pair, false);
    if (!("symptom" in ruling)) return;
    const key = Object.values(ruling).join();
    const entry = this.#wrong.get(key) ?? { simplest: trial, cost: Infinity, count: 0 };
    const price = entry.count++ < MOST_CANDIDATES ? cost(pair) : Infinity;
    if (price < entry.cost) Object.assign(entry, { simplest: trial, cost: price });
    this.#wrong.set(key, entry);
  }

  #note(kind: Convention["kind"], pair: Case, hit: boolean): void {
    const entry = this.#conventions.get(kind) ?? { first: pair, hits: 0, count: 0 };
    entry.count++;
    if (hit) entry.hits++;
    this.#conventions.set(kind, entry);
  }

  findings({ strict }: Settings): Findings {
    const [faults, precision] = ["fault", "precision"].map((group) =>
      [...this.#wrong.values()]
        .filter(({ simplest }) => simplest.ruling.group === group)
        .map(({ simplest, count }) => findingOf(simplest, count)),
    ) as [Finding[], Finding[]];
    const passed = faults.length === 0 && !(strict && precision.length > 0);
    return { passed, faults, conventions: this.#describeConventions(), precision };
  }

  #describeConventions(): Convention[] {
    return Object.entries({ ...TIES, ...ODD_MISSES }).flatMap(([name, meaning]) => {
      const kind = name as Convention["kind"];
      const entry = this.#conventions.get(kind);
      if (!entry) return [];
      const { first, hits, count } = entry;
      const answer = hits === count ? "hit" : hits === 0 ? "miss" : "mixed";
      const said = answer === "mixed" ? `hit in ${figure(hits)} of ${figure(count)}` : answer;
      const description = kind in TIES ? `${meaning}: ${said}` : meaning;
      return {
        kind,
        description,
        answer,
        count,
        example: { a: first.a, b: first.b, dt: first.dt },
      };
    });
  }
}
