import { pairLines } from "../text/pair.ts";
import { type CellMap, cellMap } from "../sweep/cell-map.ts";
import { describeValues } from "../sweep/space.ts";
import { figure, plural } from "../text/format.ts";
import { type Baseline, type Pinned, pinnedOf } from "./format.ts";

export interface Difference {
  sweep: string;
  /** What changed, with pairs to replay. */
  message: string;
  /** Each cell as unchanged or as what it has become, where cells can be compared. */
  changes?: CellMap;
}

export const UNCHANGED = "unchanged";
const EXAMPLES = 3;

export function compare(baseline: Baseline, current: Map<string, CellMap>): Difference[] {
  return [...new Set([...current.keys(), ...baseline.keys()])].flatMap((sweep) => {
    const found = compareSweep(baseline.get(sweep), current.get(sweep));
    return found ? { ...found, sweep, message: `"${sweep}" ${found.message}` } : [];
  });
}

function compareSweep(before?: Pinned, now?: CellMap): Omit<Difference, "sweep"> | undefined {
  if (!before) return { message: "is not in the baseline." };
  if (!now) return { message: "is in the baseline, but the notebook no longer pins it." };
  const { space, digest } = pinnedOf(now);
  if (digest !== before.digest || now.cells.length !== before.cells.length) {
    const inner = space === before.space ? ", with other values in between" : "";
    return { message: `has other axes.\n  was ${before.space}\n  now ${space}${inner}` };
  }

  const changes = changesOf(before, now);
  const changed = now.cells.length - changes.tally[UNCHANGED]!;
  if (changed === 0) return undefined;
  const lines = [`changed in ${figure(changed)} of ${plural(now.cells.length, "cell")}.`];
  for (let index = 0, seen = 0; index < now.cells.length; index++) {
    if (changes.cells[index] === 0 || seen++ % Math.ceil(changed / EXAMPLES) !== 0) continue;
    const [a, b] = now.pairAt(index);
    const was = before.classes[before.cells[index]!];
    lines.push(
      `  ${was} → ${now.classAt(index)} at ${describeValues(now.valuesAt(index))}`,
      ...pairLines(a, b, now.dt).map((line) => `    ${line}`),
    );
  }
  return { message: lines.join("\n"), changes };
}

function changesOf(before: Pinned, now: CellMap): CellMap {
  const classes = [UNCHANGED, ...now.classes.map((name) => `now ${name}`)];
  const sameCode = before.classes.map((name) => now.classes.indexOf(name));
  const tally = classes.map(() => 0);
  const cells = now.cells.map((code, index) => {
    const change = sameCode[before.cells[index]!] === code ? 0 : code + 1;
    tally[change]!++;
    return change;
  });
  return cellMap({ ...now, classes }, { cells, tally });
}
