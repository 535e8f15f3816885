import { ownCode } from "../own-code.ts";
import type { CellDetails, Fixed, News, PageData, Question, Run } from "./protocol.ts";
import { unpacked } from "./unpack.ts";

export interface Runner {
  /** Ends any run that is under way, and starts another. */
  run(request: Omit<Run, "kind" | keyof Fixed | "imports">): void;
  stop(): void;
  ask(question: Question): void;
}

/** Each run has a worker of its own, and the next is loaded before it is needed. */
export async function runnerOf(
  data: PageData,
  hear: (message: News | CellDetails) => void,
): Promise<Runner> {
  const [script, imports] = await Promise.all([
    unpacked(data.worker),
    data.imports ? unpacked(data.imports) : ownCode<string>()!,
  ]);
  const url = URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
  let [running, spare]: [Worker?, Worker?] = [];

  return {
    run(request) {
      running?.terminate();
      const mine = (running = spare ?? new Worker(url));
      spare = undefined;
      mine.addEventListener("message", ({ data: message }: MessageEvent<News | CellDetails>) => {
        if (mine !== running) return;
        hear(message);
        // Loading it sooner would compete with the first result.
        const isEarly = message.kind === "cell" || message.kind === "opened";
        if (!isEarly || request.isQuiet) spare ??= new Worker(url);
      });
      mine.addEventListener("error", ({ message }) => {
        if (mine === running)
          hear({ kind: "failed", cell: 0, message: message || "The script did not start." });
      });
      const { fileName, links, assignsFields } = data;
      mine.postMessage({
        ...request,
        kind: "run",
        fileName,
        links,
        assignsFields,
        imports,
      } satisfies Run);
    },
    stop() {
      running?.terminate();
      running = undefined;
    },
    ask: (question) => running?.postMessage(question),
  };
}
