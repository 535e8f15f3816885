// Finds at most two thresholds that tell the failing pairs from the passing ones.
import type { Trial } from "../../judge/judge.ts";
import { spread } from "../../judge/spread.ts";
import type { Case } from "../../shapes/case.ts";
import { roundTo } from "../../text/format.ts";
import { type Quantity, quantityNamed } from "../kinds/table.ts";
import { tableFor } from "../kinds/tables.ts";
import { bestCuts, columnOf } from "./column.ts";
import { type Among, FEWEST_WITNESSES, type Study, halves } from "./study.ts";

export interface Clause {
  quantity: string;
  is: "<" | "≤" | ">" | "≥";
  value: number;
}

/** Its counts are of fresh cases. */
export interface RuleFact {
  kind: "rule";
  among: Among;
  /** None, if nearly every pair fails. */
  clauses: Clause[];
  failures: number;
  /** How many of the failures obey it. */
  covered: number;
  /** How many pairs obey it, failing or not. */
  under: number;
  isSharp: boolean;
  /** The pairs that fail are just those that obey it. */
  isExact: boolean;
}

interface Fitted {
  clauses: Clause[];
  score: number;
}

const SAMPLE_SIZE = 800;
const SEEDS = 4;
/** A later quantity must leave less than this share of the errors, and a second clause less than that. */
const BETTER = { quantity: 0.9, clause: 0.6 };
/** How much of its score a rule may give up, to speak of a wall's end and not of a place just beside it. */
const WORTH_OF_AN_EDGE = 0.1;
/** What a rule must reach on fresh cases. */
const NEEDED = { covered: 0.8, score: 0.3, toBeSharp: 0.85, toBeEverywhere: 0.97 };

export function obeys({ clauses }: { clauses: Clause[] }, pair: Case): boolean {
  const table = tableFor(pair);
  return clauses.every((clause) => holds(clause, quantityNamed(clause.quantity, table).of(pair)));
}

export function ruleOf({ failing, passing, among, isAlone, table }: Study): RuleFact | undefined {
  const [[fitFailing, freshFailing], [fitPassing, freshPassing]] = [
    halves(failing),
    halves(passing),
  ];
  if (Math.min(fitFailing.length, freshFailing.length) < FEWEST_WITNESSES) return undefined;
  const isEverywhere = failing.length >= NEEDED.toBeEverywhere * (failing.length + passing.length);
  const clauses = isEverywhere ? [] : fit(fitFailing, fitPassing, table.quantities);
  const [covered, spared] = [freshFailing, freshPassing].map(
    (trials) => trials.filter(({ pair }) => obeys({ clauses }, pair)).length,
  ) as [number, number];
  const score = scoreOf(covered, spared, freshFailing.length, freshPassing.length);
  if (!isEverywhere && (covered < NEEDED.covered * freshFailing.length || score < NEEDED.score))
    return undefined;
  return {
    kind: "rule",
    among,
    clauses,
    failures: freshFailing.length,
    covered,
    under: covered + spared,
    isSharp: score >= NEEDED.toBeSharp,
    isExact: isAlone && covered === freshFailing.length && spared === 0,
  };
}

/** The correlation of obeying with failing, which suits rare and common faults alike, times the share covered. */
function scoreOf(covered: number, spared: number, failures: number, passes: number): number {
  const under = covered + spared;
  const spreadOfBoth = Math.sqrt(under * (failures + passes - under) * failures * passes);
  return ((covered * passes - spared * failures) / spreadOfBoth) * (covered / failures) || 0;
}

function holds({ is, value }: Clause, actual: number): boolean {
  if (!Number.isFinite(actual)) return false;
  return actual === value
    ? is === "≤" || is === "≥"
    : is === "<" || is === "≤"
      ? actual < value
      : actual > value;
}

