// The few telling cases on which every candidate is tried.
import { type Answer, MEANINGS, areAlike } from "../../judge/answer.ts";
import { type Example, spread } from "../../judge/case.ts";
import { type Trial, isTelling, judge, leavesMeaningOpen } from "../../judge/judge.ts";
import { exampleOf } from "../../judge/obstacle.ts";
import type { Settings } from "../../judge/settings.ts";
import { lopsidedOverlaps } from "../explain/consistency.ts";
import { bySimplicity } from "../explain/cost.ts";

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

/**
 * An answer need be right under only one of the `readings`. `twin` is the same scene, turned or moved,
 * which must get the same answer.
 */
function probeOf({ pair, truth }: Trial, readings: Settings[], twin?: Example): Probe {
  const [example, touches] = [exampleOf(pair), truth !== null];
  const ruled = (answer: Answer): string | undefined => {
    const symptoms = readings.map((settings) => {
      const { ruling } = judge(pair, answer, settings);
      // A wall may have seemed one-sided only through the slip.
      return ruling.group === "fault" && ruling.broken !== "behind" ? ruling.symptom : undefined;
    });
    return symptoms.includes(undefined) ? undefined : symptoms[0];
  };
  // Most answers are wrong, and wrong answers are slow to judge. So the two usual kinds are judged once.
  const onWrongVerdict = ruled({ hit: !touches });
  const exact = { hit: true, time: truth ?? 0 };
  const isTimeSharp =
    !!truth &&
    [-1, 1].every((sign) => ruled({ hit: true, time: truth + sign * FAR_OUT * pair.dt }));
  return {
    example,
    touches,
    symptomOf(detect) {
      const answer = detect(example);
      if (answer.crash) return answer.crash;
      if (twin && !areAlike(answer, detect(twin), pair.dt)) return "lopsided";
      if (answer.hit !== touches) return onWrongVerdict;
      const isFarOut = Math.abs((answer.time ?? exact.time) - exact.time) > FAR_OUT * pair.dt;
      return touches && isTimeSharp && isFarOut ? "wrong time" : ruled(answer);
    },
  };
}

/** A direction that was guessed from wrong normals must not keep a patch from restoring the author's. */
function readingsOf(trials: Trial[], settings: Settings): Settings[] {
  if (!settings.habits.normal || !leavesMeaningOpen(trials)) return [settings];
  return MEANINGS.normal.map((normal) => ({ ...settings, habits: { ...settings.habits, normal } }));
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
    .filter((trial) => trial.ruling.group === "right" && isTelling(trial, settings));
  const readings = readingsOf(trials, settings);
  const passing = [true, false].map((touches) => {
    const some = right.filter(({ truth }) => (truth !== null) === touches);
    return someOf(some, PROBES.passing / 2).map((trial) => probeOf(trial, readings));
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

/** Overlaps that are answered by direction count only once all else is right, as they are often a fault of their own. */
export function counterexamplesIn(trials: Trial[], settings: Settings, count: number): Probe[] {
  const faults = failuresIn(trials);
  const wrong = inTurn(faults.map((some) => someOf(some, Math.ceil(count / faults.length))));
  const readings = readingsOf(trials, settings);
  if (wrong.length > 0) return wrong.map((trial) => probeOf(trial, readings));
  return spread(lopsidedOverlaps(trials, settings), count).map(([miss, [hit]]) =>
    probeOf(miss, [settings], exampleOf(hit!.pair)),
  );
}
