import { fork } from "node:child_process";
import { extname } from "node:path";

export interface ChildOptions {
  /** Packages to import before the TypeScript loader is on. */
  preload?: string[];
  /** Drops whatever the child prints. */
  silent?: boolean;
  /** Stops the child when its time is up. */
  signal?: AbortSignal;
}

export type Ending<Result> = { result: Result } | { died: string; timedOut: boolean };

/** The URL of a module next to another: TypeScript in a checkout, JavaScript once built. */
export function sibling(of: string, name: string): string {
  return new URL(name + extname(of), of).href;
}

/**
 * Calls the default export of `worker` with `job` in a fresh process, where users' files can be
 * imported, and where nothing they do can take this process down.
 */
export function runInChild<Result>(
  worker: string,
  job: object,
  { preload = [], silent = false, signal: deadline }: ChildOptions = {},
): Promise<Ending<Result>> {
  const output = silent ? "ignore" : "inherit";
  const child = fork(new URL("child-entry.mjs", import.meta.url), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", output, output, "ipc"],
  });
  deadline?.addEventListener("abort", () => child.kill("SIGKILL"));
  const stopBoth = (signal: NodeJS.Signals): void => {
    child.kill(silent ? "SIGKILL" : signal);
    process.kill(process.pid, signal);
  };
  process.once("SIGINT", stopBoth).once("SIGTERM", stopBoth);

  return new Promise((resolve, reject) => {
    let ending: Ending<Result> | undefined;
    child.on("message", (message) => {
      if (typeof message === "object" && "result" in message) ending = message as Ending<Result>;
    });
    child.on("error", reject).on("close", (status, signal) => {
      process.off("SIGINT", stopBoth).off("SIGTERM", stopBoth);
      const cause = signal ? `was stopped by ${signal}` : `exited with status ${status}`;
      const timedOut = deadline?.aborted ?? false;
      resolve(ending ?? { died: timedOut ? "ran out of time" : cause, timedOut });
    });
    child.send({ worker, job, preload });
  });
}
