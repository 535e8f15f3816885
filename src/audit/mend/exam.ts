// Tries a candidate that was right on every probe on thousands of the audit's cases.
import { type Trial, judge } from "../../judge/judge.ts";
import { isExtreme } from "../../judge/margins.ts";
import type { Settings } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import { exampleOf } from "../../shapes/ask.ts";
import { TIES } from "../../text/ties.ts";
import { Tally, answerIn } from "../explain/tally.ts";
import type { Cause } from "../kinds/table.ts";
import { changesMeaning } from "./keeping.ts";
import { type Detect, type Probe, counterexamplesIn, failuresIn, probeOf } from "./probes.ts";

/** What the search needs to know of an audit's report. */
export interface Findings {
  passed: boolean;
  settings: Settings;
  faults: { description: string; evidence: { kind: string; causes?: Cause[] }[] }[];
  conventions: { kind: string; answer: string }[];
}

export interface Grade {
  /** None if it passed. */
  counterexamples: Probe[];
  /** See keeping.ts. */
  changesMeaning: boolean;
  /** What its answers to ties add to its cost. */
  surcharge: number;
}

const CASES = { first: 2500, ofEachFault: 100 };
export const NEW_PROBES = 6;
/** What it costs a patch to change the answer to a kind of tie that always had one answer. */
const CHANGED_CONVENTION = 1;
/** To miss balls that overlap and close in costs as much as this many such changes. */
const MISSED_OVERLAP = 3;

/** `kept` are answers of the unchanged code that must stay, although the judge would take others. */
export function examFrom(
  trials: Trial[],
  before: Findings,
  kept: Probe[],
): (detect: Detect) => Grade {
  const failures = failuresIn(trials).flatMap((some) => spread(some, CASES.ofEachFault));
  const sat = [...trials.slice(0, CASES.first), ...failures];
  const unchanged = new Map(sat.map((trial) => [trial.pair, trial]));
  const { settings } = before;
  return (detect) => {
    const judged = sat.map(({ pair }) => judge(pair, detect(exampleOf(pair)), settings));
    const changed = sat.filter(
      (trial, at) =>
        !isExtreme(trial.pair, settings) &&
        changesMeaning(trial, judged[at]!.answer, settings.reading),
    );
    const lost = kept.filter((probe) => probe.symptomOf(detect));
    const counterexamples = [
      ...spread(lost, NEW_PROBES),
      ...counterexamplesIn(judged, settings, NEW_PROBES, ({ pair }) => unchanged.get(pair)!),
      ...spread(changed, NEW_PROBES).map((trial) => probeOf(trial, settings)),
    ];
    const surcharge =
      counterexamples.length > 0 ? 0 : costOfTies(new Tally(settings, judged), before);
    return { counterexamples, surcharge, changesMeaning: changed.length + lost.length > 0 };
  };
}

/** A patch should keep the answers to ties, start no odd habit, and find balls that overlap and close in. */
function costOfTies({ conventions }: Tally, before: Findings): number {
  const changes = [...conventions].flatMap(([kind, counted]) => {
    const old = before.conventions.find((each) => each.kind === kind)?.answer;
    const answer = answerIn(counted);
    const isChanged = old === undefined ? !(kind in TIES) : old !== "mixed" && old !== answer;
    return kind === "closing" ? Array<boolean>(MISSED_OVERLAP).fill(answer !== "hit") : [isChanged];
  });
  return CHANGED_CONVENTION * changes.filter(Boolean).length;
}
