import type * as Plot from "@observablehq/plot";
import { suggestion, warn } from "../text/warn.ts";

/** What Plot's marks have, though its types do not say so. */
interface Mark {
  ariaLabel?: string;
  tip?: unknown;
  data?: unknown;
  transform?: unknown;
  channels?: Record<string, { value?: unknown }>;
}

/** Refuses the marks that need a canvas, and warns of those that need a pointer. */
export function checkMarks(marks: Plot.Markish): void {
  const all = ([marks] as unknown[]).flat(Infinity) as (Mark | null)[];
  for (const mark of all) if (mark) warnOfAbsentFields(mark);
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

/** Plot would draw nothing, without a word. */
function warnOfAbsentFields({ data, channels = {}, transform }: Mark): void {
  if (transform || !Array.isArray(data) || typeof data[0] !== "object" || !data[0]) return;
  for (const { value } of Object.values(channels)) {
    if (typeof value !== "string" || (data as object[]).some((row) => value in Object(row)))
      continue;
    warn(
      `A mark reads the field "${value}", which its data lacks. ${suggestion(value, Object.keys(data[0] as object))}`,
    );
  }
}

export function removeTips(drawn: Element): void {
  for (const tip of drawn.querySelectorAll('[aria-label="tip"], [aria-label^="crosshair"]'))
    tip.remove();
}
