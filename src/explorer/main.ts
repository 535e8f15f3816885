// The explorer's entry point in the browser. `sweptlab explore` bundles it into one page.
import { messageOf } from "../text/format.ts";
import * as controls from "./controls.ts";
import { html } from "./dom.ts";
import { mapPart } from "./map.ts";
import { PRESETS } from "./presets.ts";
import { scenePart } from "./scene.ts";
import { type State, fromAddress, toAddress, withinLimits } from "./state.ts";
import { verdictsPart } from "./verdicts.ts";

/** Browsers refuse an address that changes with every frame. */
const SAVE_MILLISECONDS = 300;
const OPENING = Object.values(PRESETS)[0]!;

let state = OPENING;
let pendingSave: number | undefined;

const message = html("p", { id: "message", role: "alert" });
const page = controls.group(
  "explorer",
  controls.group("top", controls.presetsPart(change), controls.quirksPart(change)),
  controls.group("column", scenePart(change), controls.timePart(change), verdictsPart()),
  controls.group(
    "column",
    controls.planePart(change),
    mapPart(change),
    controls.numbersPart(change),
    controls.codePart(),
  ),
);

function change(changes: Partial<State>): void {
  state = { ...state, ...changes, pair: withinLimits(changes.pair ?? state.pair) };
  message.textContent = "";
  page.show(state);
  clearTimeout(pendingSave);
  pendingSave = window.setTimeout(save, SAVE_MILLISECONDS);
}

function save(): void {
  if (pendingSave === undefined) return;
  pendingSave = undefined;
  history.replaceState(null, "", toAddress(state));
}

function open(): void {
  pendingSave = undefined;
  try {
    state = location.hash === "" ? OPENING : fromAddress(location.hash);
    message.textContent = "";
  } catch (error) {
    state = OPENING;
    message.textContent = `This address is damaged (${messageOf(error)}), so the first preset is shown.`;
  }
  page.show(state);
}

document.querySelector("main")!.append(message, page.element);
for (const gestureEnd of ["pointerup", "click", "keyup", "change"])
  addEventListener(gestureEnd, save);
addEventListener("hashchange", open);
addEventListener("resize", () => page.show(state));
open();
