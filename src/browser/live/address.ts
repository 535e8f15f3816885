// The parameters in the page's address. Code never goes there, so a link cannot run a stranger's.
import type { Values } from "./protocol.ts";

/** Browsers ignore or refuse an address that changes too often, as it would under a held key. */
const BURST = { writes: 10, milliseconds: 8000 };
const SLOW_MILLISECONDS = 400;

let recentWrites: number[] = [];
let waiting: string | undefined;

export function readAddress(): Values {
  // A link to a heading has no "=".
  if (!location.hash.includes("=")) return {};
  return Object.fromEntries(new URLSearchParams(location.hash.slice(1)));
}

/** Writes at once, or after a burst of changes a little later. The last values always arrive. */
export function writeAddress(values: Values): void {
  const isScheduled = waiting !== undefined;
  waiting = String(new URLSearchParams(values));
  if (isScheduled) return;
  recentWrites = recentWrites.filter((time) => time > performance.now() - BURST.milliseconds);
  if (recentWrites.length < BURST.writes) flush();
  else setTimeout(flush, SLOW_MILLISECONDS);
}

export function onAddress(open: () => void): void {
  addEventListener("keyup", flush);
  addEventListener("pointerup", flush);
  addEventListener("hashchange", () => {
    if (!/=|^$/.test(location.hash)) return;
    waiting = undefined;
    open();
  });
}

function flush(): void {
  if (waiting === undefined) return;
  const address = waiting ? `#${waiting}` : location.href.split("#")[0];
  waiting = undefined;
  recentWrites.push(performance.now());
  history.replaceState(history.state, "", address);
}
