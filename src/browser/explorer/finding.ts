// What the page says, and draws, of one answer of a user's function.
import type { Vector } from "../../geometry/ball.ts";
import { partWrongIn } from "../../judge/judge.ts";
import type { Reading } from "../../judge/reading.ts";
import { XY_PLANE, dot, inItsPlane } from "../../judge/space.ts";
import { meaningIn, valueAt } from "../../judge/touch.ts";
import { describeRuling } from "../../judge/wording.ts";
import { rounded } from "../../text/format.ts";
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
        : `hit, at t = ${rounded(answer.time)}`,
    blame: describeRuling(ruling, answer),
    isFault,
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
  const [across, up] = state.axes ?? XY_PLANE;
  const seen = (place: readonly number[]): Vector => ({ x: dot(across, place), y: dot(up, place) });
  return { part, given: seen([x, y, z]), truth: seen(truth) };
}

/** At a fault's example, the audit's finding stands, whatever this one answer looks like alone. */
export function withFaults(finding: Finding, faults: AuditedFault[]): Finding {
  if (faults.length === 0) return finding;
  const here =
    finding.isFault || finding.answer === NO_ANSWER
      ? [finding.blame.replace(/(?<=explains\.).*/, "")]
      : [];
  const blame = [...here, ...faults.map(({ title }) => `${title}.`)].join(" ");
  return { ...finding, blame, isFault: true, link: faults[0]!.link };
}
