// One quantity over a sample of cases, and the threshold on it that best picks out the failures.

export type Score = (covered: number, spared: number) => number;

export interface Column {
  /** For each case; the failures come first. */
  values: Float64Array;
  /** The different finite values, rising. */
  levels: Float64Array;
  /** Each case's place among the levels, or −1. */
  places: Int32Array;
}

export interface Cut {
  is: "≤" | "≥";
  value: number;
  score: number;
}

export function columnOf(values: Float64Array): Column {
  const sorted = values.slice().sort();
  let count = 0;
  for (const value of sorted) {
    if (Number.isFinite(value) && (count === 0 || value !== sorted[count - 1]))
      sorted[count++] = value;
  }
  const levels = sorted.subarray(0, count);
  const places = new Int32Array(values.length);
  for (let at = 0; at < values.length; at++) places[at] = placeOf(values[at]!, levels);
  return { values, levels, places };
}

function placeOf(value: number, levels: Float64Array): number {
  let low = 0;
  for (let high = levels.length; low < high;) {
    const middle = (low + high) >> 1;
    if (levels[middle]! < value) low = middle + 1;
    else high = middle;
  }
  return levels[low] === value ? low : -1;
}

/** The best upper and the best lower threshold, among the cases that are in. */
export function bestCuts(
  { levels, places }: Column,
  isIn: readonly boolean[],
  failures: number,
  score: Score,
): Cut[] {
  const [failing, passing] = [new Int32Array(levels.length), new Int32Array(levels.length)];
  for (let at = 0; at < places.length; at++) {
    if (isIn[at] && places[at]! >= 0) (at < failures ? failing : passing)[places[at]!]!++;
  }
  return (["≤", "≥"] as const).map((is) => {
    const best = { is, value: NaN, score: 0 };
    let [covered, spared, last, hasRisen] = [0, 0, NaN, false];
    const consider = (value: number): void => {
      const here = score(covered, spared);
      if (here > best.score) Object.assign(best, { value, score: here });
      hasRisen = false;
    };
    for (let step = 0; step < levels.length; step++) {
      const level = is === "≤" ? step : levels.length - 1 - step;
      if (failing[level] === 0 && passing[level] === 0) continue;
      // The score can peak only after a failure and before a pass.
      if (hasRisen && passing[level]! > 0) consider((last + levels[level]!) / 2);
      covered += failing[level]!;
      spared += passing[level]!;
      hasRisen ||= failing[level]! > 0;
      last = levels[level]!;
    }
    consider(last);
    return best;
  });
}
