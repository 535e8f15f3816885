import { inWords, roundTo } from "../text/format.ts";
import { warnOfUnknown } from "../text/warn.ts";
import type { Params } from "./params.ts";

/** How a notebook wants a parameter to be offered in its page. */
export interface InputOptions {
  label?: string;
  min?: number;
  max?: number;
  step?: number;
}

export interface Input {
  name: string;
  label: string;
  slider?: { min: number; max: number; step: number };
}

/** A guessed slider reaches this many times the default. */
const GUESSED_REACH = 4;
const FEWEST_STEPS = 100;
const LEAST_WHOLE_SPAN = 4;

export function inputsOf(
  defaults: Params,
  declared: Record<string, InputOptions | undefined> = {},
): Input[] {
  warnOfUnknown("This notebook has no parameter", declared, Object.keys(defaults));
  return Object.entries(defaults).map(([name, value]) => {
    const options = (Object.hasOwn(declared, name) && declared[name]) || {};
    warnOfUnknown(`The input of ${name} has no option`, options, ["label", "min", "max", "step"]);
    const slider = typeof value === "number" ? sliderOf(name, value, options) : undefined;
    return { name, label: options.label ?? inWords(name), slider };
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
  // A whole number may be a count.
  const step =
    options.step ??
    (Number.isInteger(value) && span >= LEAST_WHOLE_SPAN ? Math.max(1, fine) : fine);
  const min = options.min ?? (value < 0 ? -reach : value === 0 ? 0 : step);
  if (min < max && step > 0 && Number.isFinite(max - min)) return { min, max, step };
  throw new RangeError(
    `The input of ${name} needs min < max and a step above 0, but has ${min}, ${max} and ${options.step}.`,
  );
}
