// A live page's entry point. The page is whole without it.
import { messageOf } from "../../text/format.ts";
import { fill, onInput, setStatus } from "./form.ts";
import { askAboutMaps, prepareMaps, showAnswer } from "./maps.ts";
import { markStale, showNews } from "./outputs.ts";
import type { CellDetails, News, PageData } from "./protocol.ts";
import { runnerOf } from "./runner.ts";

/** A dragged slider would otherwise start a worker with every pixel. */
const SETTLE_MILLISECONDS = 25;

const data = JSON.parse(document.querySelector("script#notebook")!.textContent) as PageData;
let [isQuiet, isDue, remark] = [true, false, ""];
let timer: number | undefined;

function setState(state: "running" | "done" | "failed", status: string): void {
  document.body.dataset.state = state;
  setStatus(`${status} ${remark}`.trim());
}

function hear(message: News | CellDetails): void {
  if (isDue) return;
  if (message.kind === "pointed" || message.kind === "chosen") return showAnswer(message);
  if (!isQuiet) showNews(message);
  prepareMaps();
  if (message.kind === "done") setState("done", "");
  if (message.kind !== "failed") return;
  const why = isQuiet
    ? "This notebook cannot run in a page, so it shows the written results"
    : "The run stopped, and what is dimmed is out of date";
  setState("failed", `${why}: ${message.message}`);
}

async function start(): Promise<void> {
  const runner = await runnerOf(data, hear);

  function run(values: Record<string, string>): void {
    const changed = Object.entries(values).filter(([name, text]) => text !== data.params[name]);
    isQuiet &&= changed.length === 0;
    if (!isQuiet) markStale();
    setState("running", isQuiet ? "" : "Running… What is dimmed is out of date.");
    isDue = true;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      isDue = false;
      runner.run(values, isQuiet);
      const address = String(new URLSearchParams(changed));
      if (!isQuiet && !remark)
        history.replaceState(null, "", address ? `#${address}` : location.href.split("#")[0]);
    }, SETTLE_MILLISECONDS);
  }
  function open(address: string): void {
    const { values, refused } = fill(data.params, new URLSearchParams(address.slice(1)));
    remark =
      refused.length > 0
        ? `The address has ${refused.join(" and ")}, which this notebook cannot take.`
        : "";
    run(values);
  }

  onInput(
    (values) => {
      remark = "";
      run(values);
    },
    () => open(""),
  );
  // A link to a heading changes the address too.
  addEventListener("hashchange", () => /=|^$/.test(location.hash) && open(location.hash));
  askAboutMaps((question) => runner.ask(question));
  prepareMaps();
  open(location.hash);
}

start().catch((error: unknown) =>
  setState("failed", `This browser cannot run the notebook: ${messageOf(error)}`),
);
