// Finds the `return` that failing pairs take, and passing ones do not.
import type { Trial } from "../../judge/judge.ts";
import { spread } from "../../judge/spread.ts";
import type { Case } from "../../shapes/case.ts";
import type { Exit, SourceLine } from "../ask/coverage.ts";
import type { Among, Study } from "./study.ts";

export interface LineFact {
  kind: "line";
  source: SourceLine;
  among: Among;
  /** How many of the failures that were tried leave there. */
  leaving: number;
  tried: number;
  /** The same for the passing pairs. */
  rightLeaving: number;
  rightTried: number;
}

const SAMPLE_SIZE = 400;
const FEWEST = 3;
const NEEDED = { ofFailing: 0.9, ofPassing: 0.02 };

export function lineOf(
  { failing, passing, among }: Study,
  telling: Trial[],
  exitsOn: (cases: Case[]) => Exit[],
): LineFact[] {
  const [wrong, right] = [spread(failing, SAMPLE_SIZE), spread(passing, SAMPLE_SIZE)];
  if (wrong.length < FEWEST) return [];
  const exitsOf = (trials: Trial[]): Exit[] => exitsOn(trials.map(({ pair }) => pair));
  const countIn = (exits: Exit[], { source }: Exit): number =>
    exits.find((each) => each.source === source)?.count ?? 0;
  const [ofWrong, ofRight] = [exitsOf(wrong), exitsOf(right)];
  // A helper that runs twice for a pair gives counts that are not of pairs.
  let standing = ofWrong.filter(
    (exit) =>
      exit.count >= NEEDED.ofFailing * wrong.length &&
      exit.count <= wrong.length &&
      countIn(ofRight, exit) <= NEEDED.ofPassing * right.length,
  );
  if (right.length === 0 || wrong[0]!.answer.hit) {
    // Every yes must leave somewhere: the way that sound hits take as well says nothing.
    const hits = spread(
      telling.filter(({ ruling, truth }) => ruling.group === "right" && truth !== null),
      SAMPLE_SIZE,
    );
    const ofHits = exitsOf(hits);
    standing = standing.filter(
      (exit) => !exit.isLast && countIn(ofHits, exit) <= 0.9 * hits.length,
    );
  }
  const merit = ({ count, isCompared, isLast }: Exit): number =>
    count + wrong.length * (Number(isCompared) - Number(isLast));
  const [best] = standing.sort((first, second) => merit(second) - merit(first));
  if (!best) return [];
  return [
    {
      kind: "line",
      source: best.source,
      among,
      leaving: best.count,
      tried: wrong.length,
      rightLeaving: countIn(ofRight, best),
      rightTried: right.length,
    },
  ];
}
