// What the code does where either answer is reasonable.
import type { Example } from "../../judge/case.ts";
import { exampleOf } from "../../judge/obstacle.ts";
import { figure, listed } from "../../text/format.ts";
import { TIES } from "../../text/ties.ts";
import { missedOverlaps } from "../explain/overlaps.ts";
import { probesFor } from "../explain/probes-for.ts";
import { FEWEST_WITNESSES } from "../explain/study.ts";
import {
  type ConventionCount,
  type ConventionKind,
  type Tally,
  answerIn,
} from "../explain/tally.ts";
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
  /** It is no fault, but a slip can cause it too. */
  isUnusual?: true;
}

type Detail = Pick<ConventionFinding, "detail" | "isUnusual">;

export function conventionsOf(tally: Tally): ConventionFinding[] {
  return (Object.keys(CONVENTIONS) as ConventionKind[]).flatMap((kind) => {
    const counted = tally.conventions.get(kind);
    if (!counted || isChance(kind, counted, tally)) return [];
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

/** Among many wrong times, a few will equal the time of parting. */
function isChance(kind: ConventionKind, { count }: ConventionCount, tally: Tally): boolean {
  return kind === "exit" && count < FEWEST_WITNESSES && tally.failures("fault").length > 0;
}

/** A time outside the step may be a code for "no". If other misses give no time, it is a trap for the caller. */
function strayTimesOf(kind: "negative" | "late", tally: Tally): Detail {
  const misses = tally.sample().flatMap(({ answer }) => (answer.hit || answer.crash ? [] : answer));
  const times = new Set(misses.flatMap(({ oddMiss, time }) => (oddMiss === kind ? time! : [])));
  if (times.size === 1)
    return kind === "negative" ? { detail: `The time ${[...times][0]} is its way to say no.` } : {};
  if (misses.every(({ oddMiss }) => oddMiss)) return {};
  const stray = kind === "negative" ? "a negative time" : "a time past the step";
  const detail = `Some misses give no time, and others ${stray}, so its caller must test for both.`;
  return { detail, isUnusual: true };
}

function detailOf(
  kind: ConventionKind,
  { first, hits, count }: ConventionCount,
  tally: Tally,
): Detail {
  const flag = `--require ${kind}=hit makes that a fault.`;
  const share = `${figure(count - hits)} of ${figure(count)}`;
  if (kind === "behind") {
    const side = tally.settings.habits.behind;
    return {
      detail: `The wall is one-sided: a ball that starts to the ${side} of start → end, with y upwards, passes through. ${flag}`,
    };
  }
  if (kind === "negative" || kind === "late") return strayTimesOf(kind, tally);
  if (hits === 0 || hits === count) return {};
  if (kind === "tangent") return { detail: `It calls ${share} exact tangents a miss. ${flag}` };
  if (kind === "end")
    return {
      detail: `It calls ${share} first touches at the very end of the step a miss. ${flag}`,
    };
  if (kind !== "closing" && kind !== "parting") return {};

  const which = missedOverlaps(kind, tally.sample(), tally.settings);
  const when = Array.isArray(which)
    ? ` when ${listed(which.map((clause) => clauseText(clause, probesFor(first.pair))))}`
    : which && " when the rims only just touch";
  const overlap =
    kind === "closing" ? "an overlap that is closing" : "an overlap that is not closing";
  const detail = `It ${when ? "" : "sometimes "}calls ${overlap} a miss${when ?? ""} (${share}). ${flag}`;
  return { detail, ...(kind === "closing" && which !== "barely touching" && { isUnusual: true }) };
}
