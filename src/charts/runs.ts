import type { Slices } from "./slices.ts";
import { element } from "./svg.ts";

/** A panel's cells as runs of one colour along its rows. */
export interface Runs {
  columns: number;
  rows: number;
  /** For each colour, the column, line and length of each run, in turn. Line 0 is at the top. */
  runs: number[][];
  tally: number[];
}

export interface Paint {
  colour: string;
  /** Keeps a lone cell in sight, however small the cells are. */
  swells?: boolean;
}

/** In pixels. */
const SMALLEST_SWOLLEN = 2.5;
/** With more runs than this a panel is noise, in which the stripes of thin strokes do not show. */
const MOST_OUTLINED_RUNS = 15_000;

export function runsOf(
  { x, y }: Slices,
  colours: number,
  codeAt: (column: number, row: number) => number,
): Runs {
  const [columns, rows] = [x.values.length, y.values.length];
  const runs = Array.from({ length: colours }, (): number[] => []);
  const tally = runs.map(() => 0);
  for (let line = 0; line < rows; line++) {
    const row = rows - 1 - line;
    for (let start = 0, end = 1; start < columns; start = end++) {
      const code = codeAt(start, row);
      while (end < columns && codeAt(end, row) === code) end++;
      runs[code]!.push(start, line, end - start);
      tally[code]! += end - start;
    }
  }
  return { columns, rows, runs, tally };
}

/** A path a colour keeps a map thousands of times smaller than a rectangle a cell would. */
export function drawRuns(
  document: Document,
  { columns, rows, runs, tally }: Runs,
  paints: Paint[],
  size: { width: number; height: number },
): Element {
  const cell = { x: size.width / columns, y: size.height / rows };
  const transform = `scale(${cell.x},${cell.y})`;
  const group = element(document, "g", { transform, "shape-rendering": "crispEdges" });
  // The commonest colour is only a backdrop, which halves the file.
  const commonest = tally.indexOf(Math.max(...tally));
  const backdrop = { width: columns, height: rows, fill: paints[commonest]!.colour };
  group.append(element(document, "rect", backdrop));
  const isNoise = runs.reduce((sum, { length }) => sum + length / 3, 0) > MOST_OUTLINED_RUNS;
  paints.forEach(({ colour: fill, swells }, code) => {
    if (tally[code] === 0 || code === commonest) return;
    const swell = swells ? Math.max(0, SMALLEST_SWOLLEN / cell.y - 1) : 0;
    const width = (swell + Number(isNoise)).toFixed(2);
    const stroke = (isNoise || swell > 0) && { stroke: fill, "stroke-width": width };
    const d = isNoise ? strokes(runs[code]!) : outline(runs[code]!);
    group.append(element(document, "path", { d, fill, ...stroke }));
  });
  return group;
}

function outline(runs: number[]): string {
  let [path, x, y] = ["M0 0", 0, 0];
  for (let at = 0; at < runs.length; at += 3) {
    path += `m${runs[at]! - x} ${runs[at + 1]! - y}h${runs[at + 2]}v1h-${runs[at + 2]}z`;
    [x, y] = [runs[at]!, runs[at + 1]!];
  }
  return path;
}

/** Half as long as the outline. */
function strokes(runs: number[]): string {
  let [path, x, y] = ["M0 .5", 0, 0];
  for (let at = 0; at < runs.length; at += 3) {
    path += `m${runs[at]! - x} ${runs[at + 1]! - y}h${runs[at + 2]}`;
    [x, y] = [runs[at]! + runs[at + 2]!, runs[at + 1]!];
  }
  return path;
}
