import JSON5 from "json5";
import { figure, messageOf } from "../text/format.ts";
import { KNOWN, TIME_ALIASES } from "./columns.ts";
import { DEPTH_FIELDS, type Table, type TextRow, neededBy } from "./row.ts";

export const LARGEST_JSON = 32_000_000;
const MOST_OTHER_FIELDS = 100;
/** Lines that JSON5 does not take for comments: Python's, and Markdown fences. */
const ASIDE = /^[ \t]*(#|```|~~~).*$/gm;

/** The fields of these objects are columns, as a.x is ax. */
const PREFIXES: Record<string, string> = { a: "a", b: "b", wall: "b", normal: "n", point: "p" };

type Item = Record<string, unknown>;

export function looksLikeJson(head: string): boolean {
  return /^\s*[[{]/.test(head.replace(ASIDE, "").replace(/\/\/.*|\/\*[^]*?(\*\/|$)/g, ""));
}

/** A list of cases, or { cases: [...] }. Each has the CSV's columns, or balls a and b. */
export function readJson(text: string): Table {
  if (text.length > LARGEST_JSON) {
    throw new Error(
      `a JSON file may have ${figure(LARGEST_JSON)} characters at most. Use CSV, which has no limit.`,
    );
  }
  const items = listIn(text).map(flattened);
  const wanted = new Set([...KNOWN, ...TIME_ALIASES, ...DEPTH_FIELDS]);
  const found = new Set<string>();
  for (const item of items) {
    for (const name of item.keys()) {
      if (wanted.has(name) || found.size < MOST_OTHER_FIELDS) found.add(name);
    }
  }
  // A missing number is reported with the first case that lacks it.
  const names = [...new Set([...found, ...neededBy([...found])])];
  function* rows(): Generator<TextRow> {
    for (const [index, item] of items.entries()) {
      yield { fields: names.map((name) => textOf(item.get(name))), line: index + 1 };
    }
  }
  return {
    names,
    rows: rows(),
    more: () => [],
    place: (line, column) => `case ${line}, ${names[column]}`,
  };
}

function listIn(text: string): unknown[] {
  const whole = parse(text);
  const list = Array.isArray(whole) ? whole : (whole as Item).cases;
  if (Array.isArray(list)) return list;
  throw new Error('the JSON must be a list of cases, or { "cases": [...] }.');
}

/** Strictly first, which is many times faster. */
function parse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    try {
      return JSON5.parse(text.replace(ASIDE, ""));
    } catch (cause) {
      const problem = messageOf(cause).replace("JSON5: ", "");
      throw new Error(`it is not valid JSON (${problem}).`, { cause });
    }
  }
}

/** A case's fields under the names of the CSV's columns. */
function flattened(item: unknown, index: number): Map<string, unknown> {
  if (!isObject(item)) throw new Error(`case ${index + 1}: it must be an object.`);
  const fields = new Map<string, unknown>();
  for (const [key, value] of Object.entries(item)) {
    const name = key.toLowerCase();
    if (!isObject(value)) fields.set(name, value);
    else if (!Object.hasOwn(PREFIXES, name)) fields.set(name, name === "name" ? undefined : value);
    else {
      for (const [part, number] of Object.entries(value)) {
        // Of a wall's fields, only its ends go without b's prefix.
        const isEnd = name !== "a" && /^[xy][12]$/i.test(part);
        const column = (isEnd ? "" : PREFIXES[name]!) + part.toLowerCase();
        if (!fields.has(column)) fields.set(column, number);
      }
    }
  }
  return fields;
}

function isObject(value: unknown): value is Item {
  return typeof value === "object" && value !== null;
}

function textOf(value: unknown): string | undefined {
  if (value === undefined || typeof value === "string") return value;
  if (value === null) return "";
  if (typeof value !== "number") return JSON.stringify(value);
  // The exponent keeps 1.234 from looking like a grouped 1234.
  return Object.is(value, -0) ? "-0" : String(value).replace(/\.\d{3}$/, "$&e0");
}
