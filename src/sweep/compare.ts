import type { Ball } from "../geometry/ball.ts";
import { numbersIn } from "../shapes/ask.ts";
import type { Shape } from "../shapes/kind.ts";
import { type AnyCellMap, type CellMap, cellMap, isCellMap } from "./cell-map.ts";
import { OUTCOMES, type Outcome, verdictsBehind } from "./outcome.ts";
import { describeValues } from "./space.ts";
import type { MoverOf } from "./types.ts";

export type Comparison<Key extends string> =
  "both right" | `only ${Key} wrong` | "both wrong" | "undecided";

const UNDECIDED = 4;
/** To make every pair again would take as long as both sweeps. */
const PAIRS_CHECKED = 997;
const IS_WRONG = OUTCOMES.map((outcome) => Number(outcome === "missed" || outcome === "phantom"));
const UNSURE = OUTCOMES.indexOf("undecided");

/** Where two detectors differ on the same pairs, and which is right there. A convention counts as right. */
export function compare<
  Key extends string,
  Name extends string,
  Other extends Shape = Ball,
  First extends Shape = MoverOf<Other>,
>(
  results: Record<Key, CellMap<Outcome, Name, Other, First>>,
): CellMap<Comparison<Key>, Name, Other, First> {
  const named = Object.entries<CellMap<Outcome, Name, Other, First>>(results ?? {});
  if (named.length !== 2)
    throw new TypeError("compare takes just two sweeps, by name, as in compare({ mine, theirs }).");
  if (!named.every(([, each]) => isCellMap(each) && each.classes === OUTCOMES))
    throw new TypeError(
      "compare needs two sweeps by name, as in compare({ mine, theirs }). Is an await missing?",
    );
  const [[firstName, first], [secondName, second]] = named as [
    (typeof named)[0],
    (typeof named)[0],
  ];
  const differ = (how: string): Error =>
    new RangeError(
      `"${firstName}" and "${secondName}" ${how}. Make one from the other's spec: sweep({ ...${firstName}.spec, detector }).`,
    );
  const axesOf = ({ space }: typeof first): string =>
    space.describe() + space.axes.map(({ values }) => values.join()).join();
  if (axesOf(first) !== axesOf(second)) throw differ("have other axes");

  const step = Math.ceil(first.cells.length / PAIRS_CHECKED);
  for (let index = 0; index < first.cells.length; index += step) {
    if (numbersAt(first, index) !== numbersAt(second, index))
      throw differ(`have other pairs, as at ${describeValues(first.valuesAt(index))}`);
  }

  const [truths, otherTruths] = [first, second].map(({ source }) =>
    OUTCOMES.map((outcome) => verdictsBehind(outcome, source).reference),
  );
  const tally = [0, 0, 0, 0, 0];
  const cells = first.cells.map((one, index) => {
    const other = second.cells[index]!;
    const isDecided = one !== UNSURE && other !== UNSURE;
    const [truth, otherTruth] = [truths![one], otherTruths![other]];
    if (truth !== undefined && otherTruth !== undefined && truth !== otherTruth)
      throw differ(`disagree on the truth at ${describeValues(first.valuesAt(index))}`);
    const code = isDecided ? IS_WRONG[one]! + 2 * IS_WRONG[other]! : UNDECIDED;
    tally[code]!++;
    return code;
  });
  const all = [
    "both right",
    `only ${firstName} wrong`,
    `only ${secondName} wrong`,
    "both wrong",
    "undecided",
  ];
  const classes = all.slice(0, tally[UNDECIDED] ? undefined : UNDECIDED) as Comparison<Key>[];
  return cellMap({ ...first.source, classes, isComparison: true }, { cells, tally });
}

function numbersAt(result: AnyCellMap, index: number): string {
  const [a, b] = result.pairAt(index);
  return [...numbersIn({ a, b }), result.dtAt(index)].join();
}
