import type { Pair } from "../geometry/ball.ts";
import type { PairOf } from "../shapes/kind.ts";
import type { Cells } from "../sweep/cell-map.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { type LegendPart, describeLegend, drawLegend } from "./legend.ts";
import { FAINT_INK, INK, PAPER } from "./palette.ts";
import { element, wrap } from "./svg.ts";
import { noteMade, noteUsed } from "./unused.ts";

/** A picture that is drawn when it is shown. */
export interface Chart {
  readonly title: string;
  /** With less `room` than it wants, in pixels, it is laid out anew rather than shrunk. */
  draw(document: Document, room?: number): SVGElement;
  /** @internal The same as one of several panels. */
  asPanel?(document: Document, room: number): Card;
  /** @internal What lies behind a cell of a map. */
  cellAt?(place: Place): ResultCell;
}

/** A chart whose picture is drawn, and whose legend may yet go elsewhere. */
export interface Card {
  legend: LegendPart[];
  /** Its heading starts with the letter, and its picture is its last child. */
  finish(this: void, legend: LegendPart[], letter?: string): SVGElement;
}

/** Row 0 is at the bottom. */
export interface Place {
  panel: number;
  column: number;
  row: number;
  /** Which dot of a traced strip lies there, if any does. */
  strip?: number;
}

export interface MapCell {
  /** Its class or number, in words. */
  content: string;
  values: Record<string, number>;
  pair: Pair;
  dt: number;
}

/** A cell of a sweep, a measurement or a rate. */
export interface ResultCell extends Omit<MapCell, "pair"> {
  pair: PairOf;
  /** Empty for a map's only panel. */
  panel: string;
  /** The axes that are fixed in this panel, whose values its name already gives. */
  fixed?: string[];
  result: Cells;
  index: number;
  /** For a pair in a strip between the cells: its class, which is not that of cell `index`. */
  stripClass?: string;
  /** Those of all the cells of its panel. */
  panelIndices(): number[];
}

export interface Heading {
  /** The finding. */
  title: string;
  /** What was held fixed. */
  subtitle?: string;
  /** In pixels; 760 unless given. */
  width?: number;
  /** Of ordinary text, in pixels; 12 unless given. Lines and margins grow with it. */
  fontSize?: number;
  /** False leaves the title and subtitle to the text alternative, as for a figure with a caption. */
  heading?: boolean;
}

export interface Body {
  /** An SVG with a width and a height. */
  picture: Element;
  legend?: LegendPart[];
  /** Follows the subtitle. */
  note?: string;
}

export const PLOT_STYLE = { fontSize: "12px", fontFamily: "inherit", overflow: "visible" };
/** Tells a chart that we wrote from a user's own file. */
const SVG_MARK = "sweptlab-chart";
export const USUAL_WIDTH = 760;
/** Below this width, panels are stacked and ticks are fewer. */
export const NARROW = 480;
const HEADING_OPTIONS = ["title", "subtitle", "width", "fontSize", "heading"];
const FONT = "system-ui, -apple-system, 'Segoe UI', 'DejaVu Sans', sans-serif";
const FONT_SIZE = 12;
const TITLE_SIZE = { alone: 16, ofPanel: 13 };
export const PADDING = 16;
const LEAST_WIDTH = 160;
const LEVEL_Y_LABEL = '[aria-label="y-axis label"] text:not([transform*="rotate"])';

export function isChart(value: unknown): value is Chart {
  return typeof value === "object" && !!value && "draw" in value && "title" in value;
}

export function checkOptions(caller: string, options: Heading, own: readonly string[]): void {
  warnOfUnknown(`${caller} has no option`, options, [...own, ...HEADING_OPTIONS]);
}

/** The height of a chart of lines. In a narrow panel it is no taller than wide. */
export function curveHeight(width: number): number {
  return width < NARROW ? Math.min(300, width) : 360;
}

/** Puts a picture on a white card with its title and legend, so that it can stand alone. */
export function chart(
  heading: Heading,
  body: (document: Document, width: number, isPanel: boolean) => Body,
): Chart {
  if (typeof heading?.title !== "string") {
    throw new TypeError('A chart needs a title, as in { title: "What it shows" }.');
  }
  const { title, width: wanted = USUAL_WIDTH, fontSize = FONT_SIZE } = heading;
  if (
    heading.fontSize !== undefined &&
    !(fontSize > 0 && (wanted * FONT_SIZE) / fontSize >= LEAST_WIDTH)
  ) {
    const most = Math.floor((wanted * FONT_SIZE) / LEAST_WIDTH);
    throw new RangeError(
      `At this width, fontSize must be a number from 1 to ${most}, not ${fontSize}.`,
    );
  }

  function cardOf(document: Document, room: number | undefined, isPanel: boolean): Card {
    const width = Math.min((wanted * FONT_SIZE) / fontSize, room ?? Infinity);
    const scale = room === undefined ? fontSize / FONT_SIZE : 1;
    const drawn = body(document, Math.floor(width) - 2 * PADDING, isPanel);
    return {
      legend: drawn.legend ?? [],
      finish: (legend, letter) =>
        finished(document, heading, { ...drawn, legend }, { width, scale, letter }),
    };
  }
  const made: Chart = {
    title,
    draw(document, room) {
      noteUsed(made);
      const { legend, finish } = cardOf(document, room, false);
      return finish(legend);
    },
    asPanel: (document, room) => cardOf(document, room, true),
  };
  noteMade(made);
  return made;
}

function finished(
  document: Document,
  heading: Heading,
  { picture, legend = [], note }: Body,
  { width, scale, letter }: { width: number; scale: number; letter?: string },
): SVGElement {
  const [{ title }, inner] = [heading, Math.floor(width) - 2 * PADDING];
  const subtitle = [heading.subtitle, note].filter(Boolean).join(" ");
  const parts: Element[] = [];
  let y = heading.heading === false ? 0 : PADDING - 4;
  const size = letter ? TITLE_SIZE.ofPanel : TITLE_SIZE.alone;
  const named = [letter && `(${letter})`, heading.heading !== false && title]
    .filter(Boolean)
    .join(" ");
  for (const line of wrap(named, inner, size, true)) {
    const style = { "font-size": size, "font-weight": "bold" };
    parts.push(element(document, "text", { x: PADDING, y: (y += size + 5), ...style }, line));
  }
  if (heading.heading !== false) {
    for (const line of wrap(subtitle, inner, FONT_SIZE)) {
      parts.push(element(document, "text", { x: PADDING, y: (y += 18), fill: FAINT_INK }, line));
    }
  }
  const key = drawLegend(document, legend, { left: PADDING, top: y + 5, width: inner });
  picture.setAttribute("x", String(PADDING));
  // Right under a legend, a level y label would read as part of it.
  const top = key.bottom + (legend.length > 0 && picture.querySelector(LEVEL_Y_LABEL) ? 18 : 8);
  picture.setAttribute("y", String(top));

  const height = Math.ceil(top + Number(picture.getAttribute("height")) + PADDING - 4);
  return element(
    document,
    "svg",
    {
      width: Math.round(width * scale),
      height: Math.round(height * scale),
      viewBox: `0 0 ${width} ${height}`,
      class: SVG_MARK,
      role: "img",
      "font-family": FONT,
      "font-size": FONT_SIZE,
      color: INK,
      fill: INK,
    },
    element(document, "title", {}, title),
    element(document, "desc", {}, `${subtitle} ${describeLegend(legend)}`.trim()),
    element(document, "rect", { width, height, rx: 6, fill: PAPER }),
    ...parts,
    key.group,
    picture,
  );
}
