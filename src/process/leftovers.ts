// What must not outlive the command: child processes and temporary files.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { isOnLeash, leaveToWatcher } from "./leash.mjs";

/** Resolves once the child has ended. */
type Stop = () => Promise<unknown>;

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const children = new Set<Stop>();
const paths = new Set<string>();
let isListening = false;
let interruption: Promise<void> | undefined;

/** Calls `work` with a fresh folder, and deletes that however the command ends. */
export function withTemporaryFolder<Result>(work: (folder: string) => Result): Result {
  const folder = mkdtempSync(join(tmpdir(), "sweptlab-"));
  const forget = trackPath(folder);
  const remove = (): void => {
    removeAll([folder]);
    forget();
  };
  let result: Result | undefined;
  try {
    result = work(folder);
    return result instanceof Promise ? (result.finally(remove) as Result) : result;
  } finally {
    if (!(result instanceof Promise)) remove();
  }
}

/** Has `path` deleted if the command is interrupted before the returned function is called. */
export function trackPath(path: string): () => void {
  paths.add(path);
  update();
  return () => {
    paths.delete(path);
    update();
  };
}

export function trackedPaths(): string[] {
  return [...paths];
}

/** Likewise for a child. The returned function waits out an interruption, so that no new work starts. */
export function trackChild(stop: Stop): () => Promise<void> {
  children.add(stop);
  update();
  return async () => {
    children.delete(stop);
    update();
    await interruption;
  };
}

/** Listens only while there is something to clear, since a listener keeps Ctrl-C out of a busy loop. */
function update(): void {
  if (isOnLeash()) return leaveToWatcher(trackedPaths());
  const isIdle = (): boolean => children.size + paths.size === 0;
  // A signal that came during synchronous work is delivered in the event loop's next full turn.
  if (isIdle()) setImmediate(() => setImmediate(() => isIdle() && !interruption && listen(false)));
  else listen(true);
}

function listen(wanted: boolean): void {
  if (wanted === isListening) return;
  isListening = wanted;
  for (const signal of SIGNALS) process[wanted ? "on" : "off"](signal, onSignal);
  process[wanted ? "on" : "off"]("exit", onExit);
}

function onSignal(signal: NodeJS.Signals): void {
  interruption ??= Promise.all([...children].map((stop) => stop())).then(() => {
    removeAll(paths);
    listen(false);
    interruption = undefined;
    return void process.kill(process.pid, signal);
  });
}

function onExit(): void {
  removeAll(paths);
}

function removeAll(all: Iterable<string>): void {
  for (const path of all) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
}
