import { type Chart, isChart } from "../charts/chart.ts";
import { type PlotSpec, plot } from "../charts/plot.ts";
import { noteUsed } from "../charts/unused.ts";
import type { Output, Picture } from "../document/blocks.ts";
import { checkFormulas } from "../document/prose.ts";
import { slug } from "../text/format.ts";
import { portableName } from "../text/portable-name.ts";
import { cellAt } from "./cells.ts";
import { type Inspect, outputsOf } from "./outputs.ts";
import { type Pinnable, pinOf } from "./pin.ts";
import type { Cell, Report } from "./report.ts";

export interface Notebook<Params> {
  /** The defaults, or what `--set` or the page's inputs gave. */
  readonly params: Readonly<Params>;
  /** Shows a chart, a table or any value under the running cell. `name` names a chart's file. */
  show(value: unknown, name?: string): void;
  /** Adds Markdown, for prose with computed numbers in it. */
  say(markdown: string): void;
  /** Says the answer to the notebook's question, here and in the gallery. */
  finding(markdown: string): void;
  /** Makes a result part of the baseline, and returns it. Numbers may move by a relative `tolerance`. */
  pin<Result extends Pinnable>(
    name: string,
    result: Result,
    options?: { tolerance?: number },
  ): Result;
}

/** What a notebook needs of the place where it runs: Node, or a page. */
export interface Host {
  /** The notebook's line that is running, if that is known. */
  line(): number | undefined;
  draw(chart: Chart): Pick<Picture, "svg" | "figure">;
  inspect: Inspect;
  /** Where there are files: text whose paths tell nothing of the machine. */
  withProjectPaths?(this: void, text: string): string;
  /** Told of a cell's last output as it is made, and again whenever it grows. */
  added?(this: void, cell: Cell, output: Output): void;
}

export interface Recorder<Params> {
  notebook: Notebook<Params>;
  /** Shows a warning at that line, or under the running cell. False if it has been shown before. */
  warn(this: void, text: string, line?: number): boolean;
  /** Shows what the notebook printed at that line. */
  print(this: void, text: string, line: number): void;
}

/** A detector that logs would otherwise fill the report with a line for each pair. */
const MOST_PRINTS_IN_A_CELL = 200;
const LONGEST_PRINT = 10_000;

/** A notebook that fills the report. */
export function record<Params>(report: Report, host: Host): Recorder<Params> {
  const [chartFiles, warnings] = [new Set<string>(), new Set<string>()];
  let cell = report.cells.find(({ kind }) => kind === "code") ?? report.cells[0]!;

  const spell: Inspect = (value, options) => {
    const text = typeof value === "string" ? value : host.inspect(value, options);
    return host.withProjectPaths?.(text) ?? text;
  };
  const proseOf = (markdown: string): string => spell(unindented(markdown), {});

  function add(make: (cell: Cell) => Output[], line: number | undefined = host.line()): void {
    // From a timer there is no line, and the last cell stays.
    cell = cellAt(report.cells, line ?? 0) ?? cell;
    for (const output of make(cell)) {
      cell.outputs.push(output);
      host.added?.(cell, output);
    }
  }

  function picture(chart: Chart, name: string): Output {
    const stem = portableName(slug(name) || "chart");
    let file = `${stem}.svg`;
    for (let copy = 2; chartFiles.has(file); copy++) file = `${stem}-${copy}.svg`;
    chartFiles.add(file);
    report.lead ??= chart;
    noteUsed(chart);
    return { kind: "chart", title: chart.title, file, ...host.draw(chart) };
  }

  const notebook: Notebook<Params> = {
    params: report.params as Params,
    show(value, name) {
      const charts = chartsIn(value);
      add(({ title }) =>
        charts ? charts.map((chart) => picture(chart, name ?? title)) : outputsOf(value, spell),
      );
    },
    say(markdown) {
      const prose = proseOf(markdown);
      checkFormulas(prose);
      add(() => [{ kind: "prose", markdown: prose }]);
    },
    finding(markdown) {
      report.finding = proseOf(markdown);
      notebook.say(`**Finding.** ${report.finding}`);
    },
    pin(name, result, options) {
      const pin = pinOf(name, result, options);
      if ([...report.pins.keys()].some((taken) => slug(taken) === slug(name))) {
        throw new RangeError(`"${name}" is pinned already. Give each result its own name.`);
      }
      report.pins.set(name, pin);
      return result;
    },
  };
  function warn(text: string, line?: number): boolean {
    if (warnings.has(text)) return false;
    warnings.add(text);
    add(() => [{ kind: "warning", text }], line);
    return true;
  }
  const prints = new Map<Cell, { count: number; latest?: Output & { text: string } }>();
  function print(whole: string, line: number): void {
    const own = cellAt(report.cells, line) ?? cell;
    const printed = prints.get(own) ?? { count: 0 };
    prints.set(own, printed);
    if (printed.count++ > MOST_PRINTS_IN_A_CELL) return;
    const text =
      printed.count > MOST_PRINTS_IN_A_CELL
        ? `… A cell shows only the first ${MOST_PRINTS_IN_A_CELL} things that it prints.`
        : whole.slice(0, LONGEST_PRINT) + (whole.length > LONGEST_PRINT ? "…" : "");
    // Lines that follow each other make one block.
    if (printed.latest && printed.latest === own.outputs.at(-1)) printed.latest.text += `\n${text}`;
    else own.outputs.push((printed.latest = { kind: "value", text }));
    host.added?.(own, printed.latest);
  }
  return { notebook, warn, print };
}

/** A chart, or a list or a record of charts. */
function chartsIn(value: unknown): Chart[] | undefined {
  const isDrawn = (each: unknown): each is Chart | PlotSpec => isPlotSpec(each) || isChart(each);
  const all: unknown[] = isDrawn(value)
    ? [value]
    : typeof value === "object" && value && !ArrayBuffer.isView(value)
      ? Object.values(value)
      : [];
  return all.length > 0 && all.every(isDrawn)
    ? all.map((each) => (isPlotSpec(each) ? plot(each) : each))
    : undefined;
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
