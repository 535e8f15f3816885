import { SERIES_COLOURS } from "../../charts/palette.ts";
import { pairCode } from "../../shapes/printed.ts";
import { XY_PLANE } from "../../shapes/sphere/plane.ts";
import { rounded } from "../../text/format.ts";
import { html } from "../dom.ts";
import { askerOf } from "./asker.ts";
import { type Painting, type ShownDetector, fitted } from "./detector.ts";
import { HUNG, findingOf, withFaults } from "./finding.ts";
import { PLANES, SIDE } from "./planes.ts";
import { PLAIN_PRESETS } from "./presets.ts";
import { type AuditedFault, CLASSES, type UserFunction } from "./protocol.ts";
import type { Space } from "./spheres.ts";
import { type Part, type State, fromAddress, questionOf } from "./state.ts";

const SLICE_MILLISECONDS = 40;
/** A slow map is shown as it fills, and then gives way to the next. */
const PATIENT_MILLISECONDS = 500;
const COLOURS = {
  "not asked": "#8888",
  "wrong time": SERIES_COLOURS[2]!,
  "wrong normal": SERIES_COLOURS[1]!,
  "wrong point": SERIES_COLOURS[0]!,
  precision: SERIES_COLOURS[5]!,
  throws: SERIES_COLOURS[3]!,
  hangs: SERIES_COLOURS[6]!,
};

/** A user's function, called and judged as the audit does. */
export function userDetector(own: UserFunction): ShownDetector {
  // A map that is slow, or hangs, does not hold up the verdict.
  const [askOfPair, askOfMap] = [askerOf(own), askerOf(own)];
  const { dt, step = 1, grid, floor, reading } = own.settings;
  const space: Space = own.call.spheres ? "spheres" : floor ? "floor" : "flat";
  const kind = { isOwn: true, step: dt ? undefined : step, space, grid };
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
    workings: [notePart(kind), evidencePart(faultsAt)],
    code: ({ pair, spheres, dt }) =>
      `${pairCode(spheres ?? pair, dt)}\n// Yours is called as: ${own.call.expression.replace(/\s+/g, " ")}`,
    judge: async (state) =>
      withFaults(
        findingOf(await askOfPair("pair", { state }), state, reading),
        faultsAt(state),
        faults,
      ),
    paint,
  };
}

function placeOf(cell: number, { plane, pair, dt }: State): string {
  const { labels, values } = PLANES[plane](pair, dt);
  return `${labels.x} = ${values[Math.floor(cell / SIDE)]}, ${labels.y} = ${values[cell % SIDE]}`;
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

/** Says how the pair on the page becomes the one that is asked. */
function notePart({ space, grid }: Pick<ShownDetector, "space" | "grid">): Part {
  const element = html("p", { class: "note" });
  function show({ axes = XY_PLANE }: State): void {
    const [x, y] = axes.map((axis) => `(${axis.map((part) => rounded(part)).join(", ")})`);
    const where = {
      flat: "",
      floor: "Your function works in x and z, so the y of the scene and the map is its z.",
      spheres: `The scene and the map show the plane in which these spheres move: its x and y point along ${x} and ${y}.`,
    }[space];
    const rounding = grid
      ? ` Each number is rounded to a multiple of ${grid} before it is asked.`
      : "";
    element.textContent = where + rounding;
    element.hidden = element.textContent === "";
  }
  return { element, show };
}
