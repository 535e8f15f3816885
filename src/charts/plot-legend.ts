import type * as Plot from "@observablehq/plot";
import type { Drawn } from "./fit.ts";
import type { LegendPart } from "./legend.ts";
import { rampOf } from "./ramp.ts";

/** The legends of a Plot chart, to go inside the SVG. Colour and symbol have one unless it is refused. */
export function legendsOf(
  drawn: Drawn,
  spec: Plot.PlotOptions,
  document: Document,
  width: number,
): LegendPart[] {
  const isWanted = (key: "color" | "symbol" | "opacity"): boolean =>
    !!(spec[key]?.legend ?? spec.legend ?? key !== "opacity") &&
    !!drawn.scale(key)?.domain &&
    drawn.scale(key)!.type !== "identity";
  const [colour, symbol] = (["color", "symbol"] as const).map((key) =>
    JSON.stringify(drawn.scale(key)?.domain),
  );
  const keys = (["symbol", "color", "opacity"] as const)
    .filter(isWanted)
    // Such symbols carry their colours.
    .filter((key) => !(key === "color" && isWanted("symbol") && colour === symbol));

  return keys.flatMap((key) => {
    const [scale, options = {}] = [drawn.scale(key)!, spec[key]];
    if (scale.type !== "ordinal") return rampOf(document, width, scale, options);
    const { label } = options;
    const swatches = drawn.legend(key, { legend: "swatches" })!.querySelectorAll("svg");
    return [
      ...(typeof label === "string" && label ? [{ caption: label }] : []),
      ...Array.from(swatches, (icon) => ({ label: icon.parentElement!.textContent, icon })),
    ];
  });
}

/** Any of these would make Plot return an HTML figure. */
export function withoutFigure(spec: Plot.PlotOptions): Plot.PlotOptions {
  return {
    ...spec,
    title: undefined,
    subtitle: undefined,
    caption: undefined,
    figure: false,
    legend: false,
    color: spec.color && { ...spec.color, legend: false },
    opacity: spec.opacity && { ...spec.opacity, legend: false },
    symbol: spec.symbol && { ...spec.symbol, legend: false },
  };
}
