import { outcomeMap } from "../charts/outcome-map.ts";
import type { Vector } from "../geometry/ball.ts";
import { QUIRKS, explain2004, withOnly } from "../four-stage/original-2004.ts";
import { type SweepResult, runSweep } from "../sweep/run.ts";
import { rounded } from "../text/format.ts";
import { html, onArrow } from "./dom.ts";
import { PLANES, type Plane, SIDE } from "./planes.ts";
import { type Change, type Part, type State, toAddress } from "./state.ts";

const HINT = "Point at a cell for its values. A click, or an arrow key, loads its pair.";

/** The outcome of every pair on a plane through the present one. */
export function mapPart(change: Change): Part {
  const picture = html("div", {
    id: "map",
    tabindex: "0",
    role: "application",
    "aria-label": "Outcome map. The arrow keys load the next cell.",
  });
  const readout = html("p", { id: "cell", class: "note", "aria-live": "polite" }, HINT);
  let [drawn, plane, result]: [string, Plane?, SweepResult<"x" | "y">?] = [""];

  const indexOf = ({ x, y }: Vector): number => x * SIDE + y;
  function describe(cell: Vector | undefined): void {
    if (!cell) return void (readout.textContent = HINT);
    const values = result!.valuesAt(indexOf(cell));
    const parts = (["x", "y"] as const).map(
      (axis) => `${plane!.labels[axis]}: ${rounded(values[axis])}`,
    );
    readout.replaceChildren(
      html("b", {}, result!.classAt(indexOf(cell))),
      `. ${parts.join(". ")}.`,
    );
  }
  function load(cell: Vector | undefined): void {
    describe(cell);
    if (cell) change({ pair: result!.pairAt(indexOf(cell)) });
  }

  // Like a click, and unlike a pointer event, this comes in whole pixels: both find one cell.
  picture.addEventListener("mousemove", (event) => describe(cellUnder(event, picture)));
  picture.addEventListener("mouseleave", () => describe(undefined));
  picture.addEventListener("click", (event) => load(cellUnder(event, picture)));
  onArrow(picture, (step) => {
    const [first, second] = plane!.values as [number, number];
    const along = (axis: keyof Vector): number => {
      const next = Math.round((plane!.here[axis] - first) / (second - first)) + step[axis];
      return Math.min(Math.max(next || 0, 0), SIDE - 1);
    };
    load({ x: along("x"), y: along("y") });
  });

  function show(state: State): void {
    const width = picture.clientWidth;
    const wanted = `${toAddress({ ...state, time: 0 })} ${width}`;
    if (wanted === drawn) return;
    drawn = wanted;
    plane = PLANES[state.plane](state.pair);
    const quirks = withOnly(state.quirks);
    result = runSweep({
      axes: { x: plane.values, y: plane.values },
      pair: plane.pair,
      detector: (a, b) => explain2004(a, b, quirks).hit,
    });
    const map = outcomeMap(result, {
      title: `The four stages, with ${state.quirks.length} of ${QUIRKS.length} quirks on`,
      subtitle: "The ring is your pair.",
      labels: plane.labels,
      ring: plane.here,
      width,
    });
    picture.replaceChildren(map.draw(document));
  }
  return { element: html("div", {}, picture, readout), show };
}

function cellUnder({ clientX, clientY }: MouseEvent, picture: HTMLElement): Vector | undefined {
  const panel = picture.querySelector<SVGRectElement>(".panel")!;
  const point = new DOMPoint(clientX, clientY).matrixTransform(panel.getScreenCTM()!.inverse());
  const x = Math.floor((SIDE * point.x) / panel.width.baseVal.value);
  const y = SIDE - 1 - Math.floor((SIDE * point.y) / panel.height.baseVal.value);
  return Math.min(x, y) >= 0 && Math.max(x, y) < SIDE ? { x, y } : undefined;
}
