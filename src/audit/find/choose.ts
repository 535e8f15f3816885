// Chooses which of a file's functions is the detector.
import type { Settings } from "../../judge/settings.ts";
import { Guard } from "../../process/guard.ts";
import { listedBriefly } from "../../text/format.ts";
import { plainHardCases } from "../generate/easy-cases.ts";
import { type Assessment, assess } from "./assess.ts";
import { inPlane, tryOn } from "./fit.ts";
import { servedIn } from "./inputs.ts";
import type { Search, Setup } from "./search.ts";
import { bodyOf, functionsReached, namesUsedIn } from "./names-used.ts";
import { lastNameOf, parametersOf, targetsOf } from "./targets.ts";
import { lackOf } from "./unsupplied.ts";

export function choose(search: Search, settings: Settings): Assessment {
  const all = targetsOf(search.scope, search.among);
  const targets = search.only
    ? [search.only]
    : all.filter(
        (each) =>
          all.length === 1 || each.methodOf || parametersOf(each.run, search.sourceOf).length > 0,
      );
  if (targets.length === 0) throw new TypeError("It offers no function. Export yours.");
  const assessed = targets.map((target) =>
    assess(target, settings, { ...search, guard: new Guard() }, targets.length > 1),
  );
  const [chosen, ...others] =
    assessed.length === 1
      ? assessed
      : likeliestOf(assessed, settings, { ...search, guard: new Guard() });
  if (chosen && others.length === 0) return chosen;
  const names = (chosen ? [chosen, ...others] : assessed).map(({ target }) => target.name);
  throw new TypeError(
    `It is not clear which function is the detector. Choose among ${listedBriefly(names)} with --export.`,
  );
}

function likeliestOf(assessed: Assessment[], settings: Settings, setup: Setup): Assessment[] {
  const whole = assessed.filter(({ takesAll }) => takesAll);
  const answering = whole.filter(({ best }) => best?.verdicts.includes("y"));
  // A ray against a circle is only a part of a wall's test, or of a test that lacks something to run.
  const usersOf = ({ target, best, takesPart }: Assessment): Assessment[] =>
    (takesPart || best!.isPartial ? assessed : []).filter(
      (user) =>
        (user.walls || (user.takesAll && !answering.includes(user))) &&
        functionsReached(bodyOf(user.target.run), setup.scope).has(target.run) &&
        (user.walls || (user.likeliest && lackOf(user.likeliest, settings, setup))),
    );
  const users = new Map(answering.map((each) => [each, usersOf(each)]));
  const own = answering.filter((each) => users.get(each)!.length === 0);
  // A helper may be sound where the function that uses it is not, so the outer one is judged.
  const outermost = own.filter(
    (each) => !own.some((other) => supersedes(other, each, settings, setup)),
  );
  // A function that takes half a pair and fits no truth is something else, such as a test against a box.
  const fitting = preferring(outermost, ({ problem, best }) => !(problem && best!.isPartial));
  const lists = [
    fitting,
    [...new Set([...users.values()].flat())],
    preferring(whole, ({ best }) => !!best),
    assessed.filter(({ walls }) => walls && !settings.walls),
  ];
  return preferring(lists.find(({ length }) => length > 0) ?? [], ({ walls }) => !walls);
}

function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}

/** The one that calls the other, unless all it does is drop the time. */
function supersedes(
  first: Assessment,
  second: Assessment,
  settings: Settings,
  setup: Setup,
): boolean {
  const calls = (from: Assessment, to: Assessment): boolean =>
    from !== to && namesUsedIn(bodyOf(from.target.run)).has(lastNameOf(to.target.name));
  const onlyDropsTime = (outer: Assessment, inner: Assessment): boolean => {
    if (
      outer.best!.found.time ||
      !inner.best!.found.time ||
      outer.best!.verdicts !== inner.best!.verdicts
    )
      return false;
    return !slips(outer, settings, setup) || slips(inner, settings, setup);
  };
  // A wall's test may use a test of two balls for its ends, and that is still a detector of its own.
  if (first.walls !== second.walls) return false;
  if (calls(first, second)) return !onlyDropsTime(first, second) && !calls(second, first);
  return calls(second, first) && onlyDropsTime(second, first);
}

/** Whether it crashes on a hard case, or gives a plainly wrong verdict. */
function slips({ best, walls }: Assessment, given: Settings, setup: Setup): boolean {
  const dt = given.step === undefined && servedIn(best!.expression).includes("dt");
  const cases = plainHardCases({ ...given, walls, dt });
  const fit = tryOn(best!.expression, inPlane(best!.plane, cases), setup);
  if ("problem" in fit || fit.samples.length < cases.length) return true;
  return fit.samples.some(
    ({ truth }, at) => truth !== 0 && fit.answers[at]!.hit !== (truth !== null),
  );
}
