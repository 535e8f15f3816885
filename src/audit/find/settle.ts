// Completes a call: the space and the step that it needs, how to read it, and what is left unjudged.
import { isRobust, marginsOf } from "../../judge/margins.ts";
import { type Settings, planeWithDepth, planesOf } from "../../judge/settings.ts";
import { rounded } from "../../text/format.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { hardCases, ordinaryAmong } from "../generate/hard-cases.ts";
import { asWritten } from "./fields.ts";
import { type Fit, inPlane, tryOn } from "./fit.ts";
import { hitTestOf } from "./hit-test.ts";
import { inputsOf, mixesShapes, servedIn } from "./inputs.ts";
import { askForAbsent, askForUnit, askForValues, doubtfulSteps } from "./made-up.ts";
import { outputsOf } from "./outputs.ts";
import type { Question } from "./question.ts";
import type { Found, Setup } from "./search.ts";
import { spaceOf } from "./space.ts";
import { lastNameOf } from "./targets.ts";
import { watched } from "./unsupplied.ts";

/** Some forms of result show only on rarer cases. */
const HARD_CASES = 600;
/** Whether a value changes any answer is tried on this many cases. */
const PROBES = 200;

/** `first` is how the call did on easy cases. */
export function settle(
  proposed: string,
  first: Fit,
  given: Settings,
  setup: Setup,
): Found | Question {
  const isOurs = setup.expression === undefined;
  const space = spaceOf(proposed, first, given, setup);
  const pair = { ...first.samples[0]!.pair, plane: planesOf({ ...given, ...space })[0] };
  const inputs = inputsOf(proposed, pair, setup);
  const guessed = isOurs ? inputs : [];
  const notSteps = doubtfulSteps(proposed, guessed, { ...given, ...space }, setup);
  const passesDt = servedIn(proposed).includes("dt");
  const needs = {
    ...space,
    dt: given.dt || (passesDt && given.step === undefined && notSteps.length === 0),
    ...(notSteps.length > 0 && { step: given.step ?? 1 }),
  };
  const settings = { ...given, ...needs };

  const easy = inPlane(pair.plane, easyCases(settings));
  const hard = [...hardCases(HARD_CASES, settings)].slice(0, ordinaryAmong(HARD_CASES));
  const fit = tryOn(proposed, [...easy, ...hard], setup);
  if ("problem" in fit) return { ...fit, guess: proposed };
  if (fit.unit) {
    const problem = `Its time seems to be in another unit, as it is ${rounded(fit.unit, 4)} times ours. Divide it by that.`;
    return { problem, guess: proposed };
  }

  const plain = hard.filter((each) => isRobust(each, marginsOf(each, settings)));
  const probes = [...easy.slice(0, PROBES / 4), ...plain].slice(0, PROBES);
  const numbers = guessed.filter(({ isNumber }) => isNumber);
  const madeUp = [
    ...notSteps,
    ...numbers.filter(({ name }) => !(!planeWithDepth(settings) && /^v?z|z\d?$/i.test(name))),
  ];
  const watch = watched(proposed, pair, setup);
  const question =
    askForValues(proposed, madeUp, probes, setup) ??
    askForAbsent(watch, probes, mixesShapes(guessed)) ??
    (first.errors > 0 ? askForUnit(proposed, guessed, easy, setup) : undefined);
  if (question) return question;

  const { unread, others, ...touch } = outputsOf(inputs, fit, easy.length, settings);
  const held = inputs.filter(({ uses }) => uses.length === 0);
  const names = [...held, ...notSteps].map(({ name }) => name);
  if (space.flat) names.push(space.floor ? "y" : "z");
  const notJudged = [...new Set([...names, ...Array.from(watch.absent, lastNameOf), ...unread])];
  const takesStep = passesDt && notSteps.length === 0;
  const hit = setup.hit ?? hitTestOf(fit, easy.length, takesStep);
  const isEverNothing = fit.samples.some(({ fields }) => fields.get("result") == null);
  const call = {
    expression: proposed,
    hit,
    ...fit.extraction,
    ...touch,
    passesDt: takesStep,
    spheres: space.spheres,
    ...(notJudged.length > 0 && { notJudged }),
  };
  const isTimed = fit.samples.some(
    ({ truth }, at) => truth && fit.answers[at]!.hit && fit.answers[at]!.time !== undefined,
  );
  const gives = (["time", "normal", "point"] as const).filter((part) =>
    part === "time" ? isTimed : touch[part],
  );
  const test = setup.hit ?? (isEverNothing && /result\?/.test(hit) ? hit : asWritten(hit));
  return { call, test, found: fit.found, gives, others, settings: needs };
}
