// What the code does where either answer is reasonable.
import { exampleOf } from "../../shapes/ask.ts";
import type { Example } from "../../shapes/case.ts";
import { figure, listed } from "../../text/format.ts";
import { TIES } from "../../text/ties.ts";
import { missedOverlaps } from "../explain/overlaps.ts";
import {
  type ConventionCount,
  type ConventionKind,
  type Tally,
  answerIn,
} from "../explain/tally.ts";
import { tableFor } from "../kinds/tables.ts";
import { clauseText } from "./facts.ts";
import { CONVENTIONS } from "./wording.ts";

export interface ConventionFinding<Shown extends Example = Example> {
  kind: ConventionKind;
  description: string;
  answer: "hit" | "miss" | "mixed";
  count: number;
  example: Shown;
  /** Where the answer alone would tell too little: which cases are a miss, and the flag that makes that a fault. */
  detail?: string;
}

type Detail = Pick<ConventionFinding, "detail">;

export function conventionsOf(tally: Tally): ConventionFinding[] {
  return (Object.keys(CONVENTIONS) as ConventionKind[]).flatMap((kind) => {
    const counted = tally.conventions.get(kind);
    if (!counted) return [];
    const { first, hits, count } = counted;
    const answer = answerIn(counted);
    const said = answer === "mixed" ? `hit in ${figure(hits)} of ${figure(count)}` : answer;
    const description = kind in TIES ? `${CONVENTIONS[kind]}: ${said}` : CONVENTIONS[kind];
    const isFault = kind in tally.settings.require;
    return {
      kind,
      description,
      answer,
      count,
      example: exampleOf(first.pair),
      ...(isFault ? {} : detailOf(kind, counted, tally)),
    };
  });
}

function detailOf(
  kind: ConventionKind,
  { first, hits, count }: ConventionCount,
  tally: Tally,
): Detail {
  const flag = `--require ${kind}=hit makes that a fault.`;
  if (hits === 0 || hits === count) return {};
  if (kind !== "closing" && kind !== "parting") return {};

  const which = missedOverlaps(kind, tally.sample(), tally.settings);
  const when = Array.isArray(which)
    ? ` when ${listed(which.map((clause) => clauseText(clause, tableFor(first.pair))))}`
    : which && " when the two only just touch";
  if (!when) return {};
  const overlap =
    kind === "closing" ? "an overlap that is closing" : "an overlap that is not closing";
  return {
    detail: `It calls ${overlap} a miss${when}. ${flag}`,
  };
}
