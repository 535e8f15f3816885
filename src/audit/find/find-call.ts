// Finds the call for a file, or says why it cannot. A wrong guess must become neither fault nor pass.
import type { Settings } from "../../judge/settings.ts";
import { treeOf } from "../../load/syntax.mjs";
import { Guard } from "../../process/guard.ts";
import { easyCases } from "../generate/easy-cases.ts";
import { choose } from "./choose.ts";
import { type Fit, type Misfit, fitOf } from "./fit.ts";
import { servedIn } from "./inputs.ts";
import type { Question } from "./made-up.ts";
import type { Found, Search, Setup } from "./search.ts";
import { settle } from "./settle.ts";
import { lackOf, lackOfValues } from "./unsupplied.ts";

export type { Found, Search };

/** With more of the easy cases wrong than this, a name that has no value may be the cause. */
const FAR_OFF = 0.15;
/** As `blank` writes one. It only chooses the wording of a message. */
const BLANK = /<[\w$. ]+>/;

export function findCall(search: Search, settings: Settings): Found {
  const setup = { ...search, guard: new Guard() };
  return search.expression === undefined
    ? ownCall(settings, setup)
    : givenCall(search.expression, settings, setup);
}

/** Settles a call, or throws the reason why it cannot be audited. */
function settled(
  expression: string,
  first: Fit | Misfit,
  blanks: string,
  settings: Settings,
  setup: Setup,
): Found {
  const lack = "errors" in first && lackOfValues(expression, setup, first.errors > FAR_OFF);
  if (lack) throw new TypeError(lack.message);
  const found = "problem" in first ? first : settle(expression, first, settings, setup);
  if (!("problem" in found)) return found;
  const thrown = "problem" in first ? lackOf(expression, settings, setup) : undefined;
  throw new TypeError(thrown?.message ?? asking(found, blanks, settings.walls, setup));
}

function givenCall(expression: string, given: Settings, setup: Setup): Found {
  const served = servedIn(expression);
  const blank = !treeOf(`(${expression}\n)`) && BLANK.exec(expression)?.[0];
  if (blank)
    throw new TypeError(`The call still has the blank ${blank}. Put a value in its place.`);
  // Beside b, a `wall` is one of the file's own.
  const walls = given.walls || (served.includes("wall") && !served.includes("b"));
  if (walls && served.includes("b"))
    throw new TypeError("With --walls, a call has a and wall, but no b.");
  if (walls && given.spheres)
    throw new TypeError("Walls are flat, so a call with a wall does not go with --spheres.");
  const settings = { ...given, walls };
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
  const { target, walls, best, blanks, problem, guess, likeliest } = chosen;
  const [settings, { name }] = [{ ...given, walls }, target];
  if (problem === undefined)
    return { ...settled(best!.expression, best!, blanks, settings, setup), name };
  const lack = likeliest && lackOf(likeliest, settings, setup);
  // A missing field is reported only if the call that lacks it was a likely one.
  if (lack && (guess ?? !lack.isOfTheCall)) throw new TypeError(lack.message);
  const hint = given.walls ? "" : "\nIf it tests a ball against a wall, say --walls.";
  throw new TypeError(asking({ problem: problem + hint, guess }, blanks, walls, setup));
}

/** Offers the guess if there is one, and else `blanks`: the function's own parameters, or the user's call. */
function asking(
  { problem, guess }: Question,
  blanks: string,
  walls: boolean,
  { loading }: Search,
): string {
  const call = guess ?? blanks;
  const request = BLANK.test(call)
    ? "Fill in each <blank>, and give the call as:"
    : "Check this call against your code, edit it, and give it as:";
  const served = walls
    ? "The ball a has x, y, vx, vy and r, and the vectors pos, vel and end. The wall has x1, y1, x2 and y2, and the vectors start and end."
    : "The balls a and b have x, y, vx, vy and r, and the vectors pos, vel and end.";
  return `${problem}${loading?.stop ? `\n${loading.stop}` : ""}
${request}

  --call '${call.replaceAll("'", String.raw`'\''`)}'

${served} There are also dt and an empty out.
The call must give true or false, or else a time, with null for a miss.`;
}
