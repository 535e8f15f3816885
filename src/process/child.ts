import { fork } from "node:child_process";
import { once } from "node:events";
import { extname } from "node:path";
import type { Writable } from "node:stream";
import { GRACE_MILLISECONDS, LEASH_FD, killGroup } from "./leash.mjs";
import { trackChild, trackedPaths } from "./leftovers.ts";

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
 * imported, and where nothing they do can take this process down. The child, and every program
 * that it starts, ends when this process does, however that happens.
 *
 * While `job` is a promise, the child gets ready: it calls the worker's `warmUp`, if there is one.
 */
export async function runInChild<Result>(
  worker: string,
  job: object | Promise<object>,
  { preload = [], silent = false, signal: deadline }: ChildOptions = {},
): Promise<Ending<Result>> {
  const output = silent ? "ignore" : "inherit";
  const child = fork(new URL("child-entry.mjs", import.meta.url), trackedPaths(), {
    execArgv: [],
    serialization: "advanced",
    stdio: ["ignore", output, output, "ipc", "pipe"],
    // A process group of its own, so that what it starts can be ended with it.
    detached: process.platform !== "win32",
  });
  const closed = once(child, "close") as Promise<[number | null, string | null]>;
  const leash = (child.stdio[LEASH_FD] as Writable | undefined)?.on("error", () => {});
  let lastResort: NodeJS.Timeout | undefined;
  const letGo = (): void => {
    // A word tells the child that we live on, and still need our temporary files.
    leash?.end("stop");
    lastResort ??= setTimeout(() => child.kill("SIGKILL"), GRACE_MILLISECONDS);
  };
  const forget = trackChild(() => (letGo(), closed));
  deadline?.addEventListener("abort", letGo);

  let ending: Ending<Result> | undefined;
  child.on("message", (message: unknown) => {
    const isResult = typeof message === "object" && message !== null && "result" in message;
    if (isResult) ending = message as Ending<Result>;
  });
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
    await forget();
  }
}
