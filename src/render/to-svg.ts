import type { Chart } from "../charts/chart.ts";
import { type Canvas, figureOf, svgOf } from "../charts/figure.ts";
import { warnOfUnknown } from "../text/warn.ts";
import { requirePackage } from "../load/loader.mjs";
import { svgToPng } from "./png.ts";

let canvas: Canvas | undefined;

/** jsdom takes about a second to load, so only a program that draws pays for it. */
function nodeCanvas(): Canvas {
  if (canvas) return canvas;
  const { window } = new (requirePackage("jsdom") as typeof import("jsdom")).JSDOM();
  const serializer = new window.XMLSerializer();
  return (canvas = {
    document: window.document,
    toText: (svg) => serializer.serializeToString(svg),
  });
}

/** The chart as the text of a standalone SVG file. */
export function toSvg(chart: Chart): string {
  return svgOf(chart, nodeCanvas());
}

/** The chart as the bytes of a PNG file, with `scale` pixels to each of the SVG's; 2 unless given. */
export function toPng(chart: Chart, options: { scale?: number } = {}): Uint8Array {
  warnOfUnknown("toPng has no option", options, ["scale"]);
  return svgToPng(toSvg(chart), options.scale);
}

/** The chart as markup for one of our pages. */
export function figureHtml(chart: Chart): string {
  return figureOf(chart, nodeCanvas());
}
