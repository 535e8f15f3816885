// Works out where in a function's result, or in its out-parameter, the verdict and the time are.
import { listed } from "../../text/format.ts";
import type { Answer } from "../../judge/answer.ts";
import { type Extraction, read } from "../../judge/call.ts";
import { DEPTH, type Sample, asWritten, pathsIn } from "./fields.ts";
import { isPlaceOnWall, isShare, timeAmong, unitOf } from "./time-field.ts";

export interface Understood {
  extraction: Extraction;
  /** Where it found a verdict and a time. */
  found: { verdict?: string; time?: string };
  /** What each sample then means. */
  answers: Answer[];
  /** What its times seem to be multiplied by, if that is too much for a slip. */
  unit?: number;
}

export interface Misfit {
  problem: string;
  givesNothing?: boolean;
}

const VERDICT = /^result$|hit|colli|intersect|touch|contact|impact|found/i;
/** A field that holds the touch itself. */
const TOUCH = /^result\?\.(hit|collision|contact|intersection|impact)$/i;
/** A time that is the answer to this share of the misses is a code for "no". */
const SENTINEL_SHARE = 0.5;

export function understand(samples: Sample[]): Understood | Misfit {
  const results = samples.map(({ fields }) => fields.get("result"));
  const strange = results.find((each) => typeof each === "string" || each instanceof Promise);
  if (strange instanceof Promise)
    return { problem: "It returns a promise, not an answer at once." };
  const isTested = samples[0]!.passes !== undefined;
  if (strange !== undefined && !isTested)
    return { problem: `It returns the text ${JSON.stringify(strange.slice(0, 40))}.` };

  // Only the component of a vector may lie deeper.
  const shallow = pathsIn(samples).filter((path) => path.split("?.").length <= DEPTH);
  const paths = shallow.filter((path) => !isInVaryingList(path, samples));
  const holding = (type: string): string[] =>
    paths.filter((path) => samples.some(({ fields }) => typeof fields.get(path) === type));
  const flags = [
    ...holding("number").filter((path) => VERDICT.test(path) && isFlag(path, samples)),
    ...paths.filter(
      (path) =>
        TOUCH.test(path) && isObjectOrNothing(samples.map(({ fields }) => fields.get(path))),
    ),
  ];
  const verdict = verdictAmong(holding("boolean"), flags, results);
  const time = timeAmong(
    holding("number").filter((path) => !flags.includes(path) && !isPlaceOnWall(path, samples)),
    samples,
  );
  const byPresence =
    !verdict && !time && results.some(isNothing) && results.some((each) => each !== undefined);
  if (!verdict && !time && !isTested && paths.length < shallow.length)
    return {
      problem: "It gives a list whose length varies, and only you know which item is the time.",
    };
  if (!verdict && !time && !byPresence && !isTested) {
    const has = listed(
      paths
        .filter((path) => path.includes("."))
        .slice(0, 8)
        .map(asWritten),
    );
    return {
      problem: `It gives ${has || "nothing"}, where a verdict or a time was expected.`,
      givesNothing: true,
    };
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
  // Where the code has a plain way to say no, or gives nothing but 0, its 0 is a false overlap.
  const saysNo = time === "result" ? times.includes(-1) : results.some((each) => each === null);
  const isFalseOverlap = saysNo || times.every((each) => each === 0);
  if (meansMiss(() => 0) && !isFalseOverlap && !isTested)
    return {
      problem: `It seems to give the time 0 for a miss. If so, say --hit '${asWritten(time!)} > 0'.`,
    };
  const extraction = {
    // A function that gives objects may still give a plain true or false on the side.
    verdict: isCast
      ? `${where} == null ? null : Boolean(${where})`
      : where === "result"
        ? where
        : `${where} ?? result`,
    time: time === undefined ? "undefined" : time === "result" ? time : `${time} ?? result`,
    fractional,
    endIsMiss: meansMiss((dt) => (fractional ? 1 : dt)),
  };
  const answers = samples.map(({ fields, dt, passes }, at) => {
    const said = isCast ? Boolean(fields.get(where)) : (fields.get(where) ?? results[at]);
    const given = time && (times[at] ?? results[at]);
    const inOurUnit = unit && typeof given === "number" ? given / unit : given;
    // While the call is sought, a time outside the step is a no, whatever the test says.
    const byTest = passes && typeof given === "number" ? undefined : passes;
    return read(isTested ? byTest : said, inOurUnit, extraction, dt);
  });
  return { extraction, found: { verdict: byPresence ? where : verdict, time }, answers, unit };
}

/** Whether the path leads through an item that its list does not always have, where nothing else has said no. */
function isInVaryingList(path: string, samples: Sample[]): boolean {
  return [...path.matchAll(/\?\.\[\d+]/g)].some(({ 0: step, index }) => {
    const list = path.slice(0, index);
    return samples.some(
      ({ fields }) =>
        fields.get("result") !== false &&
        Array.isArray(fields.get(list)) &&
        !fields.has(list + step),
    );
  });
}

/** C's way of saying no and yes, or a count of roots. */
function isFlag(path: string, samples: Sample[]): boolean {
  const values = new Set(samples.map(({ fields }) => fields.get(path)));
  return values.size > 1 && [...values].every((value) => value === 0 || value === 1 || value === 2);
}

function isNothing(value: unknown): boolean {
  return value === null || value === undefined;
}

/** Some of each, and no other. */
function isObjectOrNothing(values: unknown[]): boolean {
  const things = values.filter((value) => !isNothing(value));
  return (
    things.length > 0 &&
    things.length < values.length &&
    things.every((thing) => typeof thing === "object")
  );
}

function verdictAmong(booleans: string[], flags: string[], results: unknown[]): string | undefined {
  const all = [...booleans, ...flags];
  const named = all.filter((path) => VERDICT.test(path));
  const plain =
    named.find((path) => /^result\?\.hit$/.test(path)) ?? named.find((path) => path === "result");
  if (plain) return plain;
  // Where null means no, a boolean in the object says something else about the hit.
  if (results.some((each) => each === null)) return undefined;
  return named[0] ?? (all.length === 1 && !isObjectOrNothing(results) ? all[0] : undefined);
}
