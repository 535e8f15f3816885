// How an open page learns of a new run, with no server: it loads a small script again and again.
import { relative, sep } from "node:path";
import { link } from "../document/link.ts";
import { scriptJson } from "../text/escape.ts";

export interface Watched {
  /** The path of that script. */
  status: string;
  /** When the run began. */
  stamp: number;
}

export interface Status {
  /** Of the last run that wrote a page. */
  stamp: number;
  error?: string;
}

const POLL_MILLISECONDS = 60;

export function statusScript(status: Status): string {
  return `sweptlabStatus(${scriptJson(status)});\n`;
}

/** The script for a page in `folder`. Where the status file is missing, as in a mailed page, it stops. */
export function watcherOf({ status, stamp }: Watched, folder: string): string {
  const source = link(...relative(folder, status).split(sep));
  return `
<p id="watch" class="error" role="alert" style="position: fixed; inset: auto 0 0; z-index: 2; margin: 0; max-height: 50vh; overflow: auto; font-family: monospace" hidden></p>
<script>{
  const folds = [...document.querySelectorAll("main > details")];
  const banner = document.querySelector("p#watch");
  const kept = history.state;
  history.replaceState(null, "");
  kept?.open.forEach((isOpen, at) => folds[at]?.toggleAttribute("open", isOpen));
  if (kept) addEventListener("load", () => scrollTo(0, kept.top));
  window.sweptlabStatus = ({ stamp, error = "" }) => {
    if (banner.textContent !== error) banner.textContent = error;
    banner.hidden = !error;
    if (stamp <= Math.max(${stamp}, kept?.stamp ?? 0)) return setTimeout(poll, ${POLL_MILLISECONDS});
    const open = folds.map((fold) => fold.open);
    history.replaceState({ open, top: scrollY, stamp }, "");
    location.reload();
  };
  function poll() {
    const script = document.createElement("script");
    script.src = ${scriptJson(source)} + "?" + Date.now();
    script.onload = script.onerror = () => script.remove();
    document.head.append(script);
  }
  setTimeout(poll);
}</script>`;
}
