// Chooses which of a file's functions is the detector.
import type { Settings } from "../../judge/settings.ts";
import { Guard } from "../../process/guard.ts";
import { listed } from "../../text/format.ts";
import { type Assessment, assess } from "./assess.ts";
import type { Search } from "./search.ts";
import { parametersOf, targetsOf } from "./targets.ts";

const MOST_NAMED = 20;

export function choose(search: Search, settings: Settings): Assessment {
  const all = targetsOf(search.scope, search.among);
  const named = all.filter(({ name }) => name === search.only);
  const targets =
    named.length > 0
      ? named
      : all.filter(
          (each) =>
            all.length === 1 || each.methodOf || parametersOf(each.run, search.sourceOf).length > 0,
        );
  if (targets.length === 0) throw new TypeError("It offers no function. Export yours.");
  const assessed = targets.map((target) =>
    assess(target, settings, { ...search, guard: new Guard() }, targets.length > 1),
  );
  const [chosen, ...others] = assessed.length === 1 ? assessed : likeliestOf(assessed);
  if (chosen && others.length === 0) return chosen;
  const names = (chosen ? [chosen, ...others] : assessed).map(({ target }) => target.name);
  throw new TypeError(
    `It is not clear which function is the detector. Choose among ${listed(names.slice(0, MOST_NAMED))} with --export.`,
  );
}

function likeliestOf(assessed: Assessment[]): Assessment[] {
  const whole = assessed.filter(({ takesAll }) => takesAll);
  const answering = whole.filter(({ best }) => best?.verdicts.includes("y"));
  // A helper may be sound where the function that uses it is not, so the outer one is judged.
  const outermost = answering.filter((each) => !answering.some((other) => supersedes(other, each)));
  // A function that takes half a pair and fits no truth is something else, such as a test against a box.
  const fitting = preferring(outermost, ({ problem, best }) => !(problem && best!.isPartial));
  const candidates = fitting.length > 0 ? fitting : whole;
  const pairs = candidates.filter(({ walls }) => !walls);
  return pairs.length > 0 ? pairs : candidates;
}

function preferring<Item>(items: Item[], isBetter: (item: Item) => boolean): Item[] {
  return items.some(isBetter) ? items.filter(isBetter) : items;
}

/** The one that calls the other, unless all it does is drop the time. */
function supersedes(first: Assessment, second: Assessment): boolean {
  const calls = (from: Assessment, to: Assessment): boolean => {
    const body = String(from.target.run).replace(/^[^(]*/, "");
    return from !== to && body.split(/[^\w$]+/).includes(to.target.name.split(".").at(-1)!);
  };
  const dropsTime = (outer: Assessment, inner: Assessment): boolean =>
    !outer.best!.found.time &&
    !!inner.best!.found.time &&
    outer.best!.verdicts === inner.best!.verdicts;
  // A wall's test may use a whole test of two balls for its ends, and that is still a detector of its own.
  if (first.walls && !second.walls && !second.best!.isPartial) return false;
  if (calls(first, second)) return !dropsTime(first, second) && !calls(second, first);
  return calls(second, first) && dropsTime(second, first);
}
