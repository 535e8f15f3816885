import { warn } from "../text/warn.ts";

/** How long a notebook that has run its last line may sit idle before we stop waiting for it. */
const PATIENCE_SECONDS = 5;
/** Less of a processor than this counts as idle. */
const IDLE_SHARE = 0.1;

/**
 * As a script would, a notebook ends when nothing that it started is left to do. Resolves to true if
 * instead it left something open that does nothing.
 */
export function untilFinished(evaluated: Promise<unknown>): Promise<boolean> {
  return new Promise((resolve, reject) => {
    let hasRunItsLastLine = false;
    process.once("uncaughtException", reject);
    process.once("beforeExit", () =>
      hasRunItsLastLine ? resolve(false) : reject(new Error(NEVER_RESOLVES)),
    );
    evaluated.then(() => {
      hasRunItsLastLine = true;
      const watch = whenIdle(() => {
        const what = process.getActiveResourcesInfo().includes("Timeout")
          ? "a timer"
          : "a server, a watcher or the like";
        warn(
          `The notebook ran its last line, but left ${what} open, so it was ended after ${PATIENCE_SECONDS} idle seconds. ` +
            "Close it, as with clearInterval, or await what it is for.",
        );
        resolve(true);
      });
      process.once("beforeExit", () => clearInterval(watch));
    }, reject);
  });
}

const NEVER_RESOLVES =
  "a top-level await never resolves: nothing is left running that could settle its promise. " +
  "Look for a promise whose `resolve` is never called.";

function whenIdle(act: () => void): NodeJS.Timeout {
  let [used, idleSeconds] = [process.cpuUsage(), 0];
  const watch = setInterval(() => {
    const isWaiting = process.getActiveResourcesInfo().includes("ProcessWrap");
    const isIdle = process.cpuUsage(used).user < IDLE_SHARE * 1e6 && !isWaiting;
    [used, idleSeconds] = [process.cpuUsage(), isIdle ? idleSeconds + 1 : 0];
    if (idleSeconds < PATIENCE_SECONDS) return;
    clearInterval(watch);
    act();
  }, 1000);
  return watch.unref();
}
