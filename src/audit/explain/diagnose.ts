import { spread } from "../case.ts";
import type { Cause } from "./causes.ts";
import { bestModel, follows } from "./models.ts";
import { REMEDIES, isCuredBy } from "./remedies.ts";
import type { Subject, Trial } from "../ask/subject.ts";

/** Failures that share a symptom and a cause. */
export interface Diagnosis {
  trials: Trial[];
  /** Empty if the evidence supports no known mistake. */
  causes: Cause[];
  /** Whether another failure of that symptom shows the same cause. */
  shows(trial: Trial): boolean;
}

const EXPERIMENTS = 40;
/** Fewer failures than this share of the explained ones are taken for the edge of the same fault. */
const STRAY_SHARE = 0.01;

/** Sorts the faulty trials into faults, the largest first. */
export function diagnose(subject: Subject): Diagnosis[] {
  const bySymptom = new Map<string, Trial[]>();
  for (const trial of subject.trials) {
    if (trial.ruling.group !== "fault") continue;
    const key = `${trial.ruling.symptom} ${trial.ruling.tie}`;
    if (!bySymptom.get(key)?.push(trial)) bySymptom.set(key, [trial]);
  }
  if (bySymptom.size === 0) return [];

  const model = bestModel(subject.trials, subject.settings);
  const found: Diagnosis[] = [];
  for (let left of bySymptom.values()) {
    const before = found.length;
    const take = (causes: Cause[], belongs: Diagnosis["shows"], shows = belongs): void => {
      const taken = left.filter(belongs);
      const rest = left.filter((trial) => !belongs(trial));
      const isEdge = rest.length < STRAY_SHARE * taken.length;
      const trials = isEdge ? left : taken;
      // A model and an experiment may each find a part of the same fault.
      const twin = found.slice(before).find((each) => String(each.causes) === String(causes));
      if (twin) twin.trials = twin.trials.concat(trials);
      else if (trials.length > 0) found.push({ trials, causes, shows });
      left = isEdge ? [] : rest;
    };
    const { answer, ruling } = left[0]!;
    // Each experiment on a hang would cost a wait, and a broken convention needs no cause.
    if (answer.crash !== "hangs" && !("tie" in ruling)) {
      if (model && !answer.crash) {
        const agrees = (trial: Trial): boolean | undefined => follows(model, trial);
        if (left.some(agrees))
          take(
            model.causes,
            (trial) => agrees(trial) !== false,
            (trial) => !!agrees(trial),
          );
      }
      for (const remedy of REMEDIES) {
        const isCured = (trial: Trial): boolean => isCuredBy(remedy, trial, subject);
        const sample = spread(
          left.filter((trial) => remedy.applies(trial)),
          EXPERIMENTS,
        );
        if (sample.length === 0 || sample.filter(isCured).length < remedy.needed * sample.length)
          continue;
        take([remedy.cause], (trial) => remedy.applies(trial), isCured);
      }
    }
    take([], () => true);
  }
  return found.sort((first, second) => second.trials.length - first.trials.length);
}
