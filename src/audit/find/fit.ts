// Tries a call on cases whose truth is known.
import { type Scope, compile } from "../../judge/call.ts";
import type { Case, Example } from "../../judge/case.ts";
import { exampleOf, truthOf } from "../../judge/obstacle.ts";
import { XY_PLANE } from "../../judge/space.ts";
import type { Guard } from "../../process/guard.ts";
import { messageOf } from "../../text/format.ts";
import { type Understood, fieldsOf, understand } from "./reading.ts";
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
  /** Whether it was given z. */
  spheres: boolean;
}

export type Misfit = { problem: string };

/** Flat, unless the call does otherwise when it is given a z of 0. */
export function fitOf(expression: string, cases: Case[], setup: TrialSetup): Fit | Misfit {
  const flat = tryOn(expression, cases, setup);
  if ("errors" in flat && flat.errors === 0) return flat;
  const inSpace = tryOn(expression, inXyPlane(cases), setup);
  return "errors" in inSpace && !("errors" in flat && flat.verdicts === inSpace.verdicts)
    ? inSpace
    : flat;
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
    tryOn(byName, inXyPlane(cases), setup, lift),
  );
  return (
    fit.spheres ||
    ("errors" in level! &&
      "errors" in risen! &&
      level.verdicts === fit.verdicts &&
      risen.verdicts !== fit.verdicts)
  );
}

function inXyPlane(cases: Case[]): Case[] {
  return cases.map((pair) => ({ ...pair, plane: XY_PLANE }));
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
    return { fields: fieldsOf(...run(lift(pair))), truth: truthOf(pair), dt: pair.dt };
  });
  const samples = replies.filter((reply) => "fields" in reply);
  if (samples.length === 0) {
    const crash = replies.find((reply) => "crash" in reply);
    return { problem: `Every call failed: ${crash?.detail ?? "it did not return"}.` };
  }
  const understood = understand(samples);
  if ("problem" in understood) return understood;
  const right = understood.answers.filter(({ hit }, at) => hit === (samples[at]!.truth !== null));
  return {
    ...understood,
    errors: 1 - right.length / cases.length,
    verdicts: understood.answers.map(({ hit }) => (hit ? "y" : "n")).join(""),
    spheres: cases[0]!.plane !== undefined,
  };
}
