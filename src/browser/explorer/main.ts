// The explorer's entry point in the browser. `sweptlab explore` bundles it into one page.
import { messageOf } from "../../text/format.ts";
import { codePart, group, planePart, presetsPart } from "./controls.ts";
import { html } from "../dom.ts";
import { type ShownDetector, fitted } from "./detector.ts";
import { keepHistory } from "./history.ts";
import { mapPart } from "./map.ts";
import { numbersPart } from "./numbers.ts";
import { originalDetector } from "./original.ts";
import { userDetector } from "./user-detector.ts";
import type { UserFunction } from "./protocol.ts";
import { scenePart } from "./scene.ts";
import {
  type Cause,
  type Part,
  type State,
  cutWarning,
  fromAddress,
  toAddress,
  withPair,
} from "./state.ts";
import { timePart } from "./time.ts";
import { verdictsPart } from "./verdicts.ts";

const NOT_HERE =
  "This address is for a function of your own, which this page does not hold, so the 2004 test is shown. " +
  "Run `sweptlab explore` with its file.";

const data = document.querySelector("#own")?.textContent;
const own = data ? (JSON.parse(data) as UserFunction) : undefined;
const original = originalDetector(change);
/** The detector of an address that names none. */
const usual = own ? userDetector(own) : original;
const opening = Object.values(usual.presets)[0]!;
const pages = new Map<ShownDetector, Part>();
let state = opening;
let page: Part | undefined;

// It floats over the page, so that nothing moves under the pointer when it goes.
const message = html("p", { id: "message", role: "alert", title: "Click to dismiss" });
const record = keepHistory(open);

function pageOf(detector: ShownDetector): Part {
  const scene = scenePart(detector, change);
  return group(
    "explorer",
    group("top", presetsPart(detector, change), ...detector.switches),
    verdictsPart(detector, ({ claim }) => scene.mark(claim)),
    group("column", scene, timePart(change)),
    group("column", planePart(change), mapPart(detector, change)),
    group("column", numbersPart(detector, change), ...detector.workings, codePart(detector)),
  );
}

function change(changes: Partial<State>, cause: Cause): void {
  const { pair, spheres } = changes;
  state = { ...state, ...changes, ...(pair && !spheres && withPair(state, pair)) };
  message.textContent = "";
  record(state, cause);
  page!.show(state);
}

function open(): void {
  const warnings = [];
  let [asked, detector] = [opening, usual];
  try {
    if (location.hash !== "") {
      asked = fromAddress(location.hash);
      detector = isFor2004(location.hash) ? original : usual;
      warnings.push(asked.isOwn && !own ? NOT_HERE : cutWarning(location.hash));
    }
  } catch (error) {
    warnings.push(`This address is damaged (${messageOf(error)}), so the first preset is shown.`);
  }
  state = fitted(asked, detector);
  if (state.dt !== asked.dt) {
    const by = state.dt === 1 ? `dt = ${asked.dt}` : `${asked.dt} / ${state.dt}`;
    warnings.push(`The step is ${state.dt} here, so the velocities were multiplied by ${by}.`);
  }
  message.textContent = warnings.filter(Boolean).join(" ");
  turnTo(detector);
  page!.show(state);
}

/** Only the 2004 test has quirks, and an audit's page never shows that test. */
function isFor2004(address: string): boolean {
  return !own?.faults && new URLSearchParams(address.slice(1)).has("quirks");
}

function turnTo(detector: ShownDetector): void {
  if (!pages.has(detector)) pages.set(detector, pageOf(detector));
  if (page === pages.get(detector)) return;
  page = pages.get(detector)!;
  document.querySelector("main")!.replaceChildren(message, page.element);
  document.title = `sweptlab explorer: ${detector.isOwn ? own!.title : "the 2004 test"}`;
  for (const text of document.querySelectorAll<HTMLElement>("[data-about]"))
    text.hidden = text.dataset.about !== (detector.isOwn ? "own" : "2004");
}

message.addEventListener("click", () => (message.textContent = ""));
addEventListener("resize", () => page!.show(state));
document.querySelector("#ask-own")?.addEventListener("click", () => {
  location.hash = toAddress(fitted(state, usual));
});
open();
