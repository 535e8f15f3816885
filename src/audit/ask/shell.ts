import { spawnSync } from "node:child_process";

export interface Ending {
  stdout: Buffer;
  stderr: string;
  /** How it ended, unless it ended well. */
  failure?: string;
  timedOut: boolean;
  milliseconds: number;
}

const MOST_BYTES = 256 * 2 ** 20;

/**
 * Runs the command "$1" in a process group of its own. A watcher writes to us on descriptor 3, and
 * ends the group once nobody listens, so the program never outlives us, however we end. `cat` gives
 * it a true pipe, which unlike Node's socket can be opened as /dev/stdin.
 */
const WATCHED = `
(trap '' PIPE; while printf . >&3; do sleep 0.5 3>&-; done; kill -9 0) </dev/null >/dev/null 2>&1 &
cat 3>&- | sh -c "$1" 3>&-
status=$?
kill $!
exit $status`;

export function runCommand(command: string, input: string, timeout: number): Ending {
  const started = performance.now();
  const common = {
    input,
    timeout: Math.ceil(timeout),
    killSignal: "SIGKILL",
    maxBuffer: MOST_BYTES,
  } as const;
  const grouped = { ...common, detached: true, stdio: Array<"pipe">(4).fill("pipe") };
  const { pid, status, signal, error, stdout, stderr } =
    process.platform === "win32"
      ? spawnSync(command, { ...common, shell: true })
      : spawnSync("sh", ["-c", WATCHED, "sh", command], grouped);
  if (!pid) throw error;
  try {
    process.kill(-pid, "SIGKILL");
  } catch {
    // It left nothing running.
  }
  const timedOut = (error as NodeJS.ErrnoException | undefined)?.code === "ETIMEDOUT";
  const failure = timedOut
    ? "did not finish"
    : signal
      ? `was stopped by ${signal}`
      : status
        ? `exited with status ${status}`
        : undefined;
  return {
    stdout,
    stderr: String(stderr),
    failure,
    timedOut,
    milliseconds: performance.now() - started,
  };
}