function fit(allFailing: Trial[], allPassing: Trial[], quantities: Quantity[]): Clause[] {
  const [failing, passing] = [spread(allFailing, SAMPLE_SIZE), spread(allPassing, 2 * SAMPLE_SIZE)];
  const pairs = [...failing, ...passing].map(({ pair }) => pair);
  const columns = new Map(
    quantities
      .map(({ name, of }) => [name, columnOf(new Float64Array(pairs.map(of)))] as const)
      .filter(([, { levels }]) => levels.length > 1),
  );
  const score = (covered: number, spared: number): number =>
    scoreOf(
      (covered * allFailing.length) / failing.length,
      (spared * allPassing.length) / passing.length,
      allFailing.length,
      allPassing.length,
    );
  const obeying = (clauses: Clause[]): boolean[] => {
    const values = clauses.map(({ quantity }) => columns.get(quantity)!.values);
    return pairs.map((_, at) =>
      clauses.every((clause, which) => holds(clause, values[which]![at]!)),
    );
  };
  const scored = (clauses: Clause[]): Fitted => {
    const counts = [0, 0];
    obeying(clauses).forEach((does, at) => does && counts[Number(at >= failing.length)]!++);
    return { clauses, score: score(counts[0]!, counts[1]!) };
  };

  /** For each quantity and direction, the best threshold to add to those clauses. */
  const extensions = (clauses: Clause[]): Fitted[] => {
    const isIn = obeying(clauses);
    return [...columns].flatMap(([quantity, column]) =>
      bestCuts(column, isIn, failing.length, score).map(({ is, value, score: best }) => ({
        clauses: [...clauses, { quantity, is, value }],
        score: best,
      })),
    );
  };

  const singles = extensions([]);
  const seeds = singles
    .toSorted((first, second) => second.score - first.score)
    .slice(0, bestOf(singles).score < 1 ? SEEDS : 1);
  // Once the second clause is known, the first may be better put.
  const doubles = seeds.map(({ clauses }) =>
    bestOf(extensions(bestOf(extensions(clauses)).clauses.slice(1))),
  );
  const [single, double] = [bestOf(singles), bestOf(doubles)];
  const chosen =
    1 - double.score < BETTER.clause * (1 - single.score) || single.score < double.score / 2
      ? double
      : single;
  return chosen.clauses.reduce((best, _, at) => roundest(best, at, scored, quantities), chosen)
    .clauses;
}

function bestOf(all: Fitted[]): Fitted {
  const top = Math.max(...all.map(({ score }) => score));
  return all.find(({ score }) => isAsGood(score, top))!;
}

function isAsGood(score: number, top: number): boolean {
  return (
    score >= top - (1 - BETTER.quantity) * Math.min(top, Math.abs(1 - top)) - Number.EPSILON * 8
  );
}

/** With the roundest threshold in that clause that does about as well. */
function roundest(
  fitted: Fitted,
  at: number,
  scored: (clauses: Clause[]) => Fitted,
  quantities: Quantity[],
): Fitted {
  const clause = fitted.clauses[at]!;
  const { hasEdges, pivots } = quantities.find(({ name }) => name === clause.quantity)!;
  const senses = clause.is === "≤" ? (["≤", "<"] as const) : ([">", "≥"] as const);
  // Where no case lies between 0 and 1, the tighter of the two says more.
  const landmarks = clause.is === "≤" ? [0, 1] : [1, 0];
  for (const value of [
    ...landmarks,
    ...[1, 2, 3, 4, 5, 6, 8].map((digits) => roundTo(clause.value, digits)),
  ]) {
    const [first, second] = senses.map((is) =>
      scored(fitted.clauses.with(at, { ...clause, is, value })),
    ) as [Fitted, Fitted];
    const better = second.score > first.score ? second : first;
    const allowance = hasEdges && pivots?.[value] ? WORTH_OF_AN_EDGE : 0;
    if (isAsGood(better.score + allowance, fitted.score)) return better;
  }
  // The cut lies between two cases that differ only by rounding, so its digits mean nothing.
  return scored(fitted.clauses.with(at, { ...clause, value: roundTo(clause.value, 3) }));
}
