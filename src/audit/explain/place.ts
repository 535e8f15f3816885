// Finds what a wrong normal or point is instead: the right one for another time, or with another meaning.
import { MEANINGS, type Meaning, type TouchPart } from "../../judge/answer.ts";
import type { Trial } from "../../judge/judge.ts";
import type { Settings } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import { errorOf, meaningsOf, valueAt } from "../../judge/touch.ts";
import { FEWEST_WITNESSES, type Study } from "./study.ts";

export interface PlaceFact {
  kind: "place";
  part: TouchPart;
  meaning: Meaning;
  when: keyof typeof MOMENTS;
  matching: number;
  tried: number;
}

const MOMENTS = {
  "the touch": ({ truth }: Trial) => truth!,
  "the start": () => 0,
  "the end of the step": ({ pair }: Trial) => pair.dt,
};
const SAMPLE_SIZE = 400;
/** As a share of the error that is to be explained. */
const SAME = 0.01;
const NEEDED = 0.9;

export function placeRelation(
  { failing }: Study,
  part: TouchPart,
  { reading }: Settings,
): PlaceFact[] {
  const usual = reading[part] ?? MEANINGS[part][0];
  if (failing.length === 0) return [];
  const sample = spread(failing, SAMPLE_SIZE);
  const error = (trial: Trial, meaning: Meaning, time: number): number =>
    errorOf(part, trial.answer[part]!, valueAt(trial.pair, meaning, time, trial.answer[part]));
  const facts = (Object.keys(MOMENTS) as PlaceFact["when"][]).flatMap((when) =>
    meaningsOf(part, failing[0]!.pair).map((meaning): PlaceFact => {
      const matches = sample.filter(
        (trial) =>
          error(trial, meaning, MOMENTS[when](trial)) < SAME * error(trial, usual, trial.truth!),
      );
      return {
        kind: "place",
        part,
        meaning,
        when,
        matching: matches.length,
        tried: sample.length,
      };
    }),
  );
  return facts
    .filter(({ matching, tried }) => matching >= Math.max(FEWEST_WITNESSES, NEEDED * tried))
    .slice(0, 1);
}
