// Games move their bodies to the time of touch, and ask again. Code that then said hit must still do so.
import type { Ask } from "../../judge/answer.ts";
import { type Trial, isPlainlyJudged } from "../../judge/judge.ts";
import type { Settings } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import { exampleOf, kindOfCase } from "../../shapes/ask.ts";
import { advanced } from "../../shapes/moves.ts";
import type { Probe } from "./probes.ts";

const CASES = 300;
/** The cosine of the angle at which bodies clearly close in. */
const CLEARLY = 0.1;

/** `trials` and `ask` are of the unchanged code. */
export function justMetProbes(trials: Trial[], ask: Ask, settings: Settings): Probe[] {
  // On a grid, the place of the touch is no place that the code can be asked about.
  const hits = trials.filter(
    (trial) => !settings.grid && trial.truth && isPlainlyJudged(trial, settings),
  );
  const met = spread(hits, CASES)
    .map((trial) => ({ trial, pair: advanced(trial.pair, trial.truth!) }))
    .filter(({ pair }) => (kindOfCase(pair).overlapOf(pair)?.closing ?? 0) > CLEARLY);
  return ask(met.map(({ pair }) => pair)).flatMap((before, at): Probe[] => {
    const [example, { trial }] = [exampleOf(met[at]!.pair), met[at]!];
    // A game may bounce only at exactly 0. But code that says 0 to every hit has no such habit to keep.
    const keepsZero = before.time === 0 && trial.ruling.group === "right";
    const symptomOf: Probe["symptomOf"] = (detect) => {
      const { hit, time } = detect(example);
      return hit && (time === 0 || !keepsZero) ? undefined : "missed";
    };
    return before.hit ? [{ example, touches: true, symptomOf }] : [];
  });
}
