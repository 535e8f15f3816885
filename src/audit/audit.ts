// Joins the audit's steps: see docs/architecture.md.
import { markdownOf } from "../document/markdown.ts";
import type { Ask } from "../judge/answer.ts";
import { type Trial, judging } from "../judge/judge.ts";
import { type AuditOptions, OPTION_NAMES } from "../judge/options.ts";
import { type Settings, countOf, planesOf, settingsOf } from "../judge/settings.ts";
import { readingFrom } from "../judge/settle-reading.ts";
import { spread } from "../judge/spread.ts";
import type { PairExample, WallExample } from "../shapes/case.ts";
import { figure } from "../text/format.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { functionSubject } from "./ask/function.ts";
import { checkMotion } from "./ask/motion.ts";
import type { Subject } from "./ask/subject.ts";
import type { Wear } from "./ask/wear.ts";
import { explain } from "./explain/explain.ts";
import { Tally } from "./explain/tally.ts";
import { placingIn } from "./find/placing.ts";
import { easyCases } from "./generate/easy-cases.ts";
import { hardCases, ordinaryAmong } from "./generate/hard-cases.ts";
import { briefBlocks } from "./report/blocks.ts";
import { type AuditReport, reportOf } from "./report/report.ts";

/** This many of the wrong answers, and of all, are asked for a second time. */
const ASKED_AGAIN = 1000;

type Auditable = ((...input: never[]) => unknown) | (new (...input: never[]) => unknown);

/** Searches for pairs that a detector gets wrong, and says why. The same options give the same report. */
export function audit(
  detector: Auditable,
  options: AuditOptions & ({ walls: true } | { ends: false }),
): AuditReport<WallExample>;
export function audit(
  detector: Auditable,
  options: AuditOptions & ({ shapes: string } | { still: true } | { moving: true }),
): AuditReport;
export function audit(detector: Auditable, options?: AuditOptions): AuditReport<PairExample>;
export function audit(detector: Auditable, options: AuditOptions = {}): AuditReport {
  if (typeof detector !== "function") {
    throw new TypeError(`audit needs a function of two shapes, but got ${typeof detector}.`);
  }
  warnOfUnknown("audit has no option", options, OPTION_NAMES);
  const search = {
    scope: { detect: detector },
    among: ["detect"],
    sourceOf: String,
    expression: options.call,
    hit: options.hit,
  };
  const [settings, count] = [settingsOf(options), countOf(options)];
  const report = investigate({ ...functionSubject(search, settings), skipsMaps: true }, count);
  // Not enumerable, so that the report is just what --json prints.
  return Object.defineProperty(report, "toMarkdown", {
    value: () => markdownOf(briefBlocks(report)),
  });
}

type Askable = Subject & { ask: Ask };

export function investigate(subject: Askable, count: number): AuditReport {
  return examine(withReading(subject), count);
}

/** Settles what the code means, by easy cases. Nothing later changes that. */
export function withReading(subject: Askable): Askable {
  const { ask, settings, calling } = subject;
  const easy = easyCases(settings).map((pair) => ({ ...pair, plane: planesOf(settings)[0] }));
  checkMotion(easy, ask, settings);
  const reading = readingFrom(
    ask(easy).map((answer, at) => ({ pair: easy[at]!, answer })),
    settings,
  );
  if (calling) {
    // Finding the call has shown what its rarer hits give, too.
    reading.gives = [...new Set([...reading.gives, ...calling.gives])];
    reading.hit = calling.test;
    reading.call = calling.call.expression;
    const placed = placingIn(reading.call, settings);
    if (placed) reading.placed = placed;
    if (reading.gives.includes("time")) reading.time = calling.call.fractional ? "share" : "speeds";
  }
  return { ...subject, settings: { ...settings, reading } };
}

/** Asks the hard cases, and holds each answer to the subject's reading. */
export function examine(subject: Askable, count: number): AuditReport {
  const { ask, settings } = subject;
  const trials = judging(ask, settings)([...hardCases(count, settings)]);
  const report = conclude(new Tally(settings, trials), subject);
  if (report.faults.length === 0 && trials.length < ordinaryAmong(count)) {
    const { detail } = trials.at(-1)?.answer ?? {};
    throw new Error(
      `It kept failing on ties just outside the ranges, so only ${figure(trials.length)} cases were tried: ${detail}`,
    );
  }
  return report;
}

/** The report on a function of which one trial is all that is known. */
export function concludeFrom(trial: Trial, settings: Settings): AuditReport {
  return conclude(new Tally(settings, [trial]), { kind: "function", settings });
}

/** The report on a function that stops working, so that its answers prove nothing. */
export function concludeWornOut(wear: Wear, settings: Settings): AuditReport {
  const report = conclude(new Tally(settings), { kind: "function", settings });
  return { ...report, readAs: `It is called as ${wear.expression}.`, wear };
}

/** The steps that follow the judging, for a function, a program and a log alike. */
export function conclude(tally: Tally, subject: Subject): AuditReport {
  const { ask, settings } = subject;
  const wrong = tally.failures("fault").flatMap(({ trials }) => trials);
  // In another order, so that code which keeps state meets each pair in another state.
  const again = [wrong, tally.sample()]
    .flatMap((trials) => spread(trials, ASKED_AGAIN))
    .filter(({ answer }) => !answer.crash)
    .map(({ pair }) => pair)
    .reverse();
  const repeats = ask && wrong.length > 0 ? judging(ask, settings)(again) : [];
  return reportOf(tally, explain(tally, repeats, subject), subject);
}
