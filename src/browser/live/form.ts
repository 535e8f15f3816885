import type { Input } from "../../report/inputs.ts";
import { parseLike } from "../../report/params.ts";
import { button } from "../dom.ts";
import { fieldsHtml } from "./fields.ts";
import type { Values } from "./protocol.ts";

// A parameter's name can hide any method of the form itself, so the fieldset stands in for it.
const fieldset = document.querySelector<HTMLFieldSetElement>("form#params fieldset")!;
const fields = (): HTMLInputElement[] => Array.from(fieldset.querySelectorAll("input[name]"));
const sliderOf = (field: HTMLInputElement): HTMLInputElement | null =>
  field.parentElement!.querySelector('[type="range"]');

/** Tells of each usable value that the reader gives. */
export function onInput(change: (name: string, text: string) => void, reset: () => void): void {
  fieldset.disabled = false;
  addEventListener("submit", (event) => event.preventDefault());
  addEventListener("reset", (event) => {
    event.preventDefault();
    reset();
  });
  fieldset.addEventListener("input", ({ target }) => {
    const field = fields().find((each) => each === target || sliderOf(each) === target)!;
    const slider = sliderOf(field);
    if (slider === target) field.value = slider!.value;
    else if (slider) slider.value = field.value;
    if (field.type === "checkbox") change(field.name, String(field.checked));
    else if (
      field.type === "text" ||
      (parseLike(0, field.value) !== undefined && field.validity.valid)
    )
      change(field.name, field.value);
    else
      setStatus(
        `${field.labels![0]!.textContent} needs a ${field.step === "any" ? "" : "whole "}number. The results are those of the last one.`,
      );
  });
}

export function replaceFields(inputs: Input[]): void {
  fieldset.innerHTML = fieldsHtml(inputs);
}

/** Shows each usable override, and the default where there is none. */
export function fill(inputs: Input[], overrides: Values): void {
  fields().forEach((field, at) => {
    const { name, byDefault, whole } = inputs[at]!;
    const given = Object.hasOwn(overrides, name)
      ? parseLike(byDefault, overrides[name]!, whole)
      : null;
    const value = given ?? byDefault;
    if (typeof value === "boolean") field.checked = value;
    else field.value = String(value);
    const slider = sliderOf(field);
    if (slider) slider.value = field.value;
  });
}

/** The style sheet shows it only while a run is under way. */
export function stopButton(stop: () => void): HTMLElement {
  const stopper = button("Stop", stop);
  stopper.className = "stop";
  return stopper;
}

export function setStatus(text: string): void {
  document.querySelector("p#status")!.textContent = text;
}
