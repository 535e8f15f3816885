// Works out where in a function's result, or in its out-parameter, the verdict and the time are.
import { listed } from "../../text/format.ts";
import type { Answer } from "../../judge/answer.ts";
import { type Reading, read } from "../../judge/call.ts";
import type { Case } from "../../judge/case.ts";

/** What one call gave: each value under the expression that reaches it, as `result?.hit`. */
export type Fields = Map<string, unknown>;

export interface Sample {
  pair: Case;
  fields: Fields;
  truth: number | null;
  dt: number;
}

export interface Understood {
  reading: Reading;
  /** Where it found a verdict and a time. */
  found: { verdict?: string; time?: string };
  /** What each sample then means. */
  answers: Answer[];
  /** What its times seem to be multiplied by, if that is too much for a slip. */
  unit?: number;
}

const TIME = /^result$|\.(t|time|toi)$/;
const MAYBE_TIME =
  /time|toi|when|frac|lambda|alpha|entry|enter|\.[tu](\d|hit|min|first|near)?$|^\w+\?\.\[0]$/i;
const NO_TIME = /depth|pen|overlap|dist|gap|sep|mass|[xyz]$|\..*\./i;
const VERDICT = /^result$|hit|colli|intersect|touch|contact|impact|found/i;
/** Asked for by name, since the getters of a class are not listed with an object's fields. */
const USUAL_KEYS = ["t", "time", "toi", "hit", "normal", "point", "x", "y", "z"];
const [DEPTH, WIDTH] = [3, 24];
const SAME_TIME = 1e-3;
/** A slip may double or halve a time. A factor beyond this is another unit. */
export const OTHER_UNIT = 8;
/** A time that is the answer to this share of the misses is a code for "no". */
const SENTINEL_SHARE = 0.5;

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

function accessor(key: string): string {
  return /^[a-z_$][\w$]*$/i.test(key) ? key : `[${/^\d+$/.test(key) ? key : JSON.stringify(key)}]`;
}

export function understand(samples: Sample[]): Understood | { problem: string } {
  const results = samples.map(({ fields }) => fields.get("result"));
  const strange = results.find((each) => typeof each === "string" || each instanceof Promise);
  if (strange instanceof Promise)
    return { problem: "It returns a promise, not an answer at once." };
  if (strange !== undefined)
    return { problem: `It returns the text ${JSON.stringify(strange.slice(0, 40))}.` };

  // Only the component of a vector may lie deeper.
  const paths = pathsIn(samples).filter((path) => path.split("?.").length <= DEPTH);
  const holding = (type: string): string[] =>
    paths.filter((path) => samples.some(({ fields }) => typeof fields.get(path) === type));
  const flags = holding("number").filter((path) => VERDICT.test(path) && isFlag(path, samples));
  const verdict = verdictAmong(holding("boolean"), flags, results);
  const time = timeAmong(
    holding("number").filter((path) => !flags.includes(path)),
    samples,
  );
  const isNothing = (each: unknown): boolean => each === null || each === undefined;
  const byPresence =
    !verdict && !time && results.some(isNothing) && results.some((each) => each !== undefined);
  if (!verdict && !time && !byPresence) {
    const has = listed(paths.filter((path) => path.includes(".")).slice(0, 8)).replaceAll(
      "?.",
      ".",
    );
    return { problem: `It gives ${has || "nothing"}, where a verdict or a time was expected.` };
  }

  const isCast = byPresence || flags.includes(verdict!);
  const where = verdict ?? "result";
  const times = time === undefined ? [] : samples.map(({ fields }) => fields.get(time));
  const fractional = !!time && isShare(time, samples);
  const unit = time === undefined ? undefined : unitOf(time, samples);
  const meansMiss = (code: (dt: number) => number): boolean => {
    const misses = samples.flatMap(({ truth, dt }, at) =>
      truth === null ? [times[at] === code(dt)] : [],
    );
    return !verdict && misses.filter(Boolean).length > SENTINEL_SHARE * misses.length;
  };
  if (meansMiss(() => 0)) {
    return {
      problem: "It seems to give the time 0 for a miss. If so, end the call with `|| null`.",
    };
  }
  const reading = {
    // A function that gives objects may still give a plain true or false on the side.
    verdict: isCast ? `Boolean(${where})` : where === "result" ? where : `${where} ?? result`,
    time: time === undefined ? "undefined" : time === "result" ? time : `${time} ?? result`,
    fractional,
    endIsMiss: meansMiss((dt) => (fractional ? 1 : dt)),
  };
  const answers = samples.map(({ fields, dt }, at) => {
    const said = isCast ? Boolean(fields.get(where)) : (fields.get(where) ?? results[at]);
    const given = time && (times[at] ?? results[at]);
    return read(said, unit && typeof given === "number" ? given / unit : given, reading, dt);
  });
  return { reading, found: { verdict: byPresence ? where : verdict, time }, answers, unit };
}

