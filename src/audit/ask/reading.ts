import { timeOfImpact } from "../../geometry/time-of-impact.ts";
import { listed } from "../../text/format.ts";
import type { Reply } from "./caller.ts";
import type { Case } from "../case.ts";
import { type Answer, answerFromTime } from "../judge/judge.ts";
import { TIME_FIELDS } from "./shapes.ts";

/** How a function's results are to be understood. */
export interface Reading {
  /** In words. */
  result: string;
  /** Its times are shares of the step. */
  fractional: boolean;
}

type Plain =
  | { verdict: boolean; form: string }
  | { time: number; form: string; saysHit?: boolean }
  | { unknown: string };

/** The share of all times that one value must have to look like a code for "no". */
const SENTINEL_SHARE = 0.25;
/** It must also outnumber the plain noes this many times, for those may be only a stray NaN. */
const SENTINEL_LEAD = 3;
const SAME_TIME = 1e-3;

function plain(value: unknown): Plain {
  if (typeof value === "boolean") return { verdict: value, form: "a boolean" };
  if (typeof value === "number") return { time: value, form: "a time" };
  if (value === null || value === undefined) return { verdict: false, form: `${value} for a miss` };
  if (value instanceof Promise)
    return { unknown: "a promise, but an audit needs the answer at once" };
  if (Array.isArray(value)) return { unknown: "an array" };
  if (typeof value === "string")
    return { unknown: `the string ${JSON.stringify(value.slice(0, 40))}` };
  if (typeof value !== "object") return { unknown: `a ${typeof value}` };

  const fields = value as Record<string, unknown>;
  const name = TIME_FIELDS.find((each) => each in fields);
  const time = name && fields[name];
  const form = `an object with "${name ?? "hit"}"`;
  if (fields.hit === false) return { verdict: false, form: 'an object with "hit"' };
  if (typeof time === "number") return { time, form, saysHit: fields.hit === true };
  if (fields.hit === true && time == null) return { verdict: true, form };
  if (name && time == null) return { verdict: false, form };
  const has = listed(Object.keys(fields).slice(0, 8)) || "no fields";
  return { unknown: `an object with ${has}, but no number named t, time or toi` };
}

export function answerOf(
  reply: Reply,
  { dt }: Case,
  { fractional }: Pick<Reading, "fractional">,
): Answer {
  if ("crash" in reply) return { hit: false, ...reply };
  const said = plain(reply.value);
  if ("unknown" in said)
    return { hit: false, crash: "throws", detail: `it returned ${said.unknown}` };
  if ("verdict" in said) return { hit: said.verdict };
  const time = fractional ? said.time * dt : said.time;
  return said.saysHit ? { hit: true, time } : answerFromTime(time, dt);
}

/** Works out what the results mean, or else says why they cannot be understood. */
export function readingOf(replies: Reply[], cases: Case[]): Reading | { problem: string } {
  const forms = new Set<string>();
  const times = new Map<number, number>();
  let [noes, atTheEnd, asTime, asShare] = [0, 0, 0, 0];
  for (const [index, reply] of replies.entries()) {
    if ("crash" in reply) continue;
    const said = plain(reply.value);
    if ("unknown" in said) return { problem: `The function returned ${said.unknown}.` };
    forms.add(said.form);
    if ("verdict" in said) {
      if (!said.verdict) noes++;
      continue;
    }
    const { a, b, dt } = cases[index]!;
    if (answerFromTime(said.time, Math.max(dt, 1)).hit) {
      times.set(said.time, (times.get(said.time) ?? 0) + 1);
    } else noes++;
    if (said.time === dt) atTheEnd++;
    const truth = timeOfImpact(a, b, dt);
    if (!truth) continue;
    if (Math.abs(said.time / truth - 1) < SAME_TIME) asTime++;
    if (Math.abs((said.time * dt) / truth - 1) < SAME_TIME) asShare++;
  }

  if (noes === 0 && times.has(1) && [...times.keys()].every((time) => time === 0 || time === 1)) {
    return {
      problem: "The function returned only 0 and 1, which could be times or could be no and yes.",
    };
  }
  const isCommon = (count: number): boolean =>
    count > SENTINEL_SHARE * replies.length && count > SENTINEL_LEAD * noes;
  const sentinel = [...times].find(([, count]) => isCommon(count))?.[0];
  if (sentinel !== undefined || isCommon(atTheEnd)) {
    const value = sentinel ?? "dt";
    return {
      problem: `The function seems to give the time ${value} for a miss, but that is a time within the step.`,
    };
  }
  const fractional = asShare > asTime;
  const result = listed([...forms].sort()) || "nothing";
  return {
    result: fractional ? `${result}, with times as shares of the step` : result,
    fractional,
  };
}
