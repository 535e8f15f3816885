import { inWords, roundTo } from "../text/format.ts";
import { warnOfUnknown } from "../text/warn.ts";
import type { Params } from "./params.ts";

/** How a notebook wants a parameter to be offered in its page. */
export interface InputOptions {
  label?: string;
  min?: number;
  max?: number;
  step?: number;
  /** It is a count, and so takes no fraction. */
  whole?: boolean;
}

export type DeclaredInputs = Record<string, InputOptions | undefined>;

export interface Input {
  name: string;
  label: string;
  byDefault: Params[string];
  /** The limits that the notebook gave. A slider may have guessed ones. */
  min?: number;
  max?: number;
  whole?: boolean;
  slider?: { min: number; max: number; step: number };
}

/** A guessed slider reaches this many times the default. */
const GUESSED_REACH = 4;
const FEWEST_STEPS = 100;
const LEAST_WHOLE_SPAN = 4;

export function inputsOf(defaults: Params, declared: DeclaredInputs = {}): Input[] {
  warnOfUnknown("This notebook has no parameter", declared, Object.keys(defaults));
  return Object.entries(defaults).map(([name, value]) => {
    const options = (Object.hasOwn(declared, name) && declared[name]) || {};
    warnOfUnknown(`The input of ${name} has no option`, options, [
      "label",
      "min",
      "max",
      "step",
      "whole",
    ]);
    const slider = typeof value === "number" ? sliderOf(name, value, options) : undefined;
    const { label = inWords(name), min, max, whole } = options;
    return { name, label, byDefault: value, min, max, whole, slider };
  });
}

/** A value beyond the notebook's own limits is taken, but its author did not write the text for it. */
export function rangeWarnings(inputs: Input[], params: Params): string[] {
  return inputs.flatMap(({ name, byDefault, min = -Infinity, max = Infinity }) => {
    const value = params[name];
    if (typeof value !== "number" || value === byDefault || (value >= min && value <= max))
      return [];
    const range =
      max === Infinity
        ? `${min} or more`
        : min === -Infinity
          ? `${max} or less`
          : `${min} to ${max}`;
    return `${name} is ${value}, outside the range that this notebook was written for (${range}), so its text may not be true.`;
  });
}

function sliderOf(name: string, value: number, options: InputOptions): Input["slider"] {
  const isDeclared = options.min !== undefined || options.max !== undefined;
  // Nothing says how large a 0 may get, and neighbouring seeds have nothing in common.
  if (!isDeclared && (value === 0 || !Number.isFinite(value) || /seed/i.test(name)))
    return undefined;
  const reach = roundTo(GUESSED_REACH * Math.abs(value), 12) || 1;
  const max = options.max ?? reach;
  const span = max - (options.min ?? (value < 0 ? -reach : 0));
  const fine = Number(`1e${Math.floor(Math.log10(span / FEWEST_STEPS))}`);
  // A whole number may be a count, but a bare 1 is more often a factor.
  const mayCount = Number.isInteger(value) && (isDeclared || Math.abs(value) !== 1);
  const isCount = options.whole ?? (mayCount && span >= LEAST_WHOLE_SPAN);
  const step = options.step ?? (isCount ? Math.max(1, fine) : fine);
  const min = options.min ?? (value < 0 ? -reach : value === 0 ? 0 : step);
  if (min < max && step > 0 && Number.isFinite(max - min)) return { min, max, step };
  throw new RangeError(
    `The input of ${name} needs min < max and a step above 0, but has ${min}, ${max} and ${options.step}.`,
  );
}
