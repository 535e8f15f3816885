// What the page says, and draws, of one answer of a user's function.
import { partWrongIn } from "../../judge/judge.ts";
import type { Reading } from "../../judge/reading.ts";
import { XY_PLANE, inItsPlane, seenIn } from "../../shapes/sphere/plane.ts";
import { meaningIn, valueAt } from "../../judge/touch.ts";
import { describeRuling } from "../../judge/wording.ts";
import { digitsToTell, rounded } from "../../text/format.ts";
import { type Asked, PATIENCE_SECONDS } from "./asker.ts";
import type { Claim, Finding } from "./detector.ts";
import type { AuditedFault, Replies } from "./protocol.ts";
import { touchOf } from "./spheres.ts";
import type { State } from "./state.ts";

export const HUNG = `It did not return within ${PATIENCE_SECONDS} s`;
const NO_ANSWER = "no answer";

export function findingOf(asked: Asked<"pair">, state: State, reading: Reading): Finding {
  if ("hung" in asked) return { answer: "hangs", blame: `${HUNG}.`, isFault: true };
  if ("failure" in asked) return { answer: NO_ANSWER, blame: asked.failure, isFault: false };
  const { answer, ruling } = asked.reply;
  const isFault = ruling.group === "fault";
  if (answer.crash) return { answer: "throws", blame: `It throws: ${answer.detail}`, isFault };
  return {
    answer: !answer.hit
      ? "clear"
      : answer.time === undefined
        ? "hit"
        : `hit, at t = ${rounded(answer.time, isFault ? digitsToTell(answer.time, touchOf(state)) : undefined)}`,
    blame: describeRuling(ruling, answer),
    isFault,
    isMissedOverlap:
      !answer.hit && ruling.group === "convention" && ["closing", "parting"].includes(ruling.tie),
    claim: claimOf(asked.reply, state, reading),
  };
}

function claimOf(
  { answer, ruling }: Replies["pair"],
  state: State,
  reading: Reading,
): Claim | undefined {
  if (!("symptom" in ruling && answer.hit)) return undefined;
  const part = partWrongIn(ruling);
  if (!part) return Number.isFinite(answer.time) ? { time: answer.time! } : undefined;
  if (!answer[part]) return undefined;
  const [[a, b], { x, y, z = 0 }] = [state.spheres ?? state.pair, answer[part]];
  const touch = { pair: inItsPlane({ a, b, dt: state.dt }), answer, truth: touchOf(state)! };
  const truth = valueAt(touch.pair, meaningIn(part, touch, reading), touch.truth);
  const plane = state.axes ?? XY_PLANE;
  return { part, given: seenIn(plane, [x, y, z]), truth: seenIn(plane, truth) };
}

/**
 * At a fault's example, the audit's finding stands, whatever this one answer looks like alone.
 * `faults` are those of this pair, among `all` that the audit found.
 */
export function withFaults(finding: Finding, faults: AuditedFault[], all: AuditedFault[]): Finding {
  const ofOverlaps = finding.isMissedOverlap && all.find(({ isOfOverlaps }) => isOfOverlaps);
  if (faults.length === 0 && ofOverlaps) {
    const blame = `A missed overlap, of the kind that the audit compares. ${ofOverlaps.title}.`;
    return { ...finding, blame, isFault: true, link: ofOverlaps.link };
  }
  if (faults.length === 0) return { ...finding, link: all[0]?.link.split("#")[0] };
  const here =
    finding.isFault || finding.answer === NO_ANSWER
      ? [finding.blame.replace(/(?<=explains\.).*/, "")]
      : [];
  const blame = [...here, ...faults.map(({ title }) => `${title}.`)].join(" ");
  return { ...finding, blame, isFault: true, link: faults[0]!.link };
}
