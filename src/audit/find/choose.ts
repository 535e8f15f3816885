// Chooses which of a file's functions is the detector, by names and fields. Being right on the easy cases
// must not choose: a static helper can always be called so that it looks like a sound swept test.
import type { Settings } from "../../judge/settings.ts";
import { Guard } from "../../process/guard.ts";
import { listedBriefly } from "../../text/format.ts";
import { plainHardCases } from "../generate/easy-cases.ts";
import { type Assessment, assess } from "./assess.ts";
import { inPlane, tryOn } from "./fit.ts";
import { servedIn } from "./inputs.ts";
import type { Search, Setup } from "./search.ts";
import { bodyOf, functionsReached, namesUsedIn } from "./names-used.ts";
import { type Target, lastNameOf, parametersOf, targetsOf } from "./targets.ts";
import { isNamedAsDetector, isResponse, speaksOfMotion } from "./names.ts";
import { treeOf } from "../../load/syntax.mjs";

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
  if (chosen?.foreign && others.length === 0)
    throw new TypeError(`${chosen.target.name} reads ${chosen.foreign}`);
  if (chosen?.doubt && others.length === 0)
    throw new TypeError(`${chosen.target.name} ${chosen.doubt}`);
  if (chosen && others.length === 0) return chosen;
  const names = (chosen ? [chosen, ...others] : assessed).map(({ target }) => target.name);
  throw new TypeError(
    `It is not clear which function is the detector. Choose among ${listedBriefly(names)} with --export.`,
  );
}

/** The other functions that the file offers and that may be detectors, judged by their source alone. */
export function notAuditedIn(
  { scope, offered = [], sourceOf }: Search,
  expression: string,
): string[] {
  const audited = functionsReached(treeOf(`(${expression}\n)`), scope);
  const readsMotion = (target: Target): boolean =>
    [...namesUsedIn(bodyOf(target.run), true)].some((field) => /^(vx|vel|velocity)$/.test(field)) &&
    /\breturn\b|=>\s*[^\s{]/.test(String(target.run));
  return targetsOf(scope, offered)
    .filter(
      ({ run }, at, all) => !audited.has(run) && all.findIndex((each) => each.run === run) === at,
    )
    .filter((each) => parametersOf(each.run, sourceOf).length + Number(!!each.methodOf) > 1)
    .filter((each) => isNamedAsDetector(each) || (!isResponse(each) && readsMotion(each)))
    .map(({ name }) => name);
}

/** More than one, if names and fields leave the choice in doubt. */
function likeliestOf(assessed: Assessment[], settings: Settings, setup: Setup): Assessment[] {
  const ours = assessed.filter(({ takesAll, foreign }) => takesAll && !foreign);
  // A test of a segment against a circle fits the part of a pair too, and nothing in it need move.
  const mayBeStatic = ({ takesPart, target }: Assessment): boolean =>
    !!takesPart && !speaksOfMotion(target);
  const named = assessed.filter(({ target }) => isNamedAsDetector(target));
  const likely = preferring(
    ours.filter(({ target, givesNothing }) => !givesNothing && !isResponse(target)),
    (each) => !mayBeStatic(each),
  );
  if (likely.every(mayBeStatic)) {
    const rivals = [...new Set([...likely, ...named])];
    const outer = rivals.filter((each) => !rivals.some((other) => calls(other, each)));
    return outer.length > 0
      ? outer
      : assessed.filter(
          ({ takesAll, foreign, shapes }) => takesAll || foreign || shapes !== settings.shapes,
        );
  }
  // A helper may be sound where the function that uses it is not, so the outer one is judged.
  const outermost = likely.filter(
    (each) => !likely.some((other) => supersedes(other, each, settings, setup)),
  );
  return preferring(outermost, ({ shapes }) => shapes === settings.shapes);
}

function calls(from: Assessment, to: Assessment): boolean {
  return from !== to && namesUsedIn(bodyOf(from.target.run)).has(lastNameOf(to.target.name));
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
  const onlyDropsTime = (outer: Assessment, inner: Assessment): boolean => {
    if (
      !outer.best ||
      outer.best.found.time ||
      !inner.best?.found.time ||
      outer.best.verdicts !== inner.best.verdicts
    )
      return false;
    return !slips(outer, settings, setup) || slips(inner, settings, setup);
  };
  // A wall's test may use a test of two balls for its ends, and that is still a detector of its own.
  if (first.shapes !== second.shapes) return !!second.takesPart && calls(first, second);
  if (calls(first, second)) return !onlyDropsTime(first, second) && !calls(second, first);
  return calls(second, first) && onlyDropsTime(second, first);
}

/** Whether it crashes on a hard case, or gives a plainly wrong verdict. */
function slips({ best, shapes }: Assessment, given: Settings, setup: Setup): boolean {
  const dt = given.step === undefined && servedIn(best!.expression).includes("dt");
  const cases = plainHardCases({ ...given, shapes, dt });
  const fit = tryOn(best!.expression, inPlane(best!.plane, cases), setup);
  if ("problem" in fit || fit.samples.length < cases.length) return true;
  return fit.samples.some(
    ({ truth }, at) => truth !== 0 && fit.answers[at]!.hit !== (truth !== null),
  );
}
