import * as Inputs from "@observablehq/inputs";
import { BALL_FIELDS, PAIR_FIELDS, pairFrom, pairNumbers } from "../geometry/ball.ts";
import { ballCode } from "../text/pair.ts";
import { QUIRKS, QUIRK_NAMES } from "../four-stage/original-2004.ts";
import { html } from "./dom.ts";
import { PLANES, type PlaneName } from "./planes.ts";
import { PRESETS } from "./presets.ts";
import { type Change, type Part, type State, extentOf, toAddress } from "./state.ts";

const OWN = "Your own pair";
const PLAY_MILLISECONDS = 2000;
const TIME_STEPS = 100;

function bound<Value>(
  input: Inputs.Input<Value>,
  valueIn: (state: State) => Value,
  onInput: (value: Value) => void,
): Part {
  input.addEventListener("input", () => onInput(input.value));
  return {
    element: input,
    show(state) {
      // Setting the same value would rewrite a half-typed number.
      if (!Object.is(input.value, valueIn(state))) input.value = valueIn(state);
    },
  };
}

export function group(className: string, ...parts: Part[]): Part {
  return {
    element: html("div", { class: className }, ...parts.map((part) => part.element)),
    show: (state) => parts.forEach((part) => part.show(state)),
  };
}

export function presetsPart(change: Change): Part {
  const key = (state: State): string => toAddress({ ...state, plane: "angles", time: 0 });
  return bound(
    Inputs.select([...Object.keys(PRESETS), OWN], { label: "Preset" }),
    (state) => Object.keys(PRESETS).find((name) => key(PRESETS[name]!) === key(state)) ?? OWN,
    (name) => change(PRESETS[name] ?? {}),
  );
}

export function quirksPart(change: Change): Part {
  return bound(
    Inputs.checkbox(QUIRKS, { label: "Quirks", format: (quirk) => QUIRK_NAMES[quirk] }),
    (state) => state.quirks,
    (quirks) => change({ quirks }),
  );
}

export function planePart(change: Change): Part {
  return bound(
    Inputs.radio(Object.keys(PLANES) as PlaneName[], { label: "Map of" }),
    (state) => state.plane,
    (plane) => change({ plane }),
  );
}

export function numbersPart(change: Change): Part {
  const inputs = PAIR_FIELDS.map((field, at) => {
    const label = `${field[0]}.${BALL_FIELDS[at % BALL_FIELDS.length]}`;
    return Inputs.number(extentOf(field), { label, format: String });
  });
  const parts = inputs.map((input, at) =>
    bound(
      input,
      (state) => pairNumbers(...state.pair)[at]!,
      () => change({ pair: pairFrom(inputs.map((each) => each.value)) }),
    ),
  );
  return group("numbers", ...parts);
}

export function timePart(change: Change): Part {
  const button = html("button", {}, "Play");
  let frame: number | undefined;
  function stop(): void {
    cancelAnimationFrame(frame ?? 0);
    frame = undefined;
    button.textContent = "Play";
  }
  const slider = Inputs.range([0, 1], { label: "Time", step: 1 / TIME_STEPS });
  button.addEventListener("click", () => {
    if (frame !== undefined) return stop();
    button.textContent = "Pause";
    const began = performance.now() - (slider.value % 1) * PLAY_MILLISECONDS;
    (function advance(): void {
      const share = Math.min(1, (performance.now() - began) / PLAY_MILLISECONDS);
      change({ time: Math.round(share * TIME_STEPS) / TIME_STEPS });
      if (share < 1) frame = requestAnimationFrame(advance);
      else stop();
    })();
  });
  const scrubber = bound(
    slider,
    (state) => state.time,
    (time) => {
      stop();
      change({ time });
    },
  );
  return group("time", { element: button, show() {} }, scrubber);
}

export function codePart(): Part {
  const code = html("pre", { id: "code", tabindex: "0" });
  const button = html("button", {}, "Copy as code");
  const status = html("span", { class: "note", role: "status" });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(code.textContent);
      status.textContent = " Copied.";
    } catch {
      getSelection()?.selectAllChildren(code);
      status.textContent = " The browser refused. The code is selected: copy it from there.";
    }
  }
  button.addEventListener("click", () => void copy());
  return {
    element: html("div", {}, code, button, status),
    show({ pair: [a, b] }) {
      code.textContent = `const a = ${ballCode(a)};\nconst b = ${ballCode(b)};`;
      status.textContent = "";
    },
  };
}
