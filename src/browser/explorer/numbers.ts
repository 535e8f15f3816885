import { BALL_FIELDS, PAIR_FIELDS, pairFrom, pairNumbers } from "../../geometry/ball.ts";
import { parseDecimal } from "../../text/format.ts";
import { group } from "./controls.ts";
import { html } from "../dom.ts";
import { type Change, type Extent, type Part, type State, extentOf, unmet } from "./state.ts";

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

export function numbersPart(takesDt: boolean, change: Change): Part {
  const fields = PAIR_FIELDS.map((field, at) =>
    numberPart({
      label: `${field[0]}.${field.slice(1)}`,
      extent: () => extentOf(field),
      value: ({ pair }) => pairNumbers(...pair)[at]!,
      set: (value, { pair }) =>
        change({ pair: pairFrom(pairNumbers(...pair).with(at, value)) }, "edit"),
    }),
  );
  const step = numberPart({
    label: "dt",
    extent: () => extentOf("dt"),
    value: ({ dt }) => dt,
    set: (dt) => change({ dt }, "edit"),
  });
  const b = fields.splice(BALL_FIELDS.length);
  return group("numbers", group("", ...fields, ...(takesDt ? [step] : [])), group("", ...b));
}
