import type * as Plot from "@observablehq/plot";
import { warn } from "../text/warn.ts";

/** Refuses the marks that need a canvas, and warns of those that need a pointer. */
export function checkMarks(marks: Plot.Markish): void {
  const all = ([marks] as unknown[]).flat(Infinity) as ({
    ariaLabel?: string;
    tip?: unknown;
  } | null)[];
  if (all.some((mark) => mark?.ariaLabel === "raster")) {
    throw new TypeError(
      "Plot.raster needs a canvas, which an SVG file does not have. " +
        "Use valueMap for a measurement, or Plot.cell or Plot.contour.",
    );
  }
  if (all.some((mark) => mark?.tip || /^(tip|crosshair)/.test(mark?.ariaLabel ?? ""))) {
    warn(
      "Plot.tip, `tip: true` and crosshairs need a pointer, so they are not drawn. Use Plot.text for a label.",
    );
  }
}

export function removeTips(drawn: Element): void {
  for (const tip of drawn.querySelectorAll('[aria-label="tip"], [aria-label^="crosshair"]'))
    tip.remove();
}
