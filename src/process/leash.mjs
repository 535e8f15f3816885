// Ends a child process, and all that it started, when its parent lets go or dies. A thread of its own
// waits for the pipe between them to close, so this works even while the child is in an endless loop.
// Plain JavaScript, since it starts before the TypeScript loader.
import { execFileSync } from "node:child_process";
import { MessageChannel, Worker, receiveMessageOnPort } from "node:worker_threads";

/**
 * @typedef {object} Ending How a program ended.
 * @property {Uint8Array} stdout
 * @property {string} stderr
 * @property {string} [failure] What went wrong, as in "exited with status 1".
 * @property {boolean} timedOut
 * @property {number} milliseconds
 *
 * @typedef {{ command: string, input: string, timeout: number }} Command
 */

/** The pipe's place in the child's stdio. */
export const LEASH_FD = 4;
/** The place of the pipe for the child's news. */
export const NEWS_FD = 5;

/** @type {Worker | undefined} */
let watcher;

export function putOnLeash() {
  watcher = new Worker(new URL("watcher.mjs", import.meta.url), { execArgv: [] });
  watcher.unref();
}

/**
 * Has a temporary path deleted if the child is ended from outside.
 * @param {string} temporary
 */
export function deleteIfEnded(temporary) {
  watcher?.postMessage({ temporary });
}

/**
 * Ends the child once it holds more memory than this. A limit on the heap would not count typed arrays.
 * Its last news is then `{ greedySite }`, with the numbers that the shared array held at that moment.
 * @param {number} mostBytes
 * @param {Int32Array} greedySite
 */
export function limitMemory(mostBytes, greedySite) {
  watcher?.postMessage({ mostBytes, greedySite });
}

/**
 * Runs a shell command from a child process, and waits for it. The watcher starts it, and so can end it.
 * @param {Command} command
 * @returns {Ending}
 */
export function runCommand(command) {
  if (!watcher) throw new Error("Only a child process can run a program.");
  const { port1: replies, port2: reply } = new MessageChannel();
  const isDone = new Int32Array(new SharedArrayBuffer(4));
  watcher.postMessage({ command, reply, isDone }, [reply]);
  Atomics.wait(isDone, 0, 0);
  return receiveMessageOnPort(replies)?.message;
}

/**
 * Kills a process that leads a group of its own, and all that it started.
 * @param {number} pid
 */
export function killGroup(pid) {
  try {
    if (process.platform !== "win32") process.kill(-pid, "SIGKILL");
    else execFileSync("taskkill", ["/pid", String(pid), "/t", "/f"], { stdio: "ignore" });
  } catch {
    // It has ended already.
  }
}
