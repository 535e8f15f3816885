import type * as Plot from "@observablehq/plot";
import { type Body, type Chart, type Heading, PLOT_STYLE, chart, checkOptions } from "./chart.ts";
import { drawFitted, wrappedLabel } from "./fit.ts";
import { checkMarks, removeTips } from "./marks.ts";
import { legendsOf, withoutFigure } from "./plot-legend.ts";

export type PlotSpec = Heading &
  Omit<Plot.PlotOptions, keyof Heading | "caption" | "document"> & { caption?: string };

export const PLOT_OPTIONS =
  `marks height aspectRatio margin marginTop marginRight marginBottom marginLeft
  style className caption figure ariaLabel ariaDescription clip document x y r fx fy color opacity
  symbol length projection facet legend inset insetTop insetRight insetBottom insetLeft round nice
  clamp zero align padding axis grid label labelAnchor labelArrow`.split(/\s+/);

/** Plot's own, for a numeric y. */
const USUAL_HEIGHT = 400;

/** Any Observable Plot chart, with its title and legends drawn inside the SVG. */
export function plot(spec: PlotSpec): Chart {
  checkOptions("plot", spec, PLOT_OPTIONS);
  checkMarks(spec?.marks);
  return chart(spec, (document, width) => ({
    ...plotted(spec, document, width),
    note: spec.caption,
  }));
}

export function plotted(spec: Plot.PlotOptions, document: Document, width: number): Body {
  const margins =
    spec.margin === undefined ? { marginTop: 28, marginBottom: 42, marginLeft: 60 } : {};
  const style = Object.assign({ ...PLOT_STYLE }, typeof spec.style === "string" ? {} : spec.style);
  const whole = { ...margins, ...withoutFigure(spec), style, document, width };
  const isCentred = (axis: "x" | "y"): boolean => spec[axis]?.labelAnchor === "center";
  for (const [axis, margin] of [
    ["x", "marginBottom"],
    ["y", "marginTop"],
  ] as const) {
    const text = spec[axis]?.label;
    if (typeof text !== "string") continue;
    if (axis === "y" && isCentred("y")) {
      // Upright, it must not reach the legend above. drawFitted makes room beside it.
      const room = (spec.height ?? USUAL_HEIGHT) - (whole.marginBottom ?? 0);
      whole.y = { ...spec.y, label: wrappedLabel(text, room).label };
      continue;
    }
    // Room is kept for Plot's arrow.
    const room = isCentred(axis)
      ? width + (whole.marginRight ?? 0) - (whole.marginLeft ?? 0)
      : width - 16;
    const { label, extra } = wrappedLabel(text, Math.min(room, width));
    whole[axis] = { ...spec[axis], label };
    whole[margin] = (whole[margin] ?? spec.margin!) + extra;
    if (whole.height) whole.height += extra;
  }
  const drawn = drawFitted(whole);
  // Plot would assign a string to `style`, which linkedom ignores.
  if (typeof spec.style === "string")
    drawn.setAttribute("style", `${drawn.getAttribute("style")};${spec.style}`.replace(";;", ";"));
  removeTips(drawn);
  return { picture: drawn, legend: legendsOf(drawn, spec, document, width) };
}
