import { distance } from "fastest-levenshtein";
import { listed } from "./format.ts";

let listener = (message: string): void => console.warn(`Warning: ${message}`);

/** Tells of a likely slip that is no reason to stop. */
export function warn(message: string): void {
  listener(message);
}

/** A notebook takes the warnings, to show them in its report too. */
export function onWarning(take: (message: string) => void): void {
  listener = take;
}

/** The name that was probably meant, if one is close enough. */
export function nearest(name: string, known: readonly string[]): string | undefined {
  const apart = (other: string): number => distance(name.toLowerCase(), other.toLowerCase());
  const [best] = known.toSorted((first, second) => apart(first) - apart(second));
  return best !== undefined && apart(best) <= Math.min(3, name.length / 2) ? best : undefined;
}

export function suggestion(name: string, known: readonly string[]): string {
  const meant = nearest(name, known);
  return meant ? `Did you mean "${meant}"?` : `The choices are ${listed(known)}.`;
}

/** Warns of each key that is not known. `lacks` opens the sentence, as in "sweep has no option". */
export function warnOfUnknown(
  lacks: string,
  given: object | undefined,
  known: readonly string[],
): void {
  for (const name of Object.keys(given ?? {})) {
    if (!known.includes(name))
      warn(`${lacks} "${name}", so it is ignored. ${suggestion(name, known)}`);
  }
}
