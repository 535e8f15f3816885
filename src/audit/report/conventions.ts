// What the code does where either answer is reasonable.
import type { Example } from "../../judge/case.ts";
import { exampleOf } from "../../judge/obstacle.ts";
import { figure, listed } from "../../text/format.ts";
import { TIES } from "../../text/ties.ts";
import { missedOverlaps } from "../explain/overlaps.ts";
import { probesFor } from "../explain/probes-for.ts";
import type { ConventionCount, ConventionKind, Tally } from "../explain/tally.ts";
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

export function conventionsOf(tally: Tally): ConventionFinding[] {
  return (Object.keys(CONVENTIONS) as ConventionKind[]).flatMap((kind) => {
    const counted = tally.conventions.get(kind);
    if (!counted) return [];
    const { first, hits, count } = counted;
    const answer = hits === count ? "hit" : hits === 0 ? "miss" : "mixed";
    const said = answer === "mixed" ? `hit in ${figure(hits)} of ${figure(count)}` : answer;
    const description = kind in TIES ? `${CONVENTIONS[kind]}: ${said}` : CONVENTIONS[kind];
    const isFault = kind in tally.settings.require;
    const detail = isFault ? undefined : detailOf(kind, counted, tally);
    return {
      kind,
      description,
      answer,
      count,
      example: exampleOf(first.pair),
      ...(detail && { detail }),
    };
  });
}

function detailOf(
  kind: ConventionKind,
  { first, hits, count }: ConventionCount,
  tally: Tally,
): string | undefined {
  const flag = `--require ${kind}=hit makes that a fault.`;
  const share = `${figure(count - hits)} of ${figure(count)}`;
  if (kind === "behind") {
    const side = tally.settings.habits.behind;
    return `The wall is one-sided: a ball that starts to the ${side} of start → end, with y upwards, passes through. ${flag}`;
  }
  if (kind === "negative") {
    const times = tally
      .sample()
      .flatMap(({ answer }) => (answer.oddMiss === kind ? answer.time! : []));
    return new Set(times).size === 1 ? `The time ${times[0]} is its way to say no.` : undefined;
  }
  if (hits === 0 || hits === count) return undefined;
  if (kind === "tangent") return `It calls ${share} exact tangents a miss. ${flag}`;
  if (kind === "end")
    return `It calls ${share} first touches at the very end of the step a miss. ${flag}`;
  if (kind !== "closing" && kind !== "parting") return undefined;

  const which = missedOverlaps(kind, tally.sample(), tally.settings);
  const when = Array.isArray(which)
    ? ` when ${listed(which.map((clause) => clauseText(clause, probesFor(first.pair))))}`
    : which && " when the rims only just touch";
  const overlap =
    kind === "closing" ? "an overlap that is closing" : "an overlap that is not closing";
  return `It ${when ? "" : "sometimes "}calls ${overlap} a miss${when ?? ""} (${share}). ${flag}`;
}
