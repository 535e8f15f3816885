import { DOMParser } from "linkedom/worker";
import type { Canvas } from "./figure.ts";
import { SVG_NAMESPACE } from "./svg.ts";

/** For a page's worker, where jsdom cannot run, and for an audit's page, which need not wait for it. */
export const lightCanvas: Canvas = {
  // As HTML, linkedom would leave & and < in attributes as they are.
  document: new DOMParser().parseFromString("<svg/>", "image/svg+xml") as unknown as Document,
  toText(svg) {
    svg.setAttribute("xmlns", SVG_NAMESPACE);
    return svg.outerHTML;
  },
};
