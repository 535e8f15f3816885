// Finds the call for a file, or says why it cannot. A wrong guess must become neither fault nor pass.
import { treeOf } from "../../load/syntax.mjs";
import { compile } from "../../judge/call.ts";
import { type Settings, planeWithDepth } from "../../judge/settings.ts";
import { Guard } from "../../process/guard.ts";
import { exampleOf } from "../../shapes/ask.ts";
import { type PairName, pairKindNamed } from "../../shapes/kinds.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { choose } from "./choose.ts";
import { type Fit, type Misfit, fitOf, inPlane, tryOn } from "./fit.ts";
import { servedIn } from "./inputs.ts";
import { BLANK, asking } from "./question.ts";
import type { Found, Search, Setup } from "./search.ts";
import { settle } from "./settle.ts";
import { lackOf, lackOfValues } from "./unsupplied.ts";

export type { Found, Search };

/** With more of the easy cases wrong than this, a name that has no value may be the cause. */
const FAR_OFF = 0.15;
const SHAPE_PROBES = 8;
const BOX_FIELDS =
  "w h width height size hw hh halfWidth half min max left right centre center".split(" ");

export function findCall(search: Search, settings: Settings): Found {
  const setup = { ...search, guard: new Guard() };
  if (search.hit !== undefined && !treeOf(`(${search.hit}\n)`))
    throw new TypeError("--hit takes an expression in result, out and dt, such as 'result >= 0'.");
  if (settings.step === Infinity) refuseShares(settings, setup);
  return search.expression === undefined
    ? ownCall(settings, setup)
    : givenCall(search.expression, settings, setup);
}

/** A time that is a share of an endless step is 0 or NaN, whatever the code does. */
function refuseShares(given: Settings, setup: Setup): void {
  const finite = { ...given, step: undefined, dt: true };
  const chosen = setup.expression === undefined ? choose(setup, finite) : undefined;
  const expression = setup.expression ?? chosen?.best?.expression ?? "";
  if (!servedIn(expression).includes("dt")) return;
  const shapes = chosen?.shapes ?? shapesOfCall(expression, given, setup);
  const fit = fitOf(expression, easyCases({ ...finite, shapes }), setup);
  if ("errors" in fit && fit.extraction.fractional)
    throw new TypeError(
      "Its time is a share of the step, which does not go with --step Infinity. Leave that flag out.",
    );
}

function shapesOfCall(expression: string, settings: Settings, setup: Setup): PairName {
  const served = servedIn(expression);
  // Beside b, a `wall` is one of the file's own.
  if (served.includes("wall") && !served.includes("b")) return "ball,wall";
  if (settings.areShapesGiven || settings.spheres) return settings.shapes;
  const [isBoxA, isBoxB] = readAsBoxes(expression, settings, setup);
  return isBoxA ? "box,box" : isBoxB ? "ball,box" : settings.shapes;
}

/** Whether a and b, when they are balls, are asked for a field that only a box has, and never for a radius. */
function readAsBoxes(expression: string, settings: Settings, setup: Setup): boolean[] {
  const read = [new Set<string | symbol>(), new Set<string | symbol>()];
  const $note = (shape: object, at: number): object =>
    new Proxy(shape, {
      get: (target, key): unknown => (read[at]!.add(key), Reflect.get(target, key)),
    });
  const noting = { ...setup, scope: { ...setup.scope, $note } };
  tryOn(
    `a = $note(a, 0), b = $note(b, 1), ${expression}`,
    easyCases(settings).slice(0, SHAPE_PROBES),
    noting,
  );
  return read.map(
    (fields, at) =>
      new RegExp(`byCentre\\(${"ab"[at]}\\)`).test(expression) ||
      (BOX_FIELDS.some((field) => fields.has(field)) && !fields.has("r") && !fields.has("radius")),
  );
}

/** The user's test must not throw where the call does not. */
function checkTest(expression: string, settings: Settings, setup: Setup): void {
  const cases = inPlane(planeWithDepth(settings), easyCases(settings)).map(exampleOf);
  const test = `(() => { try { (${setup.hit}\n); } catch (error) { return String(error.message); } })()`;
  const thrown = setup.guard
    .map(cases, (pair) => compile(expression, setup.scope, test)(pair))
    .find((each) => typeof each === "string");
  if (thrown)
    throw new TypeError(`The test in --hit throws "${thrown}". Give one that takes every result.`);
}

/** Settles a call, or throws the reason why it cannot be audited. */
function settled(
  expression: string,
  first: Fit | Misfit,
  blanks: string,
  settings: Settings,
  setup: Setup,
): Found {
  setup.onCall?.(expression, settings);
  if (setup.hit !== undefined) checkTest(expression, settings, setup);
  const lack = "errors" in first && lackOfValues(expression, setup, first.errors > FAR_OFF);
  if (lack) throw new TypeError(lack.message);
  const found = "problem" in first ? first : settle(expression, first, settings, setup);
  if (!("problem" in found)) return found;
  const thrown = "problem" in first ? lackOf(expression, settings, setup) : undefined;
  throw new TypeError(thrown?.message ?? asking(found, blanks, settings, setup));
}

function givenCall(expression: string, given: Settings, setup: Setup): Found {
  const served = servedIn(expression);
  const blank = !treeOf(`(${expression}\n)`) && BLANK.exec(expression)?.[0];
  if (blank)
    throw new TypeError(`The call still has the blank ${blank}. Put a value in its place.`);
  const shapes = shapesOfCall(expression, given, setup);
  if (pairKindNamed(shapes).second !== "b" && served.includes("b"))
    throw new TypeError("With --walls, a call has a and wall, but no b.");
  if (given.spheres && !planeWithDepth({ shapes }))
    throw new TypeError("Walls are flat, so a call with a wall does not go with --spheres.");
  const settings = { ...given, shapes };
  return settled(
    expression,
    fitOf(expression, easyCases(settings), setup),
    expression,
    settings,
    setup,
  );
}

function ownCall(given: Settings, setup: Setup): Found {
  const chosen = choose(setup, given);
  const { target, shapes, best, blanks, problem, guess, likeliest } = chosen;
  const [settings, { name }] = [{ ...given, shapes }, target];
  if (problem === undefined)
    return { ...settled(best!.expression, best!, blanks, settings, setup), name };
  if (likeliest) setup.onCall?.(likeliest, settings);
  if (likeliest && setup.hit !== undefined) checkTest(likeliest, settings, setup);
  const lack = likeliest && lackOf(likeliest, settings, setup);
  // A missing field is reported only if the call that lacks it was a likely one.
  if (lack && (guess ?? !lack.isOfTheCall)) throw new TypeError(lack.message);
  const hint =
    shapes !== "ball,ball"
      ? ""
      : "\nIf it tests a wall or a box, say --walls, --shapes ball,box or --shapes box,box.";
  throw new TypeError(asking({ problem: problem + hint, guess }, blanks, settings, setup));
}
