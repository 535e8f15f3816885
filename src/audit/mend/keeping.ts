// What a patch must keep of the code as it was, besides passing the audit.
import type { Answer } from "../../judge/answer.ts";
import type { Trial } from "../../judge/judge.ts";
import type { Reading } from "../../judge/reading.ts";

/** Two numbers this close, relative to their size, are one value with other rounding. */
const SAME_VALUE = 1e-6;

/** Whether an answer newly reaches for the system, says no in a new way, or changes an unjudged output of a hit that was not wrong. */
export function changesMeaning(
  { answer: before, ruling }: Trial,
  now: Answer,
  { saysNo }: Reading,
): boolean {
  if (now.usesStandIn && !before.usesStandIn) return true;
  if (!now.hit) {
    // Code that never said no may start to, but not with a number.
    const usual = saysNo.length > 0 ? saysNo : ["false", "nothing"];
    return !!now.no && now.no !== before.no && !usual.includes(now.no);
  }
  return (
    (ruling.group === "right" || ruling.group === "convention") &&
    !!before.others?.some((value, at) => !isSame(value, now.others?.[at]))
  );
}

function isSame(first: unknown, second: unknown): boolean {
  if (typeof first !== "number" || typeof second !== "number") return first === second;
  return (
    Object.is(first, second) ||
    Math.abs(first - second) <= SAME_VALUE * Math.max(1, Math.abs(first))
  );
}
