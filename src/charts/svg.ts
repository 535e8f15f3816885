import { printable } from "../text/escape.ts";

export const SVG_NAMESPACE = "http://www.w3.org/2000/svg";
const XLINK_NAMESPACE = "http://www.w3.org/1999/xlink";

type Attributes = Record<string, string | number>;

/** Makes an SVG element. A string child is always text, never markup. */
export function element(
  document: Document,
  name: string,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS(SVG_NAMESPACE, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** There is no layout engine to ask, so this errs towards the widest common font. */
export function textWidth(text: string, size: number, bold: boolean = false): number {
  const narrow = text.match(/[ .,:;'()|ijlftr]/g)?.length ?? 0;
  const broad = text.match(/[MWmw%×→@]/g)?.length ?? 0;
  const square = text.match(/[\u2e80-\ud7ff\uf900-\uffff]/g)?.length ?? 0;
  return (
    size * (bold ? 1.13 : 1) * (0.63 * text.length - 0.28 * narrow + 0.33 * broad + 0.39 * square)
  );
}

/** Breaks at spaces, and inside a word only where it is too long, as in Chinese, which has none. */
export function wrap(text: string, width: number, size: number, bold: boolean = false): string[] {
  const fits = (line: string): boolean => textWidth(line, size, bold) <= width;
  const lines: string[] = [];
  for (const word of text.match(/[^ \t\r\n]+/g) ?? []) {
    const pieces = fits(word) ? [word] : word.match(/\P{M}\p{M}*|\p{M}+/gu)!;
    pieces.forEach((piece, at) => {
      const longer = `${lines.at(-1)}${at === 0 ? " " : ""}${piece}`;
      if (lines.length > 0 && fits(longer)) lines[lines.length - 1] = longer;
      else lines.push(piece);
    });
  }
  return lines;
}

/** A short name for a long text (FNV-1a). */
export function fingerprint(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

const PIXEL_ATTRIBUTES = ["d", "transform", "x", "y", "x1", "x2", "y1", "y2", "cx", "cy", "r"];

/** The same to the byte on every run. */
export function serialise(svg: Element, toText: (svg: Element) => string): string {
  // Plot numbers its ids across all the charts that a process has drawn.
  const ids = new Map(Array.from(svg.querySelectorAll("[id]"), ({ id }, at) => [id, `id${at}`]));
  for (const node of svg.querySelectorAll("*")) {
    if (node.id) node.id = ids.get(node.id)!;
    // Plot's links are in the XLink namespace, whose made-up prefix means nothing inside HTML.
    const link = [...node.attributes].find(({ namespaceURI }) => namespaceURI === XLINK_NAMESPACE);
    if (link) node.setAttribute("href", node.removeAttributeNode(link).value);
    for (const attribute of node.attributes) {
      const target = ids.get(/^url\(#(.*)\)$/.exec(attribute.value)?.[1] ?? "");
      if (target) attribute.value = `url(#${target})`;
      // The card is white on any page, and few renderers know these.
      if (/^(fill|stroke)$/.test(attribute.name)) attribute.value = onWhite(attribute.value);
      if (PIXEL_ATTRIBUTES.includes(attribute.name)) attribute.value = shorten(attribute.value);
    }
  }
  return printable(toText(svg));
}

function onWhite(colour: string): string {
  return colour
    .replace(/^light-dark\(([^,()]+|\w+\([^)]*\)),.*/, "$1")
    .replace("var(--plot-background)", "white");
}

function shorten(numbers: string): string {
  return numbers.replace(/\d+\.\d{6,}(e-\d+)?/g, (long) => String(Number(Number(long).toFixed(5))));
}

/** Ids are shared across a page, so a chart that goes into one needs ids of its own. */
export function withOwnIds(svg: string): string {
  return svg.replace(/(?<= id="|="url\(#)id(?=\d+[")])/g, `c${fingerprint(svg)}-`);
}
