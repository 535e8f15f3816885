// Ends a child process when its parent lets go or dies, even in an endless loop: a thread of its
// own waits for the pipe between them to close. Plain JavaScript, since it starts before the loader.
import { rmSync } from "node:fs";
import { Socket } from "node:net";
import { Worker, parentPort, receiveMessageOnPort, workerData } from "node:worker_threads";

/** The pipe's place in the child's stdio. */
export const LEASH_FD = 4;
/** How long files that are being moved into place may delay the end. */
export const GRACE_MILLISECONDS = 1500;
const [FREE, MOVING, ENDING] = [0, 1, 2];

const state = new Int32Array(new SharedArrayBuffer(4));
/** @type {Worker | undefined} */
let watcher;

/** @param {string[]} inherited The parent's temporary files, to delete if it dies. */
export function putOnLeash(inherited) {
  const data = { leash: state, inherited };
  watcher = new Worker(new URL(import.meta.url), { workerData: data, execArgv: [] });
  watcher.unref();
}

export function isOnLeash() {
  return watcher !== undefined;
}

/** @param {string[]} paths All that must be deleted if the process is ended now. */
export function leaveToWatcher(paths) {
  watcher?.postMessage(paths);
}

/**
 * Runs all of `work` or none of it.
 * @param {() => void} work
 */
export function uninterrupted(work) {
  if (Atomics.compareExchange(state, 0, FREE, MOVING) === ENDING) Atomics.wait(state, 0, ENDING);
  try {
    work();
  } finally {
    Atomics.store(state, 0, FREE);
    Atomics.notify(state, 0);
  }
}

/**
 * Kills a child, and all that it started.
 * @param {number} pid
 */
export function killGroup(pid) {
  try {
    // Windows has no groups. There, Node's children end with their parent.
    process.kill(process.platform === "win32" ? pid : -pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/**
 * @param {{ leash: Int32Array, inherited: string[] }} data
 * @param {import("node:worker_threads").MessagePort} port
 */
function watch({ leash: shared, inherited }, port) {
  /** @type {string[]} */
  let paths = [];
  const pipe = new Socket({ fd: LEASH_FD, writable: false });
  const end = () => {
    try {
      Atomics.wait(shared, 0, MOVING, GRACE_MILLISECONDS);
      // Moves that hang keep their folder, from which the next run undoes them.
      if (Atomics.exchange(shared, 0, ENDING) === MOVING) return;
      for (let sent; (sent = receiveMessageOnPort(port));) paths = sent.message;
      if (pipe.bytesRead === 0) paths.push(...inherited);
      for (const path of paths) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
    } finally {
      killGroup(process.pid);
    }
  };
  port.on("message", (/** @type {string[]} */ latest) => (paths = latest));
  pipe.on("error", end).on("close", end).resume();
}

if (parentPort && workerData?.leash) watch(workerData, parentPort);
