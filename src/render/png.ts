import { createRequire } from "node:module";
import { SVG_NAMESPACE } from "../charts/svg.ts";
import { figure } from "../text/format.ts";
import { warn } from "../text/warn.ts";

type Renderer = typeof import("@resvg/resvg-js").Resvg;

const MOST_PIXELS = 2e8;
const SANS =
  "Segoe UI, DejaVu Sans, Helvetica Neue, Helvetica, Arial, Liberation Sans, Noto Sans, " +
  "Roboto, Open Sans, Ubuntu, Cantarell, FreeSans, Nimbus Sans, Verdana";
/** For these, resvg would take the first font that it finds, which may be dingbats. */
const GENERIC_FAMILIES = new Map([
  ["sans-serif", SANS],
  ["serif", "Times New Roman, DejaVu Serif, Liberation Serif, Noto Serif, FreeSerif, Nimbus Roman"],
  ["monospace", "Consolas, Menlo, DejaVu Sans Mono, Liberation Mono, Noto Sans Mono, Courier New"],
]);
let areFontsChecked = false;

/** Text is set in this machine's fonts, so the bytes may differ between machines. */
export function svgToPng(svg: string, scale: number = 2): Uint8Array {
  const { Resvg } = createRequire(import.meta.url)(
    "@resvg/resvg-js",
  ) as typeof import("@resvg/resvg-js");
  const image = new Resvg(anchored(withNamedFonts(svg)), {
    fitTo: { mode: "zoom", value: scale || 1 },
    background: "white",
  });
  const pixels = Math.round(image.width * scale) * Math.round(image.height * scale);
  if (!(scale > 0 && pixels >= 1 && pixels <= MOST_PIXELS)) {
    throw new RangeError(
      `A PNG has 1 to ${figure(MOST_PIXELS)} pixels. Choose another scale than ${scale}.`,
    );
  }
  checkFonts(Resvg);
  return image.render().asPng();
}

/** With no font, resvg leaves out all text and says nothing. */
function checkFonts(Resvg: Renderer): void {
  if (areFontsChecked) return;
  areFontsChecked = true;
  // It writes text back as outlines.
  const sample = new Resvg(`<svg xmlns="${SVG_NAMESPACE}"><text>a</text></svg>`).toString();
  if (sample.includes("<path")) return;
  warn(
    "This machine has no font, so a PNG has no text. Install one, such as DejaVu Sans (fonts-dejavu-core on Debian), or use the SVG.",
  );
}

/** Rewrites each list of fonts, in an attribute or a style, as the bare names that resvg can match. */
function withNamedFonts(svg: string): string {
  const named = (list: string): string => {
    if (list.trim() === "inherit") return list;
    const names = [...list.split(","), "sans-serif"].map((name) =>
      name.replace(/'|&quot;/g, "").trim(),
    );
    return [...new Set(names)].map((name) => GENERIC_FAMILIES.get(name) ?? name).join(", ");
  };
  return svg.replace(/<[^>]*>/g, (tag) =>
    tag.replace(/(?<=font-family(?:="|:))(?:&\w+;|[^";])+/g, named),
  );
}

/** resvg ends the whole process on a clipped group that lies far outside the picture. */
function anchored(svg: string): string {
  return svg.replace(
    /<g [^>]*clip-path="[^>]*(?<!\/)>/g,
    '$&<rect width="1" height="1" stroke="none" fill="#000" fill-opacity="0"/>',
  );
}
