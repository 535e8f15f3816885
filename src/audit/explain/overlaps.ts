// Finds which starts in contact the code calls a miss, where it calls others a hit.
import type { Trial } from "../../judge/judge.ts";
import { isExtreme, marginsOf, startsDeep } from "../../judge/margins.ts";
import type { Settings } from "../../judge/settings.ts";
import { tableFor } from "../kinds/tables.ts";
import { type Clause, ruleOf } from "./rule.ts";

/** Those that only just touch, those that obey some clauses, or undefined if no rule tells. */
export type MissedOverlaps = "barely touching" | Clause[] | undefined;

export function missedOverlaps(
  tie: "closing" | "parting",
  sample: Trial[],
  settings: Settings,
): MissedOverlaps {
  const deep = sample.filter(
    ({ pair, ruling }) =>
      ruling.group === "convention" &&
      ruling.tie === tie &&
      !isExtreme(pair, settings) &&
      startsDeep(pair, marginsOf(pair, settings)),
  );
  const [passing, failing] = [true, false].map((hit) =>
    deep.filter(({ answer }) => answer.hit === hit),
  ) as [Trial[], Trial[]];
  if (failing.length === 0) return "barely touching";
  const table = tableFor(failing[0]!.pair);
  const rule = ruleOf({ failing, passing, among: "hits", isAlone: true, table });
  return rule?.isSharp && rule.clauses.length > 0 ? rule.clauses : undefined;
}
