import { parseDecimal } from "../text/format.ts";

export type Params = Record<string, number | boolean | string>;
type Kinds = Record<string, { whole?: boolean } | undefined>;

/** The defaults, with each override read as a value of its default's type. */
export function resolveParams(
  defaults: Params,
  overrides: Record<string, string>,
  declared: Kinds = {},
): Params {
  const accepted = Object.entries(defaults).map(
    ([name, value]) =>
      `\n  ${name}: ${kindOf(value, declared[name]?.whole)}, by default ${JSON.stringify(value)}`,
  );
  const help = accepted.length > 0 ? `It accepts:${accepted.join("")}` : "It has no parameters.";
  const params = { ...defaults };
  for (const [name, text] of Object.entries(overrides)) {
    if (!Object.hasOwn(defaults, name)) {
      throw new RangeError(`This notebook has no parameter "${name}". ${help}`);
    }
    const value = parseLike(defaults[name]!, text, declared[name]?.whole);
    if (value === undefined) {
      throw new RangeError(`This notebook cannot take "${text}" for ${name}. ${help}`);
    }
    params[name] = value;
  }
  return params;
}

function kindOf(value: Params[string], isWhole = false): string {
  if (typeof value === "boolean") return "true or false";
  return typeof value === "number" ? `a ${isWhole ? "whole " : ""}number` : "text";
}

/** Undefined if the text is no value of the example's type. */
export function parseLike(
  example: Params[string],
  text: string,
  isWhole = false,
): Params[string] | undefined {
  if (typeof example === "string") return text;
  if (typeof example === "boolean")
    return /^(true|false)$/.test(text) ? text === "true" : undefined;
  const value = parseDecimal(text);
  return (isWhole ? Number.isInteger(value) : Number.isFinite(value)) ? value : undefined;
}
