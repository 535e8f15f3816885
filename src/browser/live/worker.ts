// Runs a notebook off the page's thread, so that no loop of its own can freeze the page.
// The notebook's bundle is appended to this one, as `sweptlabNotebook`.
import * as Plot from "@observablehq/plot";
import { inspect } from "node-inspect-extracted";
import type { Chart } from "../../charts/chart.ts";
import { figureOf } from "../../charts/figure.ts";
import { lightCanvas } from "../../charts/light-canvas.ts";
import * as geometry from "../../index.ts";
import * as lab from "../../lab-browser.ts";
import { outputHtml } from "../../document/output-html.ts";
import { type Params, resolveParams } from "../../report/params.ts";
import { type Notebook, record } from "../../report/record.ts";
import type { Cell, Report } from "../../report/report.ts";
import * as spheres from "../../spheres.ts";
import { messageOf } from "../../text/format.ts";
import { onWarning } from "../../text/warn.ts";
import { answer } from "./answer.ts";
import { loose, strict } from "./assert.ts";
import type { CellDetails, HOSTED_NAMES, News, Question, Run, SHARED_MODULES } from "./protocol.ts";

declare const sweptlabNotebook: () => Promise<void>;

const tell = (message: News | CellDetails): void => postMessage(message);
const charts = new Map<string, Chart>();
/** The latest of each kind. One about a map that is still to come waits for it. */
const questions = new Map<Question["kind"], Question>();
let line = 0;

function answerAll(): void {
  for (const [kind, question] of questions) {
    const chart = charts.get(`${question.line}.${question.index}`);
    if (!chart) continue;
    questions.delete(kind);
    tell(answer(chart, question));
  }
}

function openNotebook(
  { lines, params: overrides, links, isQuiet }: Run,
  defaults: Params,
): Notebook<Params> {
  const cells = lines.map((firstLine): Cell => ({
    kind: "code",
    title: "",
    firstLine,
    text: "",
    outputs: [],
  }));
  const report: Report = {
    name: "",
    params: resolveParams(defaults, overrides),
    inputs: [],
    cells,
    pins: new Map(),
  };
  let drawn: Chart | undefined;
  const { notebook, warn } = record<Params>(report, {
    line: () => line,
    inspect,
    draw(chart) {
      drawn = chart;
      return { svg: "", figure: isQuiet ? "" : figureOf(chart, lightCanvas) };
    },
    added({ firstLine, outputs }, output) {
      // Questions count charts only, since Node may give warnings that a page does not.
      const index = outputs.filter(({ kind }) => kind === "chart").length - 1;
      if (output.kind === "chart") charts.set(`${firstLine}.${index}`, drawn!);
      if (!isQuiet)
        tell({
          kind: "output",
          line: firstLine,
          index: outputs.length - 1,
          html: outputHtml(output, links),
        });
      answerAll();
    },
  });
  onWarning(warn);
  return notebook;
}

function start(run: Run): void {
  const hosted: Record<(typeof HOSTED_NAMES)[number], unknown> = {
    ...lab,
    notebook: (_url: string, defaults: Params = {}) => openNotebook(run, defaults),
  };
  const sweptlabModules: Record<(typeof SHARED_MODULES)[number], object> = {
    sweptlab: geometry,
    "sweptlab/lab": hosted,
    "sweptlab/spheres": spheres,
    "@observablehq/plot": Plot,
    assert: loose,
    "assert/strict": strict,
  };
  // Minifying took their names, which a notebook may use as labels.
  for (const [value, each] of [geometry, spheres, lab].flatMap(Object.entries<object>)) {
    Object.defineProperty(each, "name", { value });
  }
  const sweptlabCell = (firstLine: number): void =>
    tell({ kind: "cell", line: (line = firstLine) });
  Object.assign(globalThis, { sweptlabModules, sweptlabCell });

  const fail = (error: unknown): void => tell({ kind: "failed", line, message: messageOf(error) });
  addEventListener("unhandledrejection", ({ reason }) => fail(reason));
  sweptlabNotebook().then(() => tell({ kind: "done" }), fail);
}

addEventListener("message", ({ data }: MessageEvent<Run | Question>) => {
  if (data.kind === "run") return start(data);
  questions.set(data.kind, data);
  answerAll();
});
