// A value that we made up must never decide the verdict. These tests show whether one would.
import { areAlike } from "../../judge/answer.ts";
import type { Case } from "../../shapes/case.ts";
import { type Settings, planesOf } from "../../judge/settings.ts";
import { listed } from "../../text/format.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { blank } from "./expression.ts";
import { type Fit, type Misfit, inPlane, isPerfect, tryOn } from "./fit.ts";
import { type Input, replaced } from "./inputs.ts";
import type { Question } from "./question.ts";
import { OTHER_UNIT } from "./time-field.ts";
import type { Setup } from "./search.ts";
import { lastNameOf } from "./targets.ts";
import type { Watched } from "./unsupplied.ts";

/** An argument of such a name is the step, even if the code ignores it. `t` or `time` may be a clock. */
const STEP_NAME =
  /^[_f]?(dt(ms|sec\w*|s)?|delta_?(t|time|ms|sec\w*)|time_?(step|delta)|(frame|elapsed)_?time|horizon|lookahead|duration|t_?max|max_?t(ime)?)$/i;
/** These may also be a tolerance or a stride, but not if the code ignores them. */
const LIKELY_STEP_NAME = /^_?(delta|step)$/;
/** A smaller change in the share of wrong verdicts may be chance. */
const CLEAR_GAIN = 0.04;
/** None is 0, since a flag such as `alive` must stay true. */
const OTHER_VALUES = [0.37, 7.3, 4099];
/** Easy cases allow a step to be out by a factor of about 2, so a search by this factor misses no unit. */
const UNIT_SEARCH = { factor: 1.5, powers: 24, cases: 48 };

/** The inputs that got `dt` as a guess, and are neither named as a step nor seen to act as one. */
export function doubtfulSteps(
  expression: string,
  inputs: Input[],
  settings: Settings,
  setup: Setup,
): Input[] {
  const guessed = stepsAmong(inputs).filter(({ name }) => !STEP_NAME.test(name));
  if (guessed.length === 0 || settings.dt) return [];
  const cases = inPlane(planesOf(settings)[0], easyCases({ ...settings, dt: true }));
  const held = replaced(expression, guessed, ({ text }) =>
    text.replace("dt", String(settings.step ?? 1)),
  );
  const [ifVaried, ifHeld] = [expression, held].map((each) => tryOn(each, cases, setup));
  if ("errors" in ifVaried! && "errors" in ifHeld! && ifHeld.errors > ifVaried.errors + CLEAR_GAIN)
    return [];
  return guessed.filter(
    (input) =>
      !LIKELY_STEP_NAME.test(input.name) || askForValues(expression, [input], cases, setup),
  );
}

function stepsAmong(inputs: Input[]): Input[] {
  return inputs.filter(({ isLeaf, uses }) => isLeaf && uses.join() === "dt");
}

/** Asks for the made-up inputs that change an answer. */
export function askForValues(
  expression: string,
  madeUp: Input[],
  cases: Case[],
  setup: Setup,
): Question | undefined {
  const usual = madeUp.length > 0 ? tryOn(expression, cases, setup) : undefined;
  const deciding = madeUp.filter((input) =>
    OTHER_VALUES.some((value) =>
      differ(
        usual!,
        tryOn(
          replaced(expression, [input], () => String(value)),
          cases,
          setup,
        ),
      ),
    ),
  );
  if (deciding.length === 0) return undefined;
  const names = listed([...new Set(deciding.map(({ name }) => name))]);
  return {
    problem: `Its answers depend on ${names}, and only you know what to give for that.`,
    guess: replaced(expression, deciding, ({ name }) => blank(name)),
  };
}

/** Asks for the absent fields and arguments that the code computes with, and has no default for. */
export function askForAbsent(
  { expression, setup, absent, supplied }: Watched,
  cases: Case[],
  isPartial: boolean,
): Question | undefined {
  const usual = tryOn(expression, cases, setup);
  const fitWith = (path: string, value: number): Fit | Misfit => {
    supplied.clear();
    supplied.set(lastNameOf(path), value);
    return tryOn(expression, cases, setup);
  };
  const errorsOf = (fit: Fit | Misfit): number => ("errors" in fit ? fit.errors : 1);
  const deciding = [...absent].filter((path) => {
    // Code with a default tells undefined from NaN, or else answers as it would for 0 or 1.
    if (differ(usual, fitWith(path, NaN))) return false;
    // Without its sizes, a box acts as a point, which a ball of the summed radius may hit just as it should.
    if (isPartial && OTHER_VALUES.some((value) => differ(usual, fitWith(path, value)))) return true;
    if ([0, 1].every((value) => differ(usual, fitWith(path, value)))) return true;
    return OTHER_VALUES.some(
      (value) => errorsOf(fitWith(path, value)) < errorsOf(usual) - CLEAR_GAIN,
    );
  });
  if (deciding.length === 0) return undefined;
  return { problem: `Its answers depend on ${listed(deciding)}, which the call does not supply.` };
}

/** Asks for the unit of the step, if a much longer or shorter one makes every easy case right. */
export function askForUnit(
  expression: string,
  inputs: Input[],
  easy: Case[],
  setup: Setup,
): Question | undefined {
  const steps = stepsAmong(inputs);
  if (steps.length === 0) return undefined;
  const { factor, powers, cases } = UNIT_SEARCH;
  const fitWith = (unit: number, on: Case[]): Fit | Misfit =>
    tryOn(
      replaced(expression, steps, () => `${unit} * dt`),
      on,
      setup,
    );
  const usual = tryOn(expression, easy, setup);
  if ("problem" in usual || usual.errors === 0) return undefined;
  const [best] = Array.from({ length: 2 * powers + 1 }, (_, at) => factor ** (at - powers))
    .map((unit) => ({ unit, fit: fitWith(unit, easy.slice(0, cases)) }))
    .flatMap(({ unit, fit }) => ("errors" in fit ? { unit, errors: fit.errors } : []))
    .sort((first, second) => first.errors - second.errors);
  const fit = best && Math.max(best.unit, 1 / best.unit) > OTHER_UNIT && fitWith(best.unit, easy);
  if (!fit || "problem" in fit || !isPerfect(fit)) return undefined;
  return {
    problem: `Its ${steps[0]!.name} seems to be in another unit of time than its speeds: roughly ${Number(best.unit.toPrecision(1))} * dt fits.`,
    guess: replaced(expression, steps, () => `${blank("factor")} * dt`),
  };
}

function differ(first: Fit | Misfit, second: Fit | Misfit): boolean {
  if ("problem" in first || "problem" in second) return "problem" in first !== "problem" in second;
  return (
    first.verdicts !== second.verdicts ||
    first.answers.some(
      (answer, at) => !areAlike(answer, second.answers[at]!, first.samples[at]!.dt),
    )
  );
}
