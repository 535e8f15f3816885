import type { CellDetails, News, PageData, Question, Run } from "./protocol.ts";

export interface Runner {
  /** Ends any run that is under way, and starts another. */
  run(params: Run["params"], isQuiet: boolean): void;
  ask(question: Question): void;
}

/** Each run has a worker of its own, and the next is loaded before it is needed. */
export async function runnerOf(
  data: PageData,
  hear: (message: News | CellDetails) => void,
): Promise<Runner> {
  const [worker, notebook] = await Promise.all([unpacked(data.worker), unpacked(data.notebook)]);
  // A page on disk may not start a module worker, so top-level await goes into a function.
  const parts = [worker, '\nasync function sweptlabNotebook() { "use strict";\n', notebook, "\n}"];
  const url = URL.createObjectURL(new Blob(parts, { type: "text/javascript" }));
  let [running, spare]: [Worker?, Worker?] = [];

  return {
    run(params, isQuiet) {
      running?.terminate();
      const mine = (running = spare ?? new Worker(url));
      spare = undefined;
      let line = 0;
      mine.addEventListener("message", ({ data: message }: MessageEvent<News | CellDetails>) => {
        if (mine !== running) return;
        if (message.kind === "cell") line = message.line;
        hear(message);
        // Loading it sooner would compete with the first result.
        if (message.kind !== "cell" || isQuiet) spare ??= new Worker(url);
      });
      mine.addEventListener("error", ({ message }) => {
        if (mine === running)
          hear({ kind: "failed", line, message: message || "The script did not start." });
      });
      mine.postMessage({
        kind: "run",
        lines: data.lines,
        links: data.links,
        params,
        isQuiet,
      } satisfies Run);
    },
    ask: (question) => running?.postMessage(question),
  };
}

async function unpacked(text: string): Promise<Blob> {
  const binary = atob(text);
  const bytes = new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).blob();
}
