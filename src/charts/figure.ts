import { figure } from "../text/format.ts";
import { warn } from "../text/warn.ts";
import { type Chart, USUAL_WIDTH, isChart } from "./chart.ts";
import { MOVING } from "./replay.ts";
import { serialise, withOwnIds } from "./svg.ts";

/** What drawing needs of its host: jsdom, or a lighter DOM. */
export interface Canvas {
  document: Document;
  toText(this: void, svg: Element): string;
}

/** At this width, text is still 10 px on a screen of 320. */
export const PHONE_WIDTH = 344;
const LARGE_BYTES = 2e6;

/** The chart as a standalone file, the same to the byte on every run. */
export function svgOf(chart: Chart, { document, toText }: Canvas): string {
  if (!isChart(chart))
    throw new TypeError("This is no chart. Make one with outcomeMap, plot or the like.");
  const svg = `${serialise(chart.draw(document), toText)}\n`;
  if (svg.length > LARGE_BYTES) {
    const size = figure(Math.round(svg.length / 1e5) / 10);
    warn(
      `The chart "${chart.title}" takes ${size} MB. Draw fewer cells or points, or use valueMap for a grid of numbers.`,
    );
  }
  return svg;
}

/** The chart inside a page, once for wide screens and once for phones. The page's style shows one. */
export function figureOf(chart: Chart, { document, toText }: Canvas): string {
  const layouts = Object.entries({ wide: USUAL_WIDTH, narrow: PHONE_WIDTH }).map(([name, room]) => {
    const svg = chart.draw(document, room);
    // In a page a title is a tooltip, which would cover whatever one points at.
    svg.querySelector("title")!.remove();
    svg.setAttribute("aria-label", chart.title);
    return `<div class="${name}">${withOwnIds(serialise(svg, toText))}</div>`;
  });
  const pause = layouts[0]!.includes(`class="${MOVING}`)
    ? '<label class="pause"><input type="checkbox"> Pause</label>'
    : "";
  return `<figure${chart.cellAt ? " data-map" : ""}>${layouts.join("")}${pause}</figure>`;
}
