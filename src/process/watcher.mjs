// The thread that holds a child's end of the leash: see leash.mjs.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { rmSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import { parentPort, receiveMessageOnPort } from "node:worker_threads";
import { LEASH_FD, NEWS_FD, killGroup } from "./leash.mjs";

/** @typedef {import("node:worker_threads").MessagePort} Port */
/** @typedef {{ mostBytes: number, greedySite: Int32Array }} Limit */
/** @typedef {{ temporary: string } | Limit | { command: import("./leash.mjs").Command, reply: Port, isDone: Int32Array }} Request */

const MOST_BYTES = 256 * 2 ** 20;
/** How long the output of a program that has ended may take to arrive. */
const DRAIN_MILLISECONDS = 1000;
const MEMORY_CHECK_MILLISECONDS = 20;

const port = /** @type {Port} */ (parentPort);
/** @type {Set<string>} */
const temporaries = new Set();
/** @type {number | undefined} */
let running;

port.on("message", take);
new Socket({ fd: LEASH_FD, writable: false }).on("error", end).on("close", end).resume();

/** @param {Request} request */
function take(request) {
  if ("temporary" in request) return void temporaries.add(request.temporary);
  if ("mostBytes" in request)
    return void setInterval(checkMemory, MEMORY_CHECK_MILLISECONDS, request);
  void run(request.command).then((ending) => {
    request.reply.postMessage(ending);
    Atomics.store(request.isDone, 0, 1);
    Atomics.notify(request.isDone, 0);
  });
}

/** @param {Limit} limit */
function checkMemory({ mostBytes, greedySite }) {
  if (process.memoryUsage.rss() <= mostBytes) return;
  writeSync(NEWS_FD, `${JSON.stringify({ greedySite: [...greedySite] })}\n`);
  end();
}

function end() {
  try {
    for (let sent; (sent = receiveMessageOnPort(port));) take(sent.message);
    if (running) killGroup(running);
    for (const path of temporaries) rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  } finally {
    killGroup(process.pid);
  }
}

/**
 * @param {import("./leash.mjs").Command} command
 * @returns {Promise<import("./leash.mjs").Ending>}
 */
async function run({ command, input, timeout }) {
  const started = performance.now();
  // `cat` gives the program a true pipe, which unlike Node's socket can be opened as /dev/stdin.
  const program =
    process.platform === "win32"
      ? spawn(command, { shell: true })
      : spawn("sh", ["-c", 'cat | sh -c "$1"', "sh", command], { detached: true });
  running = program.pid;
  const stop = () => {
    if (running) killGroup(running);
  };
  const [stdout, stderr] = [collect(program.stdout, stop), collect(program.stderr, stop)];
  program.stdin.on("error", () => {}).end(input);
  program.on("exit", () => {
    // What it left running would hold its output open. Windows cannot find that, and may reuse the pid.
    if (process.platform === "win32") running = undefined;
    stop();
    setTimeout(() => program.stdio.forEach((pipe) => pipe?.destroy()), DRAIN_MILLISECONDS);
  });

  let timedOut = false;
  const timer = setTimeout(() => ((timedOut = true), stop()), timeout);
  const failure = await once(program, "close").then(
    ([status, signal]) =>
      signal ? `was stopped by ${signal}` : status ? `exited with status ${status}` : undefined,
    (/** @type {Error} */ error) => `could not be started: ${error.message}`,
  );
  clearTimeout(timer);
  running = undefined;
  return {
    stdout: Buffer.concat(stdout),
    stderr: Buffer.concat(stderr).toString(),
    failure: timedOut ? "did not finish" : failure,
    timedOut,
    milliseconds: performance.now() - started,
  };
}

/**
 * A list that fills with the stream's output.
 * @param {import("node:stream").Readable} stream
 * @param {() => void} onFlood
 */
function collect(stream, onFlood) {
  /** @type {Buffer[]} */
  const pieces = [];
  let size = 0;
  stream.on("data", (/** @type {Buffer} */ piece) => {
    if ((size += piece.length) > MOST_BYTES) onFlood();
    else pieces.push(piece);
  });
  return pieces;
}
