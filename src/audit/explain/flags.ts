// A fault may be deliberate, if other code deals with its cases. This finds the flag that leaves them out.
import type { Trial } from "../../judge/judge.ts";
import { marginsOf, mayOverlap } from "../../judge/margins.ts";
import { demandsOfOverlaps } from "../../judge/options.ts";
import { type Settings, hasSmall, usualRadii } from "../../judge/settings.ts";
import { touchesWithin, turnsOnEnds } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { tableOf } from "../kinds/tables.ts";

/** In words, what all the failures have in common, and the flag. */
export function flagFor(failing: Trial[], settings: Settings): string | undefined {
  const all = (test: (pair: Case) => boolean): boolean => failing.every(({ pair }) => test(pair));
  // A user who demands an answer for overlaps means to deal with them here.
  if (all((pair) => mayOverlap(pair, marginsOf(pair, settings))) && !demandsOfOverlaps(settings))
    return "Each starts in contact. If other code deals with overlaps, say --no-overlaps.";
  if (all((pair) => hasSmall(pair, settings)))
    return `In each, one of the ${tableOf(settings).words.sizes} is below ${settings.smallBelow}. If yours are never so small, say --radius ${usualRadii(settings).join()}.`;
  if (all((pair) => turnsOnEnds(pair, marginsOf(pair, settings))))
    return "Each turns on the wall's ends. If other code deals with those, say --no-ends.";
  const isLater = ({ pair, truth, answer }: Trial): boolean =>
    truth === null && answer.hit && touchesWithin(pair, Infinity);
  if (failing.every(isLater) && !settings.dt)
    return "Each touches after the step. If the code asks whether they will ever meet, say --step Infinity.";
  return undefined;
}
