import { listed } from "../text/format.ts";
import {
  type Card,
  type Chart,
  type Heading,
  NARROW,
  PADDING,
  chart,
  checkOptions,
  isChart,
} from "./chart.ts";
import type { LegendPart } from "./legend.ts";
import { element } from "./svg.ts";
import { noteUsed } from "./unused.ts";

export interface PanelsOptions extends Heading {
  /** Charts in a row; 2 unless given. */
  columns?: number;
}

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const LEAST_PANEL = 200;

/** Several charts as one figure. Each is lettered, and in each row the pictures start level. */
export function panels(charts: readonly Chart[], options: PanelsOptions): Chart {
  const count = Array.isArray(charts) && charts.every(isChart) ? charts.length : 0;
  if (count === 0 || count > LETTERS.length)
    throw new TypeError(
      `panels needs a list of 1 to ${LETTERS.length} charts, as in panels([map, curve], { title }).`,
    );
  checkOptions("panels", options, ["columns"]);
  const { columns: wanted = 2 } = options ?? {};
  if (!Number.isInteger(wanted) || wanted < 1)
    throw new RangeError(`columns must be a whole number, 1 or more, not ${wanted}.`);

  charts.forEach(noteUsed);
  const figure = chart(options, (document, inner) => {
    const isPhone = inner < NARROW && (options.width ?? Infinity) > NARROW;
    const columns = isPhone
      ? 1
      : Math.min(wanted, count, Math.max(1, Math.floor(inner / LEAST_PANEL)));
    // Each panel brings a padding of its own, which at the two sides is the figure's.
    const room = Math.floor((inner + 2 * PADDING) / columns);
    const drawn = charts.map(
      (each): Card =>
        each.asPanel?.(document, room) ?? { legend: [], finish: () => each.draw(document, room) },
    );
    const { shared, own } = shareLegends(drawn.map(({ legend }) => legend));
    const cards = drawn.map(({ finish }, at) => finish(own[at]!, LETTERS[at]));
    cards.forEach(renumberMaps);
    let y = 0;
    for (let first = 0; first < count; first += columns) {
      const row = cards.slice(first, first + columns);
      level(row);
      row.forEach((card, at) => place(card, at * room - PADDING, y));
      y += Math.max(...row.map((card) => numberOf(card, "height")));
    }
    return {
      picture: element(document, "svg", { width: inner, height: y, overflow: "visible" }, ...cards),
      legend: shared,
    };
  });
  if (!charts.some((each) => "cellAt" in each)) return figure;
  return {
    ...figure,
    cellAt(place) {
      const [at, panel] = [place.panel % LETTERS.length, Math.floor(place.panel / LETTERS.length)];
      const cell = charts[at]!.cellAt!({ ...place, panel });
      return { ...cell, panel: `(${LETTERS[at]}) ${cell.panel}`.trim() };
    },
  };
}

/** So that the number of a map's panel also tells which chart it is in. */
function renumberMaps(card: SVGElement, at: number): void {
  for (const panel of card.querySelectorAll("rect.panel"))
    panel.setAttribute("data-panel", String(numberOf(panel, "data-panel") * LETTERS.length + at));
}

/** A legend that serves several charts stands once, above them all. It serves any whose entries it has. */
function shareLegends(legends: LegendPart[][]): { shared: LegendPart[]; own: LegendPart[][] } {
  const keys = legends.map((parts) => parts.map(keyOf));
  const longestFirst = keys.toSorted((one, other) => other.length - one.length);
  const hosts = keys.map((own) =>
    own.length === 0
      ? -1
      : keys.indexOf(longestFirst.find((other) => own.every((key) => other.includes(key)))!),
  );
  const lettersOf = (host: number): string[] =>
    hosts.flatMap((each, at) => (each === host ? `(${LETTERS[at]})` : []));
  const isShared = (host: number): boolean => host >= 0 && lettersOf(host).length > 1;
  const shared = [...new Set(hosts.filter(isShared))].flatMap((host) => [
    ...(lettersOf(host).length < legends.length
      ? [{ caption: `In ${listed(lettersOf(host))}` }]
      : []),
    ...legends[host]!,
  ]);
  return { shared, own: legends.map((parts, at) => (isShared(hosts[at]!) ? [] : parts)) };
}

function keyOf(part: LegendPart): string {
  return JSON.stringify(part, (name, value: unknown) =>
    name === "icon" || name === "ramp" ? (value as Element).outerHTML : value,
  );
}

/** Moves each picture down to where the lowest starts. */
function level(row: SVGElement[]): void {
  const top = Math.max(...row.map((card) => numberOf(card.lastElementChild!, "y")));
  for (const card of row) {
    const picture = card.lastElementChild!;
    card.setAttribute("height", String(numberOf(card, "height") + top - numberOf(picture, "y")));
    picture.setAttribute("y", String(top));
  }
}

/** A panel is no image of its own, and has no tooltip. */
function place(card: SVGElement, x: number, y: number): void {
  for (const name of ["viewBox", "class", "role"]) card.removeAttribute(name);
  card.querySelector("title")?.remove();
  card.setAttribute("x", String(x));
  card.setAttribute("y", String(y));
}

function numberOf(node: Element, attribute: string): number {
  return Number(node.getAttribute(attribute));
}
