// Finds the one test by which a caller tells a hit from a miss, or asks for it.
import { exampleLines } from "../../judge/wording.ts";
import { exampleOf } from "../../shapes/ask.ts";
import { rounded } from "../../text/format.ts";
import { type Sample, asWritten } from "./fields.ts";
import type { Fit } from "./fit.ts";
import { quoted } from "./question.ts";

/** One way in which the code says no. */
interface No {
  kind: "falsy" | "constant" | "never" | "NaN" | "negative" | "late";
  /** In words, as what follows "it gives". */
  name: string;
  /** A test that every answer but this one passes. */
  test: string;
  sample: Sample;
}

/** So large a time means "never". */
const NEVER = 1e30;
/** A time that is not whole is a code if this many misses get it. */
const FEWEST_REPEATS = 5;

/** The first `easy` samples are easy cases. Throws a question if the code says no in two ways. */
export function hitTestOf(fit: Fit, easy: number, takesStep: boolean): string {
  const { verdict, time } = fit.found;
  if (verdict && verdict !== "result")
    return fit.samples.some(({ fields }) => fields.get("result") === true)
      ? `result === true || ${verdict}`
      : verdict;
  if (!time) return "result";

  const noes = noesOf(fit, time, easy);
  const kinds = noes
    .map(({ kind }) => kind)
    .sort()
    .join();
  const late = noes.find(({ kind }) => kind === "late");
  const others = noes.filter((no) => no !== late);
  // An event-driven game waits for the soonest time, and can only compare it with its step.
  if (!takesStep && /^(late,)?never$/.test(kinds))
    return fit.samples[0]!.dt === Infinity ? `${time} < ${others[0]!.name}` : withinStep(fit, time);
  if (noes.length === 0) return time === "result" && !verdict ? "result != null" : "result";
  if (noes.length === 1) return noes[0]!.test;
  // Code that takes the step has no reason to give a time beyond it.
  if (takesStep && late && others.length === 1) return others[0]!.test;
  throw new TypeError(question(noes, time));
}

function withinStep({ extraction }: Fit, time: string): string {
  return `${time} <= ${extraction.fractional ? 1 : "dt"}`;
}

/** Those of the easy misses, and a falsy result on any case, since no slip in the sums gives that. */
function noesOf(fit: Fit, time: string, easy: number): No[] {
  const said = fit.samples.filter((_, at) => !fit.answers[at]!.hit);
  const isVoid = time !== "result" && fit.samples.every(({ fields }) => !fields.get("result"));
  const isFalsy = ({ fields }: Sample): boolean =>
    !isVoid && !fields.get("result") && typeof fields.get("result") !== "number";
  const falsy = said.filter(isFalsy);
  const misses = fit.samples
    .slice(0, easy)
    .filter((sample) => sample.truth === null && said.includes(sample) && !isFalsy(sample));
  const byName = new Map<string, No>();
  for (const sample of misses.toReversed()) {
    const no = noOf(sample, misses, fit, time);
    byName.set(no.name, no);
  }
  const order = ["constant", "never", "NaN", "negative", "late"];
  const rest = [...byName.values()].sort((p, q) => order.indexOf(p.kind) - order.indexOf(q.kind));
  return falsy.length > 0 ? [falsyNo(falsy, time), ...rest] : rest;
}

function falsyNo(samples: Sample[], time: string): No {
  const values = [...new Set(samples.map(({ fields }) => String(fields.get("result"))))].sort();
  // A bare time of 0 is falsy too, and is a hit.
  const test =
    time !== "result"
      ? "result"
      : values.length === 1
        ? `result !== ${values[0]}`
        : values.includes("false")
          ? "result || result === 0"
          : "result != null";
  return { kind: "falsy", name: values.join(" or "), test, sample: samples[0]! };
}

function noOf(sample: Sample, misses: Sample[], fit: Fit, time: string): No {
  // A function that gives objects may give a plain number on the side.
  const path =
    typeof sample.fields.get("result") === "number" && time.startsWith("result") ? "result" : time;
  const value = sample.fields.get(path);
  const no = (kind: No["kind"], name: string, test: string): No => ({ kind, name, test, sample });
  if (typeof value !== "number") return no("constant", `no ${asWritten(path)}`, `${path} != null`);
  if (Number.isNaN(value)) return no("NaN", "NaN", `!Number.isNaN(${path})`);
  if (value >= NEVER) return no("never", String(value), `${path} !== ${value}`);
  const isEnd = (each: Sample): boolean => each.fields.get(path) === each.dt;
  if (
    isEnd(sample) &&
    !fit.extraction.fractional &&
    misses.some((each) => each.dt !== 1 && isEnd(each))
  )
    return no("constant", "the end of the step", `${path} !== dt`);
  const repeats = misses.filter(({ fields }) => fields.get(path) === value).length;
  if (Number.isInteger(value) || repeats >= FEWEST_REPEATS)
    return no("constant", String(value), `${path} !== ${value}`);
  return value < 0
    ? no("negative", "a negative time", `${path} >= 0`)
    : no("late", "a time past the step", withinStep(fit, path));
}

function question(noes: No[], time: string): string {
  const shown = noes.flatMap(({ kind, name, sample }) => {
    const value =
      kind === "late" || kind === "negative"
        ? `, ${rounded(Number(sample.fields.get(time)))},`
        : "";
    return [
      `It gives ${name}${value} for`,
      ...exampleLines(exampleOf(sample.pair)).map((line) => `  ${line}`),
    ];
  });
  const tests = noes.map(({ test }) => (test.includes("||") ? `(${test})` : test));
  const flag = (test: string): string => `--hit ${quoted(asWritten(test))}`;
  const isLate = noes.some(({ kind }) => kind === "late");
  return [
    "It says no in more than one way, and only its caller knows which of them count.",
    ...shown.map((line) => `  ${line}`),
    "Give the test that your game applies to the result:",
    `  ${flag(tests.join(" && "))}  if all are misses`,
    `  ${flag(noes[0]!.test)}  if only ${noes[0]!.name} is`,
    ...(isLate ? ["  --step Infinity  if it looks beyond the step on purpose"] : []),
  ].join("\n");
}
