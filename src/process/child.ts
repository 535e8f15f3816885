import { fork } from "node:child_process";
import { once } from "node:events";
import { writeSync } from "node:fs";
import { extname } from "node:path";
import { createInterface } from "node:readline";
import type { Readable, Writable } from "node:stream";
import { LEASH_FD, NEWS_FD, killGroup } from "./leash.mjs";

export interface ChildOptions {
  /** Modules to import first. */
  preload?: string[];
  /** Drops whatever the child prints. */
  silent?: boolean;
  /** Takes its standard output, in place of the terminal. */
  onPrint?(this: void, text: string): void;
  /** Stops the child when its time is up. */
  signal?: AbortSignal;
  /** Hears what the child sends with `tellParent`. */
  onNews?(this: void, news: unknown): void;
}

/** How long a child gets to end itself, once it is let go. */
const GRACE_MILLISECONDS = 1500;

export type Ending<Result> = { result: Result } | { died: string; timedOut: boolean };

/** The URL of a module next to another: TypeScript in a checkout, JavaScript once built. */
export function sibling(of: string, name: string): string {
  return new URL(name + extname(of), of).href;
}

/** From a child: sends JSON at once. `process.send` would queue it while the child is busy, and lose it in a crash. */
export function tellParent(news: unknown): void {
  writeSync(NEWS_FD, `${JSON.stringify(news)}\n`);
}

/**
 * Calls the default export of `worker` with `job` in a fresh process, where users' files can be
 * imported, and where nothing they do can take this process down. The child, and every program
 * that it starts, ends when this process does, however that happens.
 *
 * While `job` is a promise, the child gets ready: it calls the worker's `warmUp`, if there is one.
 */
export async function runInChild<Result>(
  worker: string,
  job: object | Promise<object>,
  { preload = [], silent = false, signal: deadline, onNews, onPrint }: ChildOptions = {},
): Promise<Ending<Result>> {
  const output = silent ? "ignore" : "inherit";
  const child = fork(new URL("child-entry.mjs", import.meta.url), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", onPrint ? "pipe" : output, output, "ipc", "pipe", "pipe"],
    // A process group of its own, so that what it starts can be ended with it.
    detached: process.platform !== "win32",
  });
  if (onPrint) child.stdout!.setEncoding("utf8").on("data", onPrint);
  const closed = once(child, "close") as Promise<[number | null, string | null]>;
  const leash = (child.stdio[LEASH_FD] as Writable | undefined)?.on("error", () => {});
  let lastResort: NodeJS.Timeout | undefined;
  const letGo = (): void => {
    leash?.end();
    lastResort ??= setTimeout(() => child.kill("SIGKILL"), GRACE_MILLISECONDS);
  };
  deadline?.addEventListener("abort", letGo);

  let ending: Ending<Result> | undefined;
  child.on("message", (message: unknown) => {
    const isResult = typeof message === "object" && message !== null && "result" in message;
    if (isResult) ending = message as Ending<Result>;
  });
  const news = child.stdio.at(NEWS_FD) as Readable;
  createInterface(news).on("line", (line) => onNews?.(JSON.parse(line)));
  child.on("exit", () => {
    if (process.platform !== "win32") killGroup(child.pid!);
    leash?.destroy();
  });
  // If the child dies before it reads a message, its ending says so.
  const send = (message: object): boolean => child.send(message, () => {});
  send({ worker, preload });
  const sent = Promise.resolve(job).then((known) => send({ job: known }));
  try {
    const [status, signal] = await Promise.race([closed, sent.then(() => closed)]);
    const cause = signal ? `was stopped by ${signal}` : `exited with status ${status}`;
    const timedOut = deadline?.aborted ?? false;
    return ending ?? { died: timedOut ? "ran out of time" : cause, timedOut };
  } catch (error) {
    child.kill("SIGKILL");
    throw error;
  } finally {
    clearTimeout(lastResort);
    deadline?.removeEventListener("abort", letGo);
  }
}
