import { InvalidArgumentError } from "commander";
import { parseDecimal } from "../text/format.ts";

export function number(text: string): number {
  const value = parseDecimal(text);
  if (value === undefined) throw new InvalidArgumentError("It must be a number.");
  return value;
}

/** A number, a quotient such as 1/60, or Infinity. */
export function fraction(text: string): number {
  if (/^inf(inity)?$/i.test(text)) return Infinity;
  const [, above = text, below = "1"] = /^(.+)\/(.+)$/.exec(text) ?? [];
  return number(above) / number(below);
}

export function count(text: string): number {
  const value = parseDecimal(text) ?? NaN;
  if (Number.isInteger(value) && value >= 1) return value;
  throw new InvalidArgumentError("It must be a whole number, 1 or more.");
}

export function range(text: string): [number, number] {
  const [from, to, ...rest] = text.split(/,|:|\.\./).map(parseDecimal);
  if (from !== undefined && to !== undefined && rest.length === 0) return [from, to];
  throw new InvalidArgumentError("It must be two numbers, as in 1,20.");
}

/** Gathers a repeated name=value option. */
export function settings(
  text: string,
  earlier: Record<string, string> = {},
): Record<string, string> {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (name === undefined || value === undefined) {
    throw new InvalidArgumentError("It must have the form name=value.");
  }
  return { ...earlier, [name]: value };
}

export function conventions(
  text: string,
  earlier: Record<string, string> = {},
): Record<string, string> {
  return text.split(",").reduce((all, each) => settings(each, all), earlier);
}
