import { type Body, PAIR_FIELDS, type Pair, pairFrom, pairNumbers } from "../../geometry/ball.ts";
import { QUIRKS, type Quirk } from "../../four-stage/original-2004.ts";
import { onGrid } from "../../judge/settings.ts";
import { listed, parseDecimal } from "../../text/format.ts";
import { LARGEST, PLANES, type PlaneName } from "./planes.ts";
import { type Bodies, type Space, type Spheres, inSpace, lifted, onTheFloor } from "./spheres.ts";

const SPHERE_FIELDS = ["x", "y", "z", "vx", "vy", "vz", "r"] as const;

/** All that the page shows follows from this. */
export interface State extends Bodies {
  dt: number;
  /** The pair is put to a user's function, and not to the 2004 test. */
  isOwn?: boolean;
  /** Those left on. */
  quirks: Quirk[];
  plane: PlaneName;
  /** How far into the step the scene is, from 0 to 1. */
  time: number;
}

/** Back undoes one preset, or one run of edits or of cells. A view adds no step to the history. */
export type Cause = "preset" | "edit" | "cell" | "view";
export type Change = (changes: Partial<State>, cause: Cause) => void;

/** One part of the page. */
export interface Part {
  element: HTMLElement;
  show(state: State): void;
}

export type Extent = readonly [least: number, most: number];

export function stateOf(pair: Pair, more: Partial<State> = {}): State {
  return { pair, dt: 1, axes: undefined, quirks: QUIRKS, plane: "angles", time: 0, ...more };
}

/** Of one of the pair's fields, or of dt. */
export function extentOf(field: string): Extent {
  return [/r$|^dt$/.test(field) ? 0 : -LARGEST, LARGEST];
}

/** What a number must be, if this one is not. */
export function unmet(value: number | undefined, [least, most]: Extent): string | undefined {
  if (value === undefined || Number.isNaN(value)) return "must be a number";
  if (value < least) return `must be ${least} or more`;
  return value > most ? `must be ${most} or less` : undefined;
}

export function isWithinLimits(pair: readonly [Body, Body], dt: number): boolean {
  const depths = pair.flatMap(({ z = 0, vz = 0 }) => [z, vz]);
  return [...pairNumbers(...pair), ...depths, dt].every((value) => Math.abs(value) <= LARGEST);
}

export function withinLimits(pair: Pair): Pair {
  const numbers = pairNumbers(...pair).map((value, at) => {
    const [least, most] = extentOf(PAIR_FIELDS[at]!);
    return Math.min(Math.max(value, least), most);
  });
  return pairFrom(numbers);
}

/** The part of the state that changes when the scene or the map gives another pair. */
export function withPair(state: State, given: Pair): Bodies {
  const pair = withinLimits(given);
  return { pair, spheres: state.spheres && lifted(pair, state) };
}

/** The numbers that the detector is asked about, by their names in an address. */
export function numbersIn({ pair, spheres }: Bodies): Record<string, number> {
  const entries = spheres
    ? spheres.flatMap((each, at) => SPHERE_FIELDS.map((field) => ["ab"[at] + field, each[field]]))
    : pairNumbers(...pair).map((value, at) => [PAIR_FIELDS[at], value]);
  return Object.fromEntries(entries) as Record<string, number>;
}

/** The reverse of `numbersIn`. */
export function bodiesFrom(number: (field: string) => number, space: Space): Bodies {
  if (space === "flat") return { pair: pairFrom(PAIR_FIELDS.map(number)) };
  const sphere = (name: string): object =>
    Object.fromEntries(SPHERE_FIELDS.map((field) => [field, number(name + field)]));
  const spheres = [sphere("a"), sphere("b")] as Spheres;
  return space === "floor" ? onTheFloor(spheres) : inSpace(spheres);
}

/** Code that works on a grid is asked about the nearest case on it. */
export function onItsGrid(state: State, grid: number | undefined): State {
  if (!grid) return state;
  const numbers = numbersIn(state);
  const rounded = (field: string): number => onGrid(numbers[field]!, grid) + 0;
  return { ...state, ...bodiesFrom(rounded, state.spheres ? "spheres" : "flat") };
}

/** The same for all views of one question. */
export function questionOf(state: State): string {
  return toAddress({ ...state, plane: "angles", time: 0 });
}

/** It always ends in `t`, so one that was cut short can be told. */
export function toAddress(state: State): string {
  const { dt, isOwn, quirks, plane, time } = state;
  // The 2004 test tells −0 from 0, and a plus sign would come back as a space.
  const text = (value: number): string =>
    Object.is(value, -0) ? "-0" : String(value).replace("+", "");
  const fields = Object.entries(numbersIn(state)).map(([name, value]) => `${name}=${text(value)}`);
  if (dt !== 1) fields.push(`dt=${text(dt)}`);
  fields.push(isOwn ? "detector=own" : `quirks=${quirks.join()}`);
  return `#${fields.join("&")}&map=${plane}&t=${time}`;
}

/** Throws an error that names what is wrong with the address. */
export function fromAddress(address: string): State {
  const fields = new URLSearchParams(address.slice(1));
  const number = (field: string, extent: Extent, usual?: number): number => {
    const value = fields.has(field) ? parseDecimal(fields.get(field)!) : usual;
    const problem = unmet(value, extent);
    if (problem) throw new Error(`${field} ${problem}`);
    return value!;
  };
  const bodies = bodiesFrom(
    (field) => number(field, extentOf(field)),
    fields.has("az") ? "spheres" : "flat",
  );

  const named = fields.get("quirks")?.split(",").filter(Boolean) ?? QUIRKS;
  const quirks = QUIRKS.filter((quirk) => named.includes(quirk));
  if (quirks.length < named.length) throw new Error(`the quirks are ${QUIRKS.join(", ")}`);
  const plane = fields.get("map") ?? "angles";
  if (!Object.hasOwn(PLANES, plane))
    throw new Error(`the maps are ${Object.keys(PLANES).join(", ")}`);
  return {
    axes: undefined,
    ...bodies,
    dt: number("dt", extentOf("dt"), 1),
    ...(fields.get("detector") === "own" && { isOwn: true }),
    quirks,
    plane: plane as PlaneName,
    time: number("t", [0, 1], 0),
  };
}

/** An address without its last fields still loads, but its last value may be cut too. */
export function cutWarning(address: string): string | undefined {
  const fields = new URLSearchParams(address.slice(1));
  if (fields.has("t")) return undefined;
  const missing = [fields.has("detector") ? "detector" : "quirks", "map", "t"].filter(
    (field) => !fields.has(field),
  );
  return `This address may be cut off, since it lacks ${listed(missing)}. Check that this is the case you meant.`;
}
