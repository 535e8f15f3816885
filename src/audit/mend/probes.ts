// The few telling cases on which every candidate is tried.
import type { Answer } from "../../judge/answer.ts";
import { type Trial, isPlainlyJudged, judge } from "../../judge/judge.ts";
import { asRead } from "../../judge/reading.ts";
import type { Settings } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import { exampleOf } from "../../shapes/ask.ts";
import { type Example, spanOf } from "../../shapes/case.ts";
import { overlapFaults } from "../explain/consistency.ts";
import { bySimplicity } from "../explain/cost.ts";
import { changesMeaning } from "./keeping.ts";

export type Detect = (example: Example) => Answer;

export interface Probe {
  example: Example;
  touches: boolean;
  /** What is wrong with the code's answer, if anything. */
  symptomOf(detect: Detect): string | undefined;
}

const PROBES = { failing: 36, passing: 36, amongFirst: 1000 };
/** A time that is out by this share of the step is wrong, except near a graze. */
const FAR_OUT = 1e-4;

const isFault = ({ ruling }: Trial): boolean => ruling.group === "fault";

/** `trial` is of the unchanged code. `twin` is the same overlap, turned or with another motion. If that is a hit, this must be one too. */
export function probeOf(trial: Trial, settings: Settings, twin?: Example): Probe {
  const { pair, truth } = trial;
  const [example, touches] = [exampleOf(pair), truth !== null];
  const ruled = (answer: Answer): string | undefined => {
    const { ruling } = judge(pair, answer, settings);
    return ruling.group === "fault" ? ruling.symptom : undefined;
  };
  // Most answers are wrong, and wrong answers are slow to judge. So the two usual kinds are judged once.
  const onWrongVerdict = ruled({ hit: !touches });
  const exact = { hit: true, time: truth ?? 0 };
  const farOut = FAR_OUT * spanOf(pair.dt);
  const isTimeSharp =
    !!truth &&
    [-1, 1].every((sign) => ruled({ hit: true, time: truth + sign * farOut }) === "wrong time");
  return {
    example,
    touches,
    symptomOf(detect) {
      const answer = asRead(detect(example), settings.reading);
      if (answer.crash) return answer.crash;
      if (twin && !answer.hit && asRead(detect(twin), settings.reading).hit) return "lopsided";
      if (answer.hit !== touches) return onWrongVerdict;
      const isFarOut = Math.abs((answer.time ?? exact.time) - exact.time) > farOut;
      return touches && isTimeSharp && isFarOut
        ? "wrong time"
        : (ruled(answer) ??
            (changesMeaning(trial, answer, settings.reading) ? "wrong meaning" : undefined));
    },
  };
}

/** Half are the simplest cases, whose zeros often hide all slips but one. */
function someOf(trials: Trial[], count: number): Trial[] {
  const simple = bySimplicity(trials.slice(0, 10 * count), ({ pair }) => pair).slice(0, 2 * count);
  return inTurn([spread(trials, count / 2), spread(simple, count / 2)]);
}

function inTurn<Item>(lists: Item[][]): Item[] {
  const longest = Math.max(0, ...lists.map(({ length }) => length));
  return Array.from({ length: longest }, (_, at) => lists.flatMap((list) => list[at] ?? [])).flat();
}

/** Cases that the code gets wrong, and hits and misses that it gets right, well mixed. */
export function probesFrom(trials: Trial[], settings: Settings): Probe[] {
  const right = trials
    .slice(0, PROBES.amongFirst)
    .filter((trial) => trial.ruling.group === "right" && isPlainlyJudged(trial, settings));
  const passing = [true, false].map((touches) => {
    const some = right.filter(({ truth }) => (truth !== null) === touches);
    return someOf(some, PROBES.passing / 2).map((trial) => probeOf(trial, settings));
  });
  return inTurn([counterexamplesIn(trials, settings, PROBES.failing), ...passing]);
}

/** The failing trials, by their symptom. */
export function failuresIn(trials: Trial[]): Trial[][] {
  const failing = trials.filter(isFault);
  const symptoms = failing.map(({ ruling }) => "symptom" in ruling && ruling.symptom);
  return [...new Set(symptoms)].map((symptom) =>
    failing.filter((_, at) => symptoms[at] === symptom),
  );
}

/** Overlaps that contradict each other count only once all else is right, as they are often a fault of their own. */
export function counterexamplesIn(
  trials: Trial[],
  settings: Settings,
  count: number,
  unchanged: (trial: Trial) => Trial = (trial) => trial,
): Probe[] {
  const faults = failuresIn(trials);
  const wrong = inTurn(faults.map((some) => someOf(some, Math.ceil(count / faults.length))));
  if (wrong.length > 0) return wrong.map((trial) => probeOf(unchanged(trial), settings));
  return spread(Object.values(overlapFaults(trials, settings)).flat(), count).map(([miss, [hit]]) =>
    probeOf(unchanged(miss), settings, exampleOf(hit!.pair)),
  );
}
