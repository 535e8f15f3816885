import { createRequire } from "node:module";
import { figure } from "../text/format.ts";

const MOST_PIXELS = 2e8;

/** Text is set in this machine's fonts, so the bytes may differ between machines. */
export function svgToPng(svg: string, scale: number = 2): Uint8Array {
  const { Resvg } = createRequire(import.meta.url)(
    "@resvg/resvg-js",
  ) as typeof import("@resvg/resvg-js");
  const image = new Resvg(anchored(svg), {
    fitTo: { mode: "zoom", value: scale || 1 },
    background: "white",
  });
  const pixels = Math.round(image.width * scale) * Math.round(image.height * scale);
  if (!(scale > 0 && pixels >= 1 && pixels <= MOST_PIXELS)) {
    throw new RangeError(
      `A PNG has 1 to ${figure(MOST_PIXELS)} pixels. Choose another scale than ${scale}.`,
    );
  }
  return image.render().asPng();
}

/** resvg ends the whole process on a clipped group that lies far outside the picture. */
function anchored(svg: string): string {
  return svg.replace(
    /<g [^>]*clip-path="[^>]*(?<!\/)>/g,
    '$&<rect width="1" height="1" stroke="none" fill="#000" fill-opacity="0"/>',
  );
}
