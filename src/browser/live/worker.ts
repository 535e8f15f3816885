// Runs a notebook off the page's thread, so that no loop of its own can freeze the page.
import { format, inspect } from "node-inspect-extracted";
import type { Chart } from "../../charts/chart.ts";
import { figureOf } from "../../charts/figure.ts";
import { lightCanvas } from "../../charts/light-canvas.ts";
import { watchCharts } from "../../charts/unused.ts";
import { outputHtml } from "../../document/output-html.ts";
import { type DeclaredInputs, inputsOf, rangeWarnings } from "../../report/inputs.ts";
import { type Params, parseLike, resolveParams } from "../../report/params.ts";
import { listenToConsole } from "../../report/printing.ts";
import { type Notebook, record } from "../../report/record.ts";
import type { Cell, Report } from "../../report/report.ts";
import { figure } from "../../text/format.ts";
import { onWarning } from "../../text/warn.ts";
import { answer } from "./answer.ts";
import { cellNow, execute } from "./execute.ts";
import type { CellDetails, News, Question, Run, Values } from "./protocol.ts";

/** An endless loop that shows something would otherwise flood the page. */
const MOST_OUTPUTS_IN_A_CELL = 5000;

const tell = (message: News | CellDetails): void => postMessage(message);
// The notebook's imports print through this copy, which no cell hears.
Object.assign(globalThis, { sweptlabConsole: { ...console } });
const onPrint = listenToConsole(cellNow, format);
const charts = new Map<string, Chart>();
/** The latest of each kind. One about a map that is still to come waits for it. */
const questions = new Map<Question["kind"], Question>();

/** Gives the warnings that are due once the notebook has run. */
let finish: (() => void) | undefined;

function answerAll(): void {
  for (const [kind, question] of questions) {
    const chart = charts.get(`${question.line}.${question.index}`);
    if (!chart) continue;
    questions.delete(kind);
    tell(answer(chart, question));
  }
}

/** An edit may have removed a parameter, or changed its kind or its default. */
function usableOverrides(
  { overrides, formerInputs }: Run,
  defaults: Params,
  declared?: DeclaredInputs,
): Values {
  const usable = Object.entries(overrides).filter(
    ([name, text]) =>
      Object.hasOwn(defaults, name) &&
      parseLike(defaults[name]!, text, declared?.[name]?.whole) !== undefined &&
      !formerInputs.some((input) => input.name === name && input.byDefault !== defaults[name]),
  );
  return Object.fromEntries(usable);
}

function openNotebook(run: Run, defaults: Params, declared?: DeclaredInputs): Notebook<Params> {
  const overrides = usableOverrides(run, defaults, declared);
  const params = resolveParams(defaults, overrides);
  const cells = run.cells.map(({ id, title, text }): Cell => ({
    kind: "code",
    title,
    firstLine: id,
    text,
    outputs: [],
  }));
  const report: Report = { name: "", params, inputs: [], cells, pins: new Map() };
  let drawn: Chart | undefined;
  const { notebook, warn, print } = record<Params>(report, {
    line: cellNow,
    inspect,
    draw(chart) {
      drawn = chart;
      return { svg: "", figure: run.isQuiet ? "" : figureOf(chart, lightCanvas) };
    },
    added({ firstLine: line, outputs }, output) {
      if (outputs.length > MOST_OUTPUTS_IN_A_CELL)
        throw new RangeError(`A cell shows at most ${figure(MOST_OUTPUTS_IN_A_CELL)} outputs.`);
      // Questions count charts only, since Node may give warnings that a page does not.
      if (output.kind === "chart")
        charts.set(`${line}.${outputs.filter(({ kind }) => kind === "chart").length - 1}`, drawn!);
      const index = outputs.length - 1;
      if (!run.isQuiet) tell({ kind: "output", line, index, html: outputHtml(output, run.links) });
      answerAll();
    },
  });
  onWarning(warn);
  onPrint(print);
  finish = watchCharts(cellNow, warn);
  const inputs = inputsOf(defaults, declared);
  const warnings = rangeWarnings(inputs, params);
  for (const text of warnings) warn(text);
  tell({ kind: "opened", inputs, overrides, warnings });
  return notebook;
}

addEventListener("message", ({ data }: MessageEvent<Run | Question>) => {
  if (data.kind === "run") {
    const notebook = (_url: string, defaults: Params = {}, declared?: DeclaredInputs): unknown =>
      openNotebook(data, defaults, declared);
    return execute(data, notebook, (news) => {
      if (news.kind === "done") finish?.();
      tell(news);
    });
  }
  questions.set(data.kind, data);
  answerAll();
});
