import type { Place } from "../../charts/chart.ts";
import { button, html } from "../dom.ts";
import { inspectMaps } from "../inspect.ts";
import { outputsOf } from "./outputs.ts";
import type { CellDetails, Question } from "./protocol.ts";

const HINT = "Point at a cell for its values. Click it, or use the arrow keys, to see its pair.";
const CHARTS = ":scope > div > figure";
const MARGIN_PIXELS = 24;

let pointed: Element | undefined;

/** Sends each look at a cell to the worker, which holds the results. */
export function askAboutMaps(ask: (question: Question) => void): void {
  function send(kind: Question["kind"], place: Place, map: Element): void {
    const cell = map.closest<HTMLElement>(".outputs")!;
    const index = Array.from(cell.querySelectorAll(CHARTS)).indexOf(map);
    ask({ kind, place, line: Number(cell.dataset.line), index });
  }
  inspectMaps(document.querySelector("main")!, {
    point(place, map) {
      pointed = place && map;
      const readout = map.nextElementSibling!;
      if (!place) readout.textContent = HINT;
      else if (map.closest(".stale")) readout.textContent = "This map is out of date.";
      else if (readout.textContent === HINT) readout.textContent = "Working out this map…";
      if (place) send("point", place, map);
    },
    choose: (place, map) => send("choose", place, map),
  });
}

/** Gives each new map its readout, and a place in the tab order. */
export function prepareMaps(): void {
  for (const map of document.querySelectorAll("[data-map]:not([tabindex])")) {
    map.setAttribute("tabindex", "0");
    map.after(html("p", { class: "readout", "aria-live": "polite" }, HINT));
  }
}

export function showAnswer(answer: CellDetails): void {
  const map = outputsOf(answer.line).querySelectorAll(CHARTS)[answer.index];
  if (!map) return;
  if (answer.kind === "pointed") {
    if (map === pointed) map.nextElementSibling!.textContent = answer.text;
    return;
  }
  const pair = html("div", { class: "pair" });
  pair.innerHTML = answer.figure;
  const code = html("pre", { tabindex: "0" }, answer.code);
  const copy = button("Copy", () => {
    getSelection()?.selectAllChildren(code);
    navigator.clipboard?.writeText(answer.code).catch(() => {});
  });
  pair.prepend(
    html(
      "p",
      { class: "close" },
      button("Close", () => {
        pair.remove();
        (map as HTMLElement).focus({ preventScroll: true });
      }),
    ),
  );
  pair.append(
    html("p", {}, answer.truth),
    code,
    html("p", {}, copy, " ", ...explorerLink(answer.address)),
  );
  map.parentElement!.querySelector(".pair")?.remove();
  map.parentElement!.append(pair);
  keepInView(map.querySelector(".cursor"), pair);
}

/** The details lie over the lower half of the screen, where the chosen cell may be. */
function keepInView(cursor: Element | null, pair: Element): void {
  if (!cursor) return;
  const clearHeight = innerHeight - pair.getBoundingClientRect().height - MARGIN_PIXELS;
  scrollBy(0, Math.max(0, cursor.getBoundingClientRect().bottom - clearHeight));
}

function explorerLink(address: string | undefined): (Node | string)[] {
  if (address === undefined || document.body.matches(".alone")) return [];
  const home = document.querySelector<HTMLAnchorElement>("nav a")!.href;
  const link = html(
    "a",
    { href: new URL(`explorer.html${address}`, home).href },
    "Open this pair in the explorer",
  );
  const isThere = document.querySelector('nav [rel="explorer"]');
  return isThere
    ? [link]
    : [link, ", once ", html("code", {}, "sweptlab explore"), " has written it."];
}
