import type { Ball } from "../geometry/ball.ts";
import { collides } from "../geometry/collides.ts";
import { conventionOf } from "../geometry/convention.ts";
import { TIES } from "../text/ties.ts";
import { QUIRKS, QUIRK_NAMES, type Quirk, type Quirks, explain2004 } from "./original-2004.ts";

/** Says in a sentence whether the 2004 test is right about a pair, and if not, why not. */
export function blame(a: Ball, b: Ball, quirks: Quirks = {}): string {
  const truth = collides(a, b);
  if (explain2004(a, b, quirks).hit === truth) return "The four stages are right about this pair.";
  const convention = truth && conventionOf(a, b, 1);
  if (convention) return `Not a fault, but a convention: ${TIES[convention]}.`;

  const on = QUIRKS.filter((name) => quirks[name] ?? true);
  const subsets = on.reduce<Quirk[][]>(
    (found, name) => [...found, ...found.map((subset) => [...subset, name])],
    [[]],
  );
  const cures = subsets.filter((subset) => {
    const off = Object.fromEntries(subset.map((name) => [name, false]));
    return explain2004(a, b, { ...quirks, ...off }).hit === truth;
  });
  const wrong = truth ? "A missed hit" : "A phantom hit";
  if (cures.length === 0) return `${wrong}. No quirk is to blame: rounding decides this pair.`;
  const fewest = Math.min(...cures.map((cure) => cure.length));
  const named = cures
    .filter((cure) => cure.length === fewest)
    .map((cure) => cure.map((name) => `the ${QUIRK_NAMES[name]}`).join(" and "));
  return `${wrong}. Switching off ${named.join(", or else ")} cures it.`;
}
