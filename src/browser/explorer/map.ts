import type { MapCell, Place } from "../../charts/chart.ts";
import { classMap } from "../../charts/class-map.ts";
import type { Pair } from "../../geometry/ball.ts";
import { describeCell } from "./cell.ts";
import { html } from "../dom.ts";
import { inspectMaps } from "../inspect.ts";
import { PLANES, type MapPlane, SIDE } from "./planes.ts";
import { type Change, type Part, type State, stateOf, toAddress, withinLimits } from "./state.ts";
import { type Painting, type ShownDetector, latestOnly } from "./detector.ts";

const HINT = "Point at a cell for its values. A click, or an arrow key, loads its pair.";
const ALWAYS_LISTED = ["clear", "hit", "missed", "phantom"];

/** The outcome of every pair on a plane through the present one. */
export function mapPart(detector: ShownDetector, change: Change): Part {
  const picture = html("div", {
    id: "map",
    "data-map": "",
    tabindex: "0",
    role: "application",
    "aria-label": "Outcome map. The arrow keys load the next cell.",
  });
  const readout = html("p", { id: "cell", class: "note", "aria-live": "polite" }, HINT);
  const trouble = html("p", { id: "trouble", class: "problem", role: "alert" });
  const element = html("div", {}, picture, trouble, readout);
  let state: State;
  let shown: { through: State; plane: MapPlane; painting: Painting } | undefined;
  /** While the pair is one of the map's own cells, the map stays as it is, and the ring moves. */
  let loaded: { through: State; pair: Pair; place: Place } | undefined;
  let pointed: Place | undefined;
  let [asked, drawn] = ["", ""];

  const here = (): MapPlane["here"] => PLANES[shown!.through.plane](state.pair, state.dt).here;
  function cellAt({ column, row }: Place): MapCell {
    const { plane, painting, through } = shown!;
    const [x, y] = [plane.values[column]!, plane.values[row]!];
    return {
      content: painting.classes[painting.cells[column * SIDE + row]!]!,
      values: { [plane.labels.x]: x, [plane.labels.y]: y },
      pair: withinLimits(plane.pair({ x, y })),
      dt: through.dt,
    };
  }
  function describe(): void {
    const place = pointed ?? loaded?.place;
    const text = place ? describeCell(cellAt(place)) : HINT;
    if (readout.textContent !== text) readout.textContent = text;
  }
  inspectMaps(element, {
    point(place) {
      pointed = place;
      describe();
    },
    choose(place) {
      loaded = { through: shown!.through, pair: cellAt(place).pair, place };
      change({ pair: loaded.pair }, "cell");
    },
    start() {
      if (!shown) return undefined;
      const [[first, second], { x, y }] = [shown.plane.values as [number, number], here()];
      const along = (value: number): number =>
        Math.min(Math.max(Math.round((value - first) / (second - first)) || 0, 0), SIDE - 1);
      return { panel: 0, column: along(x), row: along(y) };
    },
  });

  function draw(): void {
    if (!shown) return;
    const { plane, painting } = shown;
    const { title, classes, cells, colours } = painting;
    const axes = ["x", "y"].map((name) => ({ name, values: plane.values }));
    const options = { title, colours, labels: plane.labels, width: picture.clientWidth };
    const map = classMap(
      { axes, classes, cells },
      { ...options, subtitle: "The ring is your pair.", ring: here() },
      { rare: classes.filter((name) => !ALWAYS_LISTED.includes(name)), swollen: ["convention"] },
    );
    picture.replaceChildren(map.draw(document));
    trouble.textContent = painting.trouble ?? "";
    describe();
  }
  const paint = latestOnly<State>(async (through, isOutdated) => {
    const plane = PLANES[through.plane](through.pair, through.dt);
    for await (const painting of detector.paint(through)) {
      shown = { through, plane, painting };
      draw();
      if (isOutdated()) return;
    }
    picture.setAttribute("aria-busy", String(isOutdated()));
  });

  function show(next: State): void {
    state = next;
    const numbers = (flat: Pair): string => toAddress(stateOf(flat));
    const stays =
      loaded?.through.plane === state.plane && numbers(loaded.pair) === numbers(state.pair);
    if (!stays) loaded = undefined;
    const { pair, spheres } = loaded?.through ?? state;
    const through = { ...state, pair, spheres, time: 0 };
    const [question, look] = [toAddress(through), numbers(state.pair) + picture.clientWidth];
    if (question !== asked) {
      picture.setAttribute("aria-busy", "true");
      paint(through);
    } else if (look !== drawn) draw();
    [asked, drawn] = [question, look];
  }
  return { element, show };
}
