import { PAIR_FIELDS, checkPair, pairFrom } from "../geometry/ball.ts";
import { figure, messageOf } from "../text/format.ts";
import type { CaseRow } from "./row.ts";

const LARGEST_FILE = 32_000_000;

type Item = Record<string, unknown>;

/** A list of cases, or { cases: [...] }. Each has the CSV's columns, or balls a and b. */
export async function* readJson(pieces: AsyncIterable<string>): AsyncGenerator<CaseRow> {
  let text = "";
  for await (const piece of pieces) {
    text += piece;
    if (text.length <= LARGEST_FILE) continue;
    throw new Error(
      `a JSON file may have ${figure(LARGEST_FILE)} characters at most. Use CSV, which has no limit.`,
    );
  }
  for (const [index, item] of listIn(text).entries()) {
    try {
      yield rowOf(item, index + 1);
    } catch (cause) {
      throw new Error(`case ${index + 1}: ${messageOf(cause)}`, { cause });
    }
  }
}

function listIn(text: string): unknown[] {
  let whole: unknown;
  try {
    whole = JSON.parse(text);
  } catch (cause) {
    throw new Error(`it is not valid JSON (${messageOf(cause)}).`, { cause });
  }
  const list = Array.isArray(whole) ? whole : (whole as Item).cases;
  if (Array.isArray(list)) return list;
  throw new Error('the JSON must be a list of cases, or { "cases": [...] }.');
}

function rowOf(item: unknown, line: number): CaseRow {
  if (typeof item !== "object" || !item) throw new Error("it must be an object.");
  const fields = Object.fromEntries(
    Object.entries(item as Item).map(([key, value]) => [key.toLowerCase(), value]),
  );
  const numberFor = (name: string): unknown =>
    name in fields ? fields[name] : (fields[name[0]!] as Item | undefined)?.[name.slice(1)];
  const [a, b] = pairFrom(PAIR_FIELDS.map(numberFor) as number[]);
  const { name, hit, time, dt: step = 1 } = fields;
  const dt = (step === "Infinity" ? Infinity : step) as number;
  checkPair(a, b, dt);
  if (hit !== undefined && typeof hit !== "boolean" && hit !== 0 && hit !== 1) {
    throw new Error("hit must be true or false.");
  }
  if (time != null && typeof time !== "number")
    throw new Error("time must be a number, or null for a miss.");
  const label = typeof name === "string" || typeof name === "number" ? String(name) : undefined;
  return { a, b, dt, line, name: label, hit: hit === undefined ? undefined : !!hit, time };
}
