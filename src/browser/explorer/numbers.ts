import { parseDecimal } from "../../text/format.ts";
import { group } from "./controls.ts";
import { html } from "../dom.ts";
import type { ShownDetector } from "./detector.ts";
import {
  type Change,
  type Extent,
  type Part,
  type State,
  bodiesFrom,
  extentOf,
  numbersIn,
  unmet,
} from "./state.ts";

interface Field {
  label: string;
  extent(state: State): Extent;
  value(state: State): number;
  set(value: number, state: State): void;
}

/** A box for a number. What it cannot take it leaves standing, with the reason. */
export function numberPart(field: Field): Part {
  const { label } = field;
  const problem = html("span", { class: "problem", id: `problem-${label}`, role: "alert" });
  const attributes = { id: label, type: "number", step: "any", "aria-describedby": problem.id };
  const input = html("input", attributes) as HTMLInputElement;
  let state: State | undefined;
  let isTyping = false;

  function tell(reason: string | undefined): void {
    problem.textContent = reason ? `${label} ${reason}, so ${field.value(state!)} is used.` : "";
    input.setAttribute("aria-invalid", String(!!reason));
    // The style sheet shrinks a long number until it fits.
    input.style.setProperty("--length", String(input.value.length + 1));
  }
  function take(isFinished: boolean): void {
    const value = parseDecimal(input.value);
    const reason = unmet(value, field.extent(state!));
    // A lone minus sign is no mistake yet.
    tell(value !== undefined || isFinished ? reason : undefined);
    if (reason || isFinished) return;
    isTyping = true;
    field.set(value!, state!);
    isTyping = false;
  }
  input.addEventListener("input", () => take(false));
  for (const type of ["change", "blur"]) input.addEventListener(type, () => take(true));

  function show(next: State): void {
    const isSame = state?.pair === next.pair && field.value(state) === field.value(next);
    state = next;
    if (isTyping || isSame) return;
    input.value = Object.is(field.value(next), -0) ? "-0" : String(field.value(next));
    tell(undefined);
  }
  const name = html("label", { for: label }, label);
  return {
    element: html("div", { class: "number" }, name, html("span", {}, input), problem),
    show,
  };
}

export function numbersPart({ presets, step, space }: ShownDetector, change: Change): Part {
  const all = Object.keys(numbersIn(Object.values(presets)[0]!));
  const fields = all
    .filter((field) => !(space === "floor" && field.endsWith("y")))
    .map((field) =>
      numberPart({
        label: `${field[0]}.${field.slice(1)}`,
        extent: () => extentOf(field),
        value: (state) => numbersIn(state)[field]!,
        set(value, state) {
          const numbers = { ...numbersIn(state), [field]: value };
          change(
            bodiesFrom((name) => numbers[name]!, space),
            "edit",
          );
        },
      }),
    );
  const dt = numberPart({
    label: "dt",
    extent: () => extentOf("dt"),
    value: (state) => state.dt,
    set: (value) => change({ dt: value }, "edit"),
  });
  const b = fields.splice(fields.length / 2);
  return group("numbers", group("", ...fields, ...(step ? [] : [dt])), group("", ...b));
}
