// Tries a call on cases whose truth is known.
import { areAlike } from "../../judge/answer.ts";
import { type Scope, compile } from "../../judge/call.ts";
import type { Guard } from "../../process/guard.ts";
import {
  depthOn,
  exampleOf,
  kindOfCase,
  reachOf,
  touchesWithin,
  truthOf,
} from "../../shapes/ask.ts";
import { BALLS } from "../../shapes/ball/ball.ts";
import type { Case, Example, PairExample, Plane } from "../../shapes/case.ts";
import { FLOOR, XY_PLANE } from "../../shapes/sphere/plane.ts";
import { messageOf } from "../../text/format.ts";
import { type Sample, fieldsOf } from "./fields.ts";
import type { SourceOf } from "./targets.ts";
import { type Misfit, type Understood, understand } from "./understand.ts";

export interface TrialSetup {
  scope: Scope;
  sourceOf: SourceOf;
  guard: Guard;
  /** The user's own test for a hit. */
  hit?: string;
  /** Told of each pair first, so that one which ends the process can be found. */
  announce?(this: void, pair: Case): void;
}

export interface Fit extends Understood {
  /** The share of wrong verdicts, crashes included. */
  errors: number;
  /** A letter for each verdict: two calls with the same are, as far as is known, the same call. */
  verdicts: string;
  /** How many hits have the right time. */
  rightTimes: number;
  /** Its only errors are to say yes to every contact that comes after the step. */
  looksAhead: boolean;
  /** Where the cases lay, if it was given z. */
  plane?: Plane;
  samples: Sample[];
}

export type { Misfit };

/** Flat, unless the call does otherwise when it is given a z of 0, or works in x and z alone. */
export function fitOf(expression: string, cases: Case[], setup: TrialSetup): Fit | Misfit {
  const flat = tryOn(expression, cases, setup);
  if (("errors" in flat && flat.errors === 0) || (cases[0] && kindOfCase(cases[0]) !== BALLS))
    return flat;
  const upright = tryOn(expression, inPlane(XY_PLANE, cases), setup);
  if ("problem" in upright || ("errors" in flat && flat.verdicts === upright.verdicts)) return flat;
  // Code for spheres with a slip in y is right on the floor too, but y still changes its answers.
  if (upright.errors === 0 || !ignores("y", expression, inPlane(FLOOR, cases), setup))
    return upright;
  const level = tryOn(expression, inPlane(FLOOR, cases), setup);
  return "errors" in level && level.errors < upright.errors ? level : upright;
}

/** Whether the verdicts stay as they are when the balls lie far apart along an axis, or fly apart along it. */
export function ignores(
  axis: "y" | "z",
  expression: string,
  cases: Case[],
  setup: TrialSetup,
): boolean {
  const apartIn =
    (field: string) =>
    (pair: Case): Example => {
      const { a, b, dt } = exampleOf(pair) as PairExample;
      const far = (100 * reachOf(pair)) / Math.min(1, dt);
      return { a: { ...a, [field]: far }, b: { ...b, [field]: -2 * far }, dt };
    };
  const fits = [exampleOf, apartIn(axis), apartIn(`v${axis}`)].map((lift) =>
    tryOn(expression, cases, setup, lift),
  );
  return (
    fits.every((fit) => "errors" in fit) && new Set(fits.map(({ verdicts }) => verdicts)).size === 1
  );
}

/** Every verdict is right, and so is every time: as it stands, or in the same smaller unit as the step. */
export function isPerfect({ errors, rightTimes, answers, unit = 1 }: Fit): boolean {
  return (
    errors === 0 &&
    unit >= 1 &&
    rightTimes === answers.filter(({ hit, time }) => hit && time).length
  );
}

export function inPlane(plane: Plane | undefined, cases: Case[]): Case[] {
  return cases.map((pair) => ({ ...pair, plane }));
}

export function tryOn(
  expression: string,
  cases: Case[],
  setup: TrialSetup,
  lift: (pair: Case) => Example = exampleOf,
): Fit | Misfit {
  let run: (pair: Example) => [unknown, unknown, unknown];
  try {
    run = compile(expression, setup.scope, `[result, out, (${setup.hit}\n)]`);
  } catch (error) {
    return { problem: `The call is no JavaScript expression: ${messageOf(error)}.` };
  }
  const replies = setup.guard.map(cases, (pair) => {
    setup.announce?.(pair);
    const [result, out, passes] = run(lift(pair));
    const sample = { pair, fields: fieldsOf(result, out), truth: truthOf(pair), dt: pair.dt };
    return setup.hit === undefined ? sample : { ...sample, passes: Boolean(passes) };
  });
  const samples = replies.filter((reply) => "fields" in reply);
  if (samples.length === 0) {
    const crash = replies.find((reply) => "crash" in reply);
    return { problem: `Every call failed: ${crash?.detail ?? "it did not return"}.` };
  }
  const understood = understand(samples);
  if ("problem" in understood) return understood;
  const hits = understood.answers.map(({ hit }) => hit);
  const behind = casesBehind(samples, hits);
  const right = samples.filter(
    (sample, at) => !behind.has(sample) && hits[at] === (sample.truth !== null),
  );
  const errors = 1 - right.length / (cases.length - behind.size);
  const isTimely = ({ truth, dt }: Sample, at: number): boolean =>
    !!truth &&
    !!understood.answers[at]!.time &&
    areAlike(understood.answers[at]!, { hit: true, time: truth }, dt);
  const meets = ({ pair }: Sample): boolean => touchesWithin(pair, Infinity);
  return {
    ...understood,
    errors,
    rightTimes: samples.filter(isTimely).length,
    looksAhead: errors > 0 && samples.every((sample, at) => hits[at] === meets(sample)),
    verdicts: hits.map((hit) => (hit ? "y" : "n")).join(""),
    plane: cases[0]!.plane,
    samples,
  };
}

/** The cases on the side from which a one-sided wall always says no. They tell nothing about the call. */
function casesBehind(samples: Sample[], hits: boolean[]): Set<Sample> {
  const sides = (["left", "right"] as const).map(
    (side) => new Set(samples.filter(({ pair }) => depthOn(pair, side) > 0)),
  );
  const quiet = sides.filter((side) => !samples.some((each, at) => hits[at] && side.has(each)));
  return quiet.length === 1 ? quiet[0]! : new Set();
}
