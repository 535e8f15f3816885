import { PAIR_FIELDS, type Pair, pairFrom, pairNumbers } from "../geometry/ball.ts";
import { QUIRKS, type Quirk } from "../four-stage/original-2004.ts";
import { parseDecimal } from "../text/format.ts";
import { PLANES, type PlaneName } from "./planes.ts";

/** All that the page shows follows from this. */
export interface State {
  pair: Pair;
  dt?: number;
  /** Those left on. */
  quirks: Quirk[];
  plane: PlaneName;
  /** How far into the step the scene is, from 0 to 1. */
  time: number;
}

export type Change = (changes: Partial<State>) => void;

/** One part of the page. */
export interface Part {
  element: HTMLElement;
  show(state: State): void;
}

const LARGEST = 1e12;

/** The least and the greatest value of one of the pair's fields. */
export function extentOf(field: string): [number, number] {
  return [field.endsWith("r") ? 0 : -LARGEST, LARGEST];
}

export function isWithinLimits(pair: Pair, dt: number): boolean {
  return [...pairNumbers(...pair), dt].every((value) => Math.abs(value) <= LARGEST);
}

export function withinLimits(pair: Pair): Pair {
  const numbers = pairNumbers(...pair).map((value, at) => {
    const [least, most] = extentOf(PAIR_FIELDS[at]!);
    return Math.min(Math.max(value, least), most);
  });
  return pairFrom(numbers);
}

export function toAddress({ pair, dt = 1, quirks, plane, time }: State): string {
  // The 2004 test tells −0 from 0, and a plus sign would come back as a space.
  const numbers = pairNumbers(...pair).map((value) =>
    Object.is(value, -0) ? "-0" : String(value).replace("+", ""),
  );
  const fields = PAIR_FIELDS.map((field, at) => `${field}=${numbers[at]}`);
  if (dt !== 1) fields.push(`dt=${String(dt).replace("+", "")}`);
  return `#${fields.join("&")}&quirks=${quirks.join()}&map=${plane}&t=${time}`;
}

/** Throws an error that names what is wrong with the address. */
export function fromAddress(address: string): State {
  const fields = new URLSearchParams(address.slice(1));
  const number = (field: string, [least, most]: [number, number]): number => {
    const value = parseDecimal(fields.get(field) ?? "");
    if (value !== undefined && value >= least && value <= most) return value;
    throw new Error(`${field} must be a number from ${least} to ${most}`);
  };
  const pair = pairFrom(PAIR_FIELDS.map((field) => number(field, extentOf(field))));

  const named = fields.get("quirks")?.split(",").filter(Boolean) ?? QUIRKS;
  const quirks = QUIRKS.filter((quirk) => named.includes(quirk));
  if (quirks.length < named.length) throw new Error(`the quirks are ${QUIRKS.join(", ")}`);
  const plane = fields.get("map") ?? "angles";
  if (!Object.hasOwn(PLANES, plane))
    throw new Error(`the maps are ${Object.keys(PLANES).join(", ")}`);
  return {
    pair,
    quirks,
    plane: plane as PlaneName,
    time: fields.has("t") ? number("t", [0, 1]) : 0,
  };
}
