// The explorer's entry point in the browser. `sweptlab explore` bundles it into one page.
import type { Ball } from "../../geometry/ball.ts";
import { messageOf } from "../../text/format.ts";
import { codePart, group, planePart, presetsPart } from "./controls.ts";
import { html } from "../dom.ts";
import { keepHistory } from "./history.ts";
import { mapPart } from "./map.ts";
import { numbersPart } from "./numbers.ts";
import { originalDetector } from "./original.ts";
import { userDetector } from "./user-detector.ts";
import type { UserFunction } from "./protocol.ts";
import { scenePart } from "./scene.ts";
import { type Cause, type State, cutWarning, fromAddress, withinLimits } from "./state.ts";
import { timePart } from "./time.ts";
import { verdictsPart } from "./verdicts.ts";

const own = document.querySelector("#own")?.textContent;
const detector = own ? userDetector(JSON.parse(own) as UserFunction) : originalDetector(change);
const opening = Object.values(detector.presets)[0]!;
let state = opening;

// It floats over the page, so that nothing moves under the pointer when it goes.
const message = html("p", { id: "message", role: "alert", title: "Click to dismiss" });
const scene = scenePart(detector, change);
const page = group(
  "explorer",
  group("top", presetsPart(detector, change), ...detector.switches),
  verdictsPart(detector, ({ claimed }) => scene.claim(claimed)),
  group("column", scene, timePart(change)),
  group("column", planePart(change), mapPart(detector, change)),
  group("column", numbersPart(detector.takesDt, change), ...detector.workings, codePart(detector)),
);
const record = keepHistory(open);

function change(changes: Partial<State>, cause: Cause): void {
  state = { ...state, ...changes, pair: changes.pair ? withinLimits(changes.pair) : state.pair };
  message.textContent = "";
  record(state, cause);
  page.show(state);
}

function open(): void {
  const warnings = [];
  try {
    state = location.hash === "" ? opening : fromAddress(location.hash);
    if (location.hash !== "") warnings.push(cutWarning(location.hash));
  } catch (error) {
    state = opening;
    warnings.push(`This address is damaged (${messageOf(error)}), so the first preset is shown.`);
  }
  const { pair, dt } = state;
  const step = detector.takesDt ? 1 : dt;
  const scaled = (ball: Ball): Ball => ({ ...ball, vx: ball.vx * step, vy: ball.vy * step });
  state = { ...state, pair: withinLimits([scaled(pair[0]), scaled(pair[1])]) };
  if (step !== 1) {
    state.dt = 1;
    warnings.push(`The step is 1 here, so the velocities were multiplied by dt = ${dt}.`);
  }
  message.textContent = warnings.filter(Boolean).join(" ");
  page.show(state);
}

document.querySelector("main")!.append(message, page.element);
message.addEventListener("click", () => (message.textContent = ""));
addEventListener("resize", () => page.show(state));
open();
