// Lists every value in a function's result and in its out-parameter.
import type { Case } from "../../shapes/case.ts";

/** What one call gave: each value under the expression that reaches it, as `result?.hit`. */
export type Fields = Map<string, unknown>;

export interface Sample {
  pair: Case;
  fields: Fields;
  truth: number | null;
  dt: number;
  /** What the user's own test says of it, if there is one. */
  passes?: boolean;
}

/** Asked for by name, since the getters of a class are not listed with an object's fields. */
const USUAL_KEYS = ["t", "time", "toi", "hit", "normal", "point", "x", "y", "z"];
export const DEPTH = 3;
const WIDTH = 24;

/** A copy, since a function may fill the same object on every call. */
export function fieldsOf(result: unknown, out: unknown): Fields {
  const fields: Fields = new Map();
  const visit = (value: unknown, path: string, depth: number): void => {
    fields.set(path, value);
    if (typeof value !== "object" || !value || depth === DEPTH) return;
    const keys = [
      ...Object.keys(value).slice(0, WIDTH),
      ...USUAL_KEYS.filter((key) => key in value),
    ];
    for (const key of keys) visit(Reflect.get(value, key), `${path}?.${accessor(key)}`, depth + 1);
  };
  if (result instanceof Promise) result.catch(() => {});
  visit(result, "result", 0);
  visit(out, "out", 0);
  return fields;
}

export function pathsIn(samples: Sample[]): string[] {
  const paths = new Set<string>();
  for (const { fields } of samples) for (const path of fields.keys()) paths.add(path);
  return [...paths];
}

/** A path as a person would write it. */
export function asWritten(path: string): string {
  return path.replaceAll("?.[", "[").replaceAll("?.", ".");
}

function accessor(key: string): string {
  return /^[a-z_$][\w$]*$/i.test(key) ? key : `[${/^\d+$/.test(key) ? key : JSON.stringify(key)}]`;
}
