import { describeRuling } from "../../judge/wording.ts";
import { SERIES_COLOURS } from "../../charts/palette.ts";
import { rounded } from "../../text/format.ts";
import { type Asked, PATIENCE_SECONDS, askerOf } from "./asker.ts";
import { pairCode } from "./cell.ts";
import { html } from "../dom.ts";
import { PLANES, SIDE } from "./planes.ts";
import { PLAIN_PRESETS } from "./presets.ts";
import { type AuditedFault, CLASSES, type UserFunction } from "./protocol.ts";
import { type Part, type State, fromAddress, questionOf } from "./state.ts";
import { type Finding, type Painting, type ShownDetector, fitted } from "./detector.ts";

const SLICE_MILLISECONDS = 40;
/** A slow map is shown as it fills, and then gives way to the next. */
const PATIENT_MILLISECONDS = 500;
const NO_ANSWER = "no answer";
const COLOURS = {
  "not asked": "#8888",
  "wrong time": SERIES_COLOURS[2]!,
  precision: SERIES_COLOURS[5]!,
  throws: SERIES_COLOURS[3]!,
  hangs: SERIES_COLOURS[6]!,
};

/** A user's function, called and judged as the audit does. */
export function userDetector(own: UserFunction): ShownDetector {
  // A map that is slow, or hangs, does not hold up the verdict.
  const [askOfPair, askOfMap] = [askerOf(own), askerOf(own)];
  const kind = {
    isOwn: true,
    step: own.settings.dt ? undefined : 1,
    takesSpheres: own.call.spheres,
  };
  const faults = (own.faults ?? []).map((fault) => ({
    ...fault,
    state: fromAddress(fault.address),
  }));
  const presets = [
    ...faults.map(({ label, state }) => [label, state] as const),
    ...Object.entries(PLAIN_PRESETS),
  ];
  /** Two faults may share one example. */
  const faultsAt = (state: State): AuditedFault[] =>
    faults.filter((fault) => questionOf(fault.state) === questionOf(state));

  async function* paint(state: State): AsyncGenerator<Painting, void, void> {
    const cells = new Uint8Array(SIDE * SIDE);
    const painting = { title: own.title, classes: CLASSES, cells, colours: COLOURS };
    let [from, milliseconds, shownAt] = [0, SLICE_MILLISECONDS, performance.now()];
    while (from < cells.length) {
      const asked = await askOfMap("cells", { state, from, milliseconds });
      if ("failure" in asked) return yield { ...painting, trouble: asked.failure };
      if ("reply" in asked) {
        cells.set(asked.reply, from);
        from += asked.reply.length;
      } else if (milliseconds > 0) {
        // Cell by cell, to find the one.
        milliseconds = 0;
      } else {
        cells[from] = CLASSES.indexOf("hangs");
        return yield {
          ...painting,
          trouble: `${HUNG} at ${placeOf(from, state)}, so the map stops there.`,
        };
      }
      if (from < cells.length && performance.now() - shownAt > PATIENT_MILLISECONDS) {
        yield painting;
        shownAt = performance.now();
      }
    }
    yield painting;
  }

  return {
    name: "Your function",
    ...kind,
    presets: Object.fromEntries(presets.map(([label, state]) => [label, fitted(state, kind)])),
    switches: [],
    workings: [...(kind.takesSpheres ? [spacePart()] : []), evidencePart(faultsAt)],
    code: ({ pair, spheres, dt }) =>
      `${pairCode(spheres ?? pair, dt)}\n// Yours is called as: ${own.call.expression.replace(/\s+/g, " ")}`,
    judge: async (state) =>
      withFaults(findingOf(await askOfPair("pair", { state })), faultsAt(state)),
    paint,
  };
}

const HUNG = `It did not return within ${PATIENCE_SECONDS} s`;

function placeOf(cell: number, { plane, pair, dt }: State): string {
  const { labels, values } = PLANES[plane](pair, dt);
  return `${labels.x} = ${values[Math.floor(cell / SIDE)]}, ${labels.y} = ${values[cell % SIDE]}`;
}

function findingOf(asked: Asked<"pair">): Finding {
  if ("hung" in asked) return { answer: "hangs", blame: `${HUNG}.`, isFault: true };
  if ("failure" in asked) return { answer: NO_ANSWER, blame: asked.failure, isFault: false };
  const { answer, ruling } = asked.reply;
  const isFault = ruling.group === "fault";
  if (answer.crash) return { answer: "throws", blame: `It throws: ${answer.detail}`, isFault };
  const isMistimed = "symptom" in ruling && answer.hit && Number.isFinite(answer.time);
  return {
    answer: !answer.hit
      ? "clear"
      : answer.time === undefined
        ? "hit"
        : `hit, at t = ${rounded(answer.time)}`,
    blame: describeRuling(ruling, answer),
    isFault,
    claimed: isMistimed ? answer.time : undefined,
  };
}

/** At a fault's example, the audit's finding stands, whatever this one answer looks like alone. */
function withFaults(finding: Finding, faults: AuditedFault[]): Finding {
  if (faults.length === 0) return finding;
  const here =
    finding.isFault || finding.answer === NO_ANSWER
      ? [finding.blame.replace(/(?<=explains\.).*/, "")]
      : [];
  const blame = [...here, ...faults.map(({ title }) => `${title}.`)].join(" ");
  return { ...finding, blame, isFault: true, link: faults[0]!.link };
}

function evidencePart(faultsAt: (state: State) => AuditedFault[]): Part {
  const element = html("div", { id: "finding" });
  function show(state: State): void {
    const parts = faultsAt(state).flatMap(({ label, evidence }) => [
      html("b", {}, label),
      html("ul", {}, ...evidence.map((text) => html("li", {}, text))),
    ]);
    element.replaceChildren(...parts);
    element.hidden = parts.length === 0;
  }
  return { element, show };
}

function spacePart(): Part {
  const element = html("p", { class: "note" });
  function show({ axes }: State): void {
    const [x, y] = axes!.map((axis) => `(${axis.map((part) => rounded(part)).join(", ")})`);
    element.textContent =
      "Your function is asked about these spheres. The scene and the map show the plane in which " +
      `they move: its x and y point along ${x} and ${y}.`;
  }
  return { element, show };
}
