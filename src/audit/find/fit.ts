// Tries a call on cases whose truth is known.
import { type Scope, compile } from "../../judge/call.ts";
import type { Case, Example, Plane } from "../../judge/case.ts";
import { exampleOf, obstacleOf, truthOf } from "../../judge/obstacle.ts";
import { FLOOR, XY_PLANE } from "../../judge/space.ts";
import type { Guard } from "../../process/guard.ts";
import { messageOf } from "../../text/format.ts";
import { type Sample, fieldsOf } from "./fields.ts";
import { type Understood, understand } from "./reading.ts";
import type { SourceOf } from "./targets.ts";

export interface TrialSetup {
  scope: Scope;
  sourceOf: SourceOf;
  guard: Guard;
  /** Told of each pair first, so that one which ends the process can be found. */
  announce?(this: void, pair: Case): void;
}

export interface Fit extends Understood {
  /** The share of wrong verdicts, crashes included. */
  errors: number;
  /** A letter for each verdict: two calls with the same are, as far as is known, the same call. */
  verdicts: string;
  /** Where the cases lay, if it was given z. */
  plane?: Plane;
  samples: Sample[];
}

export type Misfit = { problem: string };

/** Flat, unless the call does otherwise when it is given a z of 0, or works in x and z alone. */
export function fitOf(expression: string, cases: Case[], setup: TrialSetup): Fit | Misfit {
  const flat = tryOn(expression, cases, setup);
  if (("errors" in flat && flat.errors === 0) || cases[0]?.tip) return flat;
  const upright = tryOn(expression, inPlane(XY_PLANE, cases), setup);
  if ("problem" in upright || ("errors" in flat && flat.verdicts === upright.verdicts)) return flat;
  if (upright.errors === 0 || /sphere/i.test(expression)) return upright;
  const [level, raised] = [exampleOf, raisedAndRising].map((lift) =>
    tryOn(expression, inPlane(FLOOR, cases), setup, lift),
  );
  // Code for spheres with a slip in y is right on the floor too, but y still changes its answers.
  const ignoresY = "errors" in level! && "errors" in raised! && level.verdicts === raised.verdicts;
  return ignoresY && level.errors < upright.errors ? level : upright;
}

function raisedAndRising(pair: Case): Example {
  const { a, b, dt } = exampleOf(pair);
  const far = 100 * (pair.a.r + pair.b.r);
  return { a: { ...a, y: far, vy: far / dt }, b: { ...b!, y: -far, vy: -far / dt }, dt };
}

/** Whether motion along z changes its verdicts. In a flat game, a z is only the order of drawing. */
export function heedsDepth(
  expression: string,
  cases: Case[],
  fit: Fit,
  setup: TrialSetup,
): boolean {
  const rising = (pair: Case): Example => {
    const example = exampleOf(pair);
    return { ...example, a: { ...example.a, vz: (100 * (pair.a.r + pair.b.r)) / pair.dt } };
  };
  // Code that only runs through a vector, however long, has not asked for z.
  const byName = `[a, b].flatMap((each) => [each.pos, each.vel, each.end]).forEach((each) => Object.defineProperty(each, "length", { value: 2 })), ${expression}`;
  const [level, risen] = [exampleOf, rising].map((lift) =>
    tryOn(byName, inPlane(XY_PLANE, cases), setup, lift),
  );
  return (
    fit.plane !== undefined ||
    ("errors" in level! &&
      "errors" in risen! &&
      level.verdicts === fit.verdicts &&
      risen.verdicts !== fit.verdicts)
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
  let run: (pair: Example) => [unknown, unknown];
  try {
    run = compile(expression, setup.scope, "[result, out]");
  } catch (error) {
    return { problem: `The call is no JavaScript expression: ${messageOf(error)}.` };
  }
  const replies = setup.guard.map(cases, (pair) => {
    setup.announce?.(pair);
    return { pair, fields: fieldsOf(...run(lift(pair))), truth: truthOf(pair), dt: pair.dt };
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
  return {
    ...understood,
    errors: 1 - right.length / (cases.length - behind.size),
    verdicts: hits.map((hit) => (hit ? "y" : "n")).join(""),
    plane: cases[0]!.plane,
    samples,
  };
}

/** The cases on the side from which a one-sided wall always says no. They tell nothing about the call. */
function casesBehind(samples: Sample[], hits: boolean[]): Set<Sample> {
  const sides = (["left", "right"] as const).map(
    (side) => new Set(samples.filter(({ pair }) => obstacleOf(pair).depthOn(pair, side) > 0)),
  );
  const quiet = sides.filter((side) => !samples.some((each, at) => hits[at] && side.has(each)));
  return quiet.length === 1 ? quiet[0]! : new Set();
}
