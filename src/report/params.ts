import { parseDecimal } from "../text/format.ts";

export type Params = Record<string, number | boolean | string>;

/** The defaults, with each override read as a value of its default's type. */
export function resolveParams(defaults: Params, overrides: Record<string, string>): Params {
  const accepted = Object.entries(defaults).map(
    ([name, value]) => `\n  ${name}: ${kindOf(value)}, by default ${JSON.stringify(value)}`,
  );
  const help = accepted.length > 0 ? `It accepts:${accepted.join("")}` : "It has no parameters.";
  const params = { ...defaults };
  for (const [name, text] of Object.entries(overrides)) {
    if (!Object.hasOwn(defaults, name)) {
      throw new RangeError(`This notebook has no parameter "${name}". ${help}`);
    }
    const value = parseLike(defaults[name]!, text);
    if (value === undefined) {
      throw new RangeError(`This notebook cannot take "${text}" for ${name}. ${help}`);
    }
    params[name] = value;
  }
  return params;
}

function kindOf(value: Params[string]): string {
  if (typeof value === "boolean") return "true or false";
  return typeof value === "number" ? "a number" : "text";
}

/** Undefined if the text is no value of the example's type. */
export function parseLike(example: Params[string], text: string): Params[string] | undefined {
  if (typeof example === "string") return text;
  if (typeof example === "boolean")
    return /^(true|false)$/.test(text) ? text === "true" : undefined;
  const value = parseDecimal(text);
  return Number.isFinite(value) ? value : undefined;
}
