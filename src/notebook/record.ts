import { type Chart, isChart } from "../charts/chart.ts";
import { type PlotSpec, plot } from "../charts/plot.ts";
import { nameOf, readText } from "../host/files.ts";
import { toSvg } from "../host/to-svg.ts";
import { type CellMap, isCellMap } from "../sweep/cell-map.ts";
import { slug } from "../text/format.ts";
import { cellAt, linesIn, splitCells } from "./cells.ts";
import { outputOf } from "./outputs.ts";
import type { Cell, Output, Report } from "./report.ts";

export interface Notebook<Params> {
  /** The defaults, or what `--set` gave. */
  readonly params: Readonly<Params>;
  /** Shows a chart, a table or any value under the running cell. `name` names a chart's file. */
  show(value: unknown, name?: string): void;
  /** Adds Markdown, for prose with computed numbers in it. */
  say(markdown: string): void;
  /** Says the answer to the notebook's question, here and in the gallery. */
  finding(markdown: string): void;
  /** Makes a result part of the baseline, and returns it. */
  pin<Result extends CellMap>(name: string, result: Result): Result;
}

/** A notebook for the file, and the report that it fills. */
export function record<Params>(file: string, params: Params): [Notebook<Params>, Report] {
  const report: Report = { name: nameOf(file), cells: splitCells(readText(file)), pins: new Map() };
  const chartFiles = new Set<string>();
  let cell = report.cells[0]!;

  function add(make: (cell: Cell) => Output): void {
    // The outermost line is the running cell's. From a timer there is none, and the last cell stays.
    const line = linesIn(new Error().stack ?? "", file).at(-1);
    cell = (line && cellAt(report.cells, line)) || cell;
    cell.outputs.push(make(cell));
  }

  function picture(chart: Chart, name: string): Output {
    const stem = slug(name) || "chart";
    let chartFile = `${stem}.svg`;
    for (let copy = 2; chartFiles.has(chartFile); copy++) chartFile = `${stem}-${copy}.svg`;
    chartFiles.add(chartFile);
    return { kind: "chart", title: chart.title, file: chartFile, svg: toSvg(chart) };
  }

  const notebook: Notebook<Params> = {
    params,
    show(value, name) {
      const shown = isPlotSpec(value) ? plot(value) : value;
      add(({ title }) => (isChart(shown) ? picture(shown, name ?? title) : outputOf(shown)));
    },
    say(markdown) {
      add(() => ({ kind: "prose", markdown: unindented(markdown) }));
    },
    finding(markdown) {
      report.finding = unindented(markdown);
      notebook.say(`**Finding.** ${report.finding}`);
    },
    pin(name, result) {
      if (typeof name !== "string" || !isCellMap(result)) {
        throw new TypeError('pin takes a name and a result, as in nb.pin("name", await sweep(…)).');
      }
      if ([...report.pins.keys()].some((taken) => slug(taken) === slug(name))) {
        throw new RangeError(`"${name}" is pinned already. Give each result its own name.`);
      }
      report.pins.set(name, result);
      return result;
    },
  };
  return [notebook, report];
}

function isPlotSpec(value: unknown): value is PlotSpec {
  return typeof value === "object" && !!value && "marks" in value && Array.isArray(value.marks);
}

/** Lets prose in a template string be indented with the code around it. */
function unindented(markdown: string): string {
  if (typeof markdown !== "string")
    throw new TypeError("Prose must be a string. Use nb.show for values.");
  const indents = (markdown.match(/(?<=\n) *(?=\S)/g) ?? []).map((indent) => indent.length);
  const common = indents.length > 0 ? Math.min(...indents) : 0;
  return markdown.replaceAll(`\n${" ".repeat(common)}`, "\n").trim();
}