/** C's way of saying no and yes, or a count of roots. */
function isFlag(path: string, samples: Sample[]): boolean {
  const values = new Set(samples.map(({ fields }) => fields.get(path)));
  return values.size > 1 && [...values].every((value) => value === 0 || value === 1 || value === 2);
}

function verdictAmong(booleans: string[], flags: string[], results: unknown[]): string | undefined {
  const all = [...booleans, ...flags];
  const named = all.filter((path) => VERDICT.test(path));
  const plain =
    named.find((path) => /^result\?\.hit$/.test(path)) ?? named.find((path) => path === "result");
  if (plain) return plain;
  // Where null means no, a boolean in the object says something else about the hit.
  if (results.some((each) => each === null)) return undefined;
  return named[0] ?? (all.length === 1 ? all[0] : undefined);
}

/** A plain name counts for more than a good match, since the time may be what is wrong. */
function timeAmong(numbers: string[], samples: Sample[]): string | undefined {
  const hits = samples.filter(({ truth }) => truth).length;
  const scores = new Map(
    numbers.map((path) => [
      path,
      Math.max(matches(path, samples, false), matches(path, samples, true)),
    ]),
  );
  const ranked = numbers.toSorted((first, second) => scores.get(second)! - scores.get(first)!);
  return (
    ranked.find((path) => TIME.test(path)) ??
    ranked.find((path) => scores.get(path)! > hits / 4) ??
    ranked.find((path) => MAYBE_TIME.test(path)) ??
    ranked.find((path) => !NO_TIME.test(path) && staysInTheStep(path, samples))
  );
}

function staysInTheStep(path: string, samples: Sample[]): boolean {
  const shares = samples.flatMap(({ fields, truth, dt }) =>
    truth ? Number(fields.get(path)) / dt || [] : [],
  );
  return new Set(shares).size > 2 && shares.every((share) => share > 0 && share <= 1);
}

/** Whether it is a share of the step. If it is right neither way, the nearer way counts. */
function isShare(path: string, samples: Sample[]): boolean {
  const votes = samples.map(({ fields, truth, dt }) => {
    const time = Number(fields.get(path));
    const errorOf = (scale: number): number => Math.abs(Math.log((time * scale) / truth!));
    return (truth && Math.sign(errorOf(1) - errorOf(dt))) || 0;
  });
  const lead = matches(path, samples, true) - matches(path, samples, false);
  return (lead || votes.reduce((sum, vote) => sum + vote)) > 0;
}

function unitOf(path: string, samples: Sample[]): number | undefined {
  const ratios = samples
    .map(({ fields, truth }) => Number(fields.get(path)) / truth!)
    .filter((ratio) => ratio > 0 && ratio < Infinity)
    .sort((first, second) => first - second);
  const usual = ratios[ratios.length >> 1]!;
  const alike = ratios.filter((ratio) => Math.abs(ratio / usual - 1) < SAME_TIME).length;
  const isFar = Math.max(usual, 1 / usual) > OTHER_UNIT;
  const isSteady = alike > Math.max(2, ratios.length / 2, matches(path, samples, true));
  return isFar && isSteady ? usual : undefined;
}

function matches(path: string, samples: Sample[], asShare: boolean): number {
  return samples.filter(({ fields, truth, dt }) => {
    const time = fields.get(path);
    return (
      typeof time === "number" &&
      truth &&
      Math.abs((time * (asShare ? dt : 1)) / truth - 1) < SAME_TIME
    );
  }).length;
}
