// Sorts wrong answers into faults, and gathers what each experiment can say of them.
import { type Trial, isPlainlyJudged, judge, judging, partWrongIn } from "../../judge/judge.ts";
import { isExtreme } from "../../judge/margins.ts";
import type { Settings } from "../../judge/settings.ts";
import type { Case } from "../../shapes/case.ts";
import type { Subject } from "../ask/subject.ts";
import { tableFor } from "../kinds/tables.ts";
import { type Contradiction, changesOfMind, overlapFaults } from "./consistency.ts";
import { bySimplicity } from "./cost.ts";
import { flagFor } from "./flags.ts";
import { type IgnoredFact, ignoredInput } from "./ignored.ts";
import { type LineFact, lineOf } from "./line.ts";
import { type FailureMap, mapOf } from "./map.ts";
import { type MistakeFact, knownMistake, mistakeInNormal } from "./mistakes.ts";
import { type PlaceFact, placeRelation } from "./place.ts";
import { roundsLikeFloat32 } from "./rounding.ts";
import { type RuleFact, obeys, ruleOf } from "./rule.ts";
import { shrink } from "./shrink.ts";
import type { Study } from "./study.ts";
import { type SymmetryFact, brokenSymmetries } from "./symmetry.ts";
import type { Failures, Tally } from "./tally.ts";
import { type TimeFact, timeRelations } from "./time.ts";

export type Fact =
  | (MistakeFact | IgnoredFact | LineFact | TimeFact | PlaceFact | RuleFact | SymmetryFact)
  | { kind: "rounding" }
  /** The same pair, or the same overlap in another direction or with another motion, got that other answer. */
  | { kind: Contradicting; other: Trial };

export type Contradicting = "unsteady" | "lopsided" | "motion";

export interface Explained {
  example: Trial;
  count: number;
  /** The most telling first. */
  facts: Fact[];
  /** See flags.ts. */
  flag?: string;
  map?: FailureMap;
}

/** `repeats` are trials that were asked for a second time. */
export function explain(tally: Tally, repeats: Trial[], subject: Subject): Explained[] {
  const sample = tally.sample();
  // No experiment means anything on code that changes its mind.
  const changes = changesOfMind([...sample, ...repeats]);
  if (changes.length > 0) return [contradiction("unsteady", changes)];
  const overlaps = overlapFaults(sample, tally.settings);
  const found = (["lopsided", "motion"] as const)
    .filter((kind) => overlaps[kind].length > 0)
    .map((kind) => ({
      ...contradiction(kind, overlaps[kind]),
      flag: flagFor(
        overlaps[kind].map(([wrong]) => wrong),
        tally.settings,
      ),
    }));
  if (!roundsLikeFloat32(tally))
    return [
      ...causesOf(tally.failures("fault"), sample, { ...subject, settings: tally.settings }),
      ...found,
    ];

  // What is left once rounding is allowed for is studied as if the user had allowed for it.
  const settings = { ...tally.settings, float32: true };
  const inFloat32 = sample.map(({ pair, answer }) => judge(pair, answer, settings));
  const rounded = tally.failures("fault", "rounded");
  const tryAll = subject.ask && judging(subject.ask, tally.settings);
  return [
    ...causesOf(tally.failures("fault", "real"), inFloat32, { ...subject, settings }),
    ...found,
    {
      example: shrink(rounded[0]!.trials, tryAll, tally.settings),
      count: rounded.reduce((sum, { count }) => sum + count, 0),
      facts: [{ kind: "rounding" }],
    },
  ];
}

function causesOf(faults: Failures[], sample: Trial[], subject: Subject): Explained[] {
  if (faults.length === 0) return [];
  const { settings } = subject;
  const telling = sample.filter((trial) => isPlainlyJudged(trial, settings));
  const tryAll = subject.ask && judging(subject.ask, settings);
  const table = tableFor(sample[0]!.pair);
  const mistakeIn = knownMistake(telling, table.models);
  const ignored = tryAll ? ignoredInput(telling, tryAll, settings, table) : [];

  // A normal that points the wrong way has a wrong length too, now and then by chance alone.
  const flaws = faults.map(
    ({ trials: [first] }) =>
      partWrongIn(first!.ruling) === "normal" && (Reflect.get(first!.ruling, "flaw") as unknown),
  );
  const distinct = faults.filter((_, at) => flaws[at] !== "length" || !flaws.includes(undefined));

  return distinct.map((failures): Explained => {
    const { trials, count } = failures;
    const [{ ruling }, flag] = [trials[0]!, flagFor(trials, settings)];
    // A broken convention needs no cause, and neither does a flaw, which names its own.
    if ("broken" in ruling || "flaw" in ruling)
      return { example: shrink(trials, tryAll, settings), count, facts: [], flag };
    const study = studyOf(failures, telling, sample, settings);
    const rule = ruleOf(study);
    const isTypical = (pair: Case): boolean => !rule || obeys(rule, pair);
    const typical = study.failing.filter(({ pair }) => isTypical(pair));
    const part = partWrongIn(trials[0]!.ruling);
    const facts = [
      ...(part === "normal" ? mistakeInNormal(study) : []),
      ...(part ? placeRelation(study, part, settings) : mistakeIn(study)),
      ...(part || trials[0]!.answer.crash ? [] : ignored),
      ...(subject.exitsOn && isCheap(study) ? lineOf(study, telling, subject.exitsOn) : []),
      ...(part ? [] : timeRelations(study, telling)),
      ...(rule?.isSharp ? [rule] : []),
      ...(tryAll && isCheap(study) ? brokenSymmetries(study, tryAll, settings) : []),
      ...(rule && !rule.isSharp ? [rule] : []),
    ];
    const example = shrink(typical.length > 0 ? typical : trials, tryAll, settings, isTypical);
    return { example, count, facts, flag, map: subject.skipsMaps ? undefined : mapOf(study, rule) };
  });
}

/** Each experiment on a hang would cost a wait, and on an exit a restart. */
function isCheap({ failing }: Study): boolean {
  return failing.every(({ answer }) => answer.crash !== "hangs" && answer.crash !== "exits");
}

function contradiction(kind: Contradicting, found: Contradiction[]): Explained {
  const [example, others] = bySimplicity(found, ([{ pair }]) => pair)[0]!;
  const other = bySimplicity(others, ({ pair }) => pair)[0]!;
  return { example, count: found.length, facts: [{ kind, other }] };
}

function studyOf(
  { trials }: Failures,
  telling: Trial[],
  sample: Trial[],
  settings: Settings,
): Study {
  const first = trials[0]!;
  const table = tableFor(first.pair);
  const symptom = "symptom" in first.ruling && first.ruling.symptom;

  const isFailing = ({ ruling }: Trial): boolean =>
    ruling.group === "fault" && !ruling.broken && !ruling.flaw && ruling.symptom === symptom;
  const failing = first.answer.crash ? [] : telling.filter(isFailing);
  if (failing.length > 0) {
    const alike = telling.filter(({ truth }) => (truth === null) === (first.truth === null));
    const passing = alike.filter(({ ruling }) => ruling.group === "right");
    const isAlone = failing.length + passing.length === alike.length;
    return { failing, passing, among: first.truth === null ? "misses" : "hits", isAlone, table };
  }
  // A crash is wrong whatever the truth, and so may a time be that is wrong only on ties.
  const passing = sample.filter(
    ({ pair, ruling }) => !("symptom" in ruling) && !isExtreme(pair, settings),
  );
  return { failing: sample.filter(isFailing), passing, among: "all", isAlone: true, table };
}
