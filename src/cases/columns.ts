import { BALLS } from "../shapes/ball/ball.ts";
import type { PairKind } from "../shapes/kind.ts";
import { AUDITED, pairInWords, pairKindNamed } from "../shapes/kinds.ts";
import { caseColumnsOf } from "../shapes/printed.ts";
import { SPHERES } from "../shapes/sphere/sphere.ts";
import { textAt, timeWord, verdictIn } from "./fields.ts";
import { numeralIn } from "./numerals.ts";
import { DEPTH_FIELDS, TOUCH_COLUMNS, type TextRow, kindIn } from "./row.ts";

export interface ReadOptions {
  /** Requires az, avz, bz and bvz. Without this, they are read if all four hold numbers. */
  spheres?: boolean;
  /** Requires the columns of this kind. Without it, the columns that are there tell the kind. */
  kind?: PairKind;
  /** For rows that give no dt; 1 unless given. */
  step?: number;
  /** The file is a program's answer to our cases, so a column `t` can only be its time. */
  isAnswer?: boolean;
}

/** A column that was given no meaning, and what its first rows look like. */
export interface UnreadColumn {
  name: string;
  holds: "verdicts" | "times" | "clock" | "depth" | "step" | "other";
}

/** Where each column stands, or -1. */
export interface Columns {
  kind: PairKind;
  /** Those of a, and then those of b. */
  pair: number[];
  normal: number[];
  point: number[];
  dt: number;
  name: number;
  hit: number;
  time: number;
  unread: UnreadColumn[];
}

export const KNOWN = [
  ...new Set(AUDITED.map(pairKindNamed).flatMap(caseColumnsOf).flat()),
  "dt",
  "hit",
  "time",
  "name",
];

/** Whether a column of this name, in lower case, could change how a case file is read. */
export function hasMeaning(name: string): boolean {
  const names = [...KNOWN, ...DEPTH_FIELDS, ...TOUCH_COLUMNS.normal, ...TOUCH_COLUMNS.point];
  return names.includes(name) || kindIn([name]) !== kindIn([]);
}

export const TIME_ALIASES = ["toi", "t"];
/** Names that can only mean the step's length, in seconds or with no unit. */
const STEP =
  /^(dt|δt|delta[ _-]?t(ime)?|time[ _-]?(step|delta))([ _]*[([]?(s|secs?|seconds)[)\]]?)?$/;
/** Names that may mean it, perhaps in another unit than the velocities'. */
const MAYBE_STEP =
  /^(dt|δt|h)(?![a-z])|^dt[mu]?s|delta|step|elapsed|duration|frame[ _-]?time|^fps$/;
/** So many times of impact are not in order by chance. */
const LONG_RUN = 8;

/** Gives the columns their meaning, from their names and the first rows. */
export function columnsOf(names: string[], sample: TextRow[], options: ReadOptions): Columns {
  const at = (name: string): number => names.indexOf(name);
  const flat = options.kind ?? kindIn(names);
  const isNumeric = (column: number): boolean =>
    column >= 0 && sample.every((row) => numeralIn(textAt(row, column)));
  if (options.spheres && flat !== BALLS)
    throw new Error(`it holds ${pairInWords(flat)}, which are flat. Leave out --spheres.`);
  const hasDepth = flat === BALLS && (options.spheres || DEPTH_FIELDS.map(at).every(isNumeric));
  const kind = hasDepth ? SPHERES : flat;
  const pair = caseColumnsOf(kind).flat().map(at);
  const [dt, name, hit] = [
    at("dt") < 0 ? names.findIndex(isStep) : at("dt"),
    at("name"),
    at("hit"),
  ];
  const [normal, point] = Object.values(TOUCH_COLUMNS).map((wanted) => {
    const columns = wanted.slice(0, hasDepth ? 3 : 2).map(at);
    const isThere = (column: number): boolean =>
      column >= 0 && sample.every((row) => timeIn(textAt(row, column)) !== undefined);
    // Without an answer there is no touch, and they must mean something else.
    const hasAnswer = ["hit", "time", ...TIME_ALIASES].some((each) => at(each) >= 0);
    return hasAnswer && columns.every(isThere) ? columns : [];
  }) as [number[], number[]];
  // Our own --csv has a column of outcomes or values, and before it one for each axis, of any name.
  const axes = ["outcome", "value"].includes(names[pair[0]! - 1] ?? "") ? pair[0]! - 1 : -1;
  const steps = sample.map((row) => timeIn(textAt(row, dt)) ?? options.step ?? 1);
  const saysNo = sample.map((row) => verdictIn(textAt(row, hit)) === false);

  function contentOf(column: number): UnreadColumn["holds"] {
    const texts = sample.map((row) => textAt(row, column));
    if (DEPTH_FIELDS.some((each) => each === names[column])) {
      return texts.some((text) => numeralIn(text)?.value) ? "depth" : "other";
    }
    if (dt < 0 && MAYBE_STEP.test(names[column]!) && isNumeric(column)) return "step";
    const isAlias = TIME_ALIASES.includes(names[column]!);
    const filled = texts.filter((text) => text !== "");
    if (!isAlias && filled.length === 0) return "other";
    if (!isAlias && filled.every((text) => verdictIn(text) !== undefined)) return "verdicts";
    const times = texts.map(timeIn);
    if (times.includes(undefined)) return "other";
    if (names[column] === "toi") return "times";
    const inStep = times.map((time, row) => time != null && time >= 0 && time <= steps[row]!);
    const leads = column < Math.min(...pair.filter((each) => each >= 0));
    if (isClock(times, leads, inStep, hit < 0 ? undefined : saysNo))
      return isAlias || inStep.includes(true) ? "clock" : "other";
    return isAlias || inStep.includes(true) ? "times" : "other";
  }

  const alias = TIME_ALIASES.map(at).find(
    (column) => column > axes && (options.isAnswer || contentOf(column) === "times"),
  );
  const time = at("time") < 0 ? (alias ?? -1) : at("time");
  const used = new Set([...pair, ...normal, ...point, dt, name, hit, time]);
  const unread = names.flatMap((each, column): UnreadColumn[] => {
    if (used.has(column) || each === "") return [];
    return [{ name: each, holds: column <= axes ? "other" : contentOf(column) }];
  });
  return { kind, pair, normal, point, dt, name, hit, time, unread };
}

function isStep(name: string): boolean {
  return STEP.test(name);
}

/** Undefined if the text is no time at all. */
function timeIn(text: string): number | null | undefined {
  return numeralIn(text)?.value ?? timeWord(text);
}

/** A log's timestamps are all there and never fall. A few answers may do so too, by chance. */
function isClock(
  times: (number | null | undefined)[],
  leads: boolean,
  inStep: boolean[],
  saysNo?: boolean[],
): boolean {
  if (times.some((time) => time == null || !Number.isFinite(time) || time < 0)) return false;
  if (times.length > 0 && !inStep.includes(true)) return true;
  const isLateHit = inStep.map((inside, row) => !inside && saysNo?.[row] === false);
  const neverFalls = times.every((time, row) => time! >= (times[row - 1] ?? 0));
  // A log of several runs starts its clock again.
  if (!neverFalls) return leads && isLateHit.includes(true);
  const rises = times.at(-1)! > times[0]!;
  const isEarlyMiss = inStep.map((inside, row) => inside && saysNo?.[row] === true);
  if (leads || isLateHit.includes(true)) return true;
  return rises && (times.length >= LONG_RUN || isEarlyMiss.includes(true));
}
