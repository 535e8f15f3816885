import * as Inputs from "@observablehq/inputs";
import { html } from "../dom.ts";
import { PLANES, type PlaneName } from "./planes.ts";
import { type Change, type Part, type State, onItsGrid, questionOf } from "./state.ts";
import type { ShownDetector } from "./detector.ts";

const OWN = "Your own pair";

export function bound<Value>(
  input: Inputs.Input<Value>,
  valueIn: (state: State) => Value,
  onInput: (value: Value) => void,
): Part {
  input.addEventListener("input", () => onInput(input.value));
  return {
    element: input,
    show(state) {
      if (input.value !== valueIn(state)) input.value = valueIn(state);
    },
  };
}

export function group(className: string, ...parts: Part[]): Part {
  return {
    element: html("div", { class: className }, ...parts.map((part) => part.element)),
    show: (state) => parts.forEach((part) => part.show(state)),
  };
}

export function presetsPart({ presets }: ShownDetector, change: Change): Part {
  return bound(
    Inputs.select([...Object.keys(presets), OWN], { label: "Preset" }),
    (state) =>
      Object.keys(presets).find((name) => questionOf(presets[name]!) === questionOf(state)) ?? OWN,
    (name) => (name === OWN ? change({}, "view") : change(presets[name]!, "preset")),
  );
}

export function planePart(change: Change): Part {
  return bound(
    Inputs.radio(Object.keys(PLANES) as PlaneName[], { label: "Map of" }),
    (state) => state.plane,
    (plane) => change({ plane }, "view"),
  );
}

export function codePart(detector: ShownDetector): Part {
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
    show(state) {
      const text = detector.code(onItsGrid(state, detector.grid));
      if (text !== code.textContent) [code.textContent, status.textContent] = [text, ""];
    },
  };
}
