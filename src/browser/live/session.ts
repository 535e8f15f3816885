// Runs a live page's notebook whenever an input, the address or the code changes.
import type { Input } from "../../report/inputs.ts";
import { messageOf } from "../../text/format.ts";
import { onAddress, readAddress, writeAddress } from "./address.ts";
import { data } from "./data.ts";
import { startEditing } from "./editing.ts";
import { adjustable } from "./fields.ts";
import { fill, onInput, replaceFields, setStatus, stopButton } from "./form.ts";
import { askAboutMaps, prepareMaps, showAnswer } from "./maps.ts";
import { markStale, showNews } from "./outputs.ts";
import type { CellDetails, Failure, News, Opened, Values } from "./protocol.ts";
import { runnerOf } from "./runner.ts";
import { sourceOf } from "./source.ts";

/** A dragged slider would otherwise start a worker with every pixel. */
const SETTLE_MILLISECONDS = 25;

const source = sourceOf(data);
const editing = startEditing(data, source, { run: () => run("edit"), stop });
const runner = runnerOf(data, hear);

let inputs: Input[] = data.inputs;
let overrides: Values = {};
/** What started the latest run. */
let cause: "address" | "input" | "edit";
/** True while the page shows the results that were written into it. */
let isQuiet = !source.isEdited();
/** Set while a run waits to start. What the one before it says is then of no interest. */
let timer: number | undefined;
let remarks: string[] = [];

function setState(
  state: "running" | "done" | "failed" | "stopped",
  status: string,
  failure?: Failure,
): void {
  document.body.dataset.state = state;
  document.body.classList.toggle("stoppable", state === "running" && !isQuiet);
  const progress = failure ? `${status} ${failure.message.split("\n")[0]}` : status;
  setStatus([progress, ...remarks].join(" ").trim());
  editing.report(progress, failure?.line?.number);
}

/** The overrides that the address must hold. */
function changes(): Values {
  const usual = new Map(inputs.map(({ name, byDefault }) => [name, String(byDefault)]));
  for (const [name, text] of Object.entries(data.set)) usual.set(name, text);
  return Object.fromEntries(
    Object.entries(overrides).filter(([name, text]) => text !== usual.get(name)),
  );
}

function run(why: typeof cause): void {
  [cause, remarks] = [why, []];
  isQuiet &&= why !== "edit" && !source.isEdited() && Object.keys(changes()).length === 0;
  if (!isQuiet) markStale();
  if (why === "input") writeAddress(changes());
  setState("running", isQuiet ? "" : "Running… What is dimmed is out of date.");
  clearTimeout(timer);
  timer = window.setTimeout(async () => {
    const ready = await runner;
    timer = undefined;
    const formerInputs = cause === "edit" ? inputs : [];
    ready.run({ source: source.text(), cells: source.cells, overrides, formerInputs, isQuiet });
  }, SETTLE_MILLISECONDS);
}

function stop(): void {
  clearTimeout(timer);
  timer = undefined;
  void runner.then((ready) => ready.stop());
  setState("stopped", "You stopped the run, and what is dimmed is out of date.");
}

function runWith(values: Values, why: typeof cause): void {
  overrides = { ...data.set, ...values };
  fill(inputs, overrides);
  run(why);
}

/** Makes the form and the address follow the parameters that the notebook has now. */
function follow(opened: Opened): void {
  const dropped = Object.entries(overrides).filter(([name]) => !(name in opened.overrides));
  const isChanged = JSON.stringify(adjustable(opened.inputs)) !== JSON.stringify(inputs);
  [inputs, overrides, remarks] = [adjustable(opened.inputs), opened.overrides, opened.warnings];
  if (isChanged) replaceFields(inputs);
  if (isChanged || dropped.length > 0) fill(inputs, overrides);
  if (dropped.length === 0) return;
  if (cause !== "address") return writeAddress(changes());
  const refused = dropped.map((entry) => entry.join("=")).join(" and ");
  remarks.push(`The address has ${refused}, which this notebook cannot take.`);
}

function hear(message: News | CellDetails): void {
  if (timer !== undefined) return;
  if (message.kind === "pointed" || message.kind === "chosen") return showAnswer(message);
  if (message.kind === "opened") return follow(message);
  if (!isQuiet) showNews(message);
  if (message.kind === "output" && message.html.startsWith("<figure")) prepareMaps();
  if (message.kind === "done") setState("done", "");
  if (message.kind !== "failed") return;
  const where = message.line ? ` at line ${message.line.number}` : "";
  const status = isQuiet
    ? "This notebook cannot run in a page, so it shows the written results."
    : `The run stopped${where}, and what is dimmed is out of date.`;
  setState("failed", status, message);
}

// All that adds to the page's height comes before its load event, at which --watch restores the scroll position.
document.querySelector("p#status")!.after(stopButton(stop));
prepareMaps();
askAboutMaps(async (question) => (await runner).ask(question));
onInput(
  (name, text) => {
    overrides = { ...overrides, [name]: text };
    run("input");
  },
  () => runWith({}, "input"),
);
onAddress(() => runWith(readAddress(), "address"));
runWith(readAddress(), "address");
runner.catch((error: unknown) =>
  setState("failed", `This browser cannot run the notebook: ${messageOf(error)}`),
);
