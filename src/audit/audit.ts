import type { Case } from "./case.ts";
import { describeCauses } from "./explain/causes.ts";
import { type Diagnosis, diagnose } from "./explain/diagnose.ts";
import { type AuditReport, type Fault, Tally, findingOf } from "./report/report.ts";
import { hardCases } from "./generate/hard-cases.ts";
import { regionAround } from "./explain/region.ts";
import { type AuditOptions, settingsOf } from "./settings.ts";
import type { UserFunction } from "./ask/shapes.ts";
import { shrink } from "./explain/shrink.ts";
import { Subject } from "./ask/subject.ts";
import { describeWhere } from "./explain/where.ts";

const CASES = 40_000;

/** Searches for pairs that a detector gets wrong, and says why. The same options give the same report. */
export function audit(detector: UserFunction, options: AuditOptions = {}): AuditReport {
  return investigate(detector, options, { withRegions: false });
}

export interface Extras {
  /** Maps the surroundings of each example. */
  withRegions: boolean;
  beforeCall?(this: void, pair: Case): void;
}

export function investigate(
  detector: UserFunction,
  options: AuditOptions,
  extras: Extras,
): AuditReport {
  if (typeof detector !== "function") {
    throw new TypeError(`audit needs a function of two balls, but got ${typeof detector}.`);
  }
  const settings = settingsOf(options);
  const pairs = [...hardCases(CASES, settings)];
  let subject = new Subject(detector, pairs, settings, extras);
  if (subject.seemsToTakeStep()) {
    const withStep = new Subject(detector, pairs, settings, { ...extras, takesStep: true });
    // A third argument of another meaning would only trade one fault for another.
    if (withStep.faulty.length < subject.faulty.length / 2) subject = withStep;
  }
  const tally = new Tally();
  for (const trial of subject.trials) tally.add(trial);
  const faults = diagnose(subject).map((each) => faultOf(each, subject, extras));
  const cases = subject.trials.length;
  return {
    readAs: subject.readAs,
    call: subject.call,
    cases,
    settings,
    ...tally.findings(settings),
    faults,
  };
}

function faultOf(diagnosis: Diagnosis, subject: Subject, { withRegions }: Extras): Fault {
  const { trials, causes } = diagnosis;
  const example = shrink(diagnosis, subject);
  const passing = subject.trials.filter(({ ruling }) => ruling.group === "right");
  return {
    ...findingOf(example, trials.length),
    ...describeCauses(causes),
    where: describeWhere(
      trials.map(({ pair }) => pair),
      passing.map(({ pair }) => pair),
      subject.settings.margin,
    ),
    ...(withRegions && { region: regionAround(example, subject) }),
  };
}
