type Attributes = Record<string, string | number>;

/** Makes an SVG element. A string child is always text, never markup. */
export function element(
  document: Document,
  name: string,
  attributes: Attributes = {},
  ...children: (Node | string)[]
): SVGElement {
  const made = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.append(...children);
  return made;
}

/** There is no layout engine to ask, so this errs towards the widest common font. */
export function textWidth(text: string, size: number, bold: boolean = false): number {
  const narrow = text.match(/[ .,:;'()|ijlftr]/g)?.length ?? 0;
  const broad = text.match(/[MWmw%×→\u2e80-\uffff]/g)?.length ?? 0;
  return size * (bold ? 1.13 : 1) * (0.63 * text.length - 0.28 * narrow + 0.33 * broad);
}

export function wrap(text: string, width: number, size: number, bold: boolean = false): string[] {
  const longestWord = Math.max(1, Math.floor(width / size / 0.75));
  const lines: string[] = [];
  for (const word of text.match(new RegExp(`[^ \\t\\r\\n]{1,${longestWord}}`, "gu")) ?? []) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && textWidth(longer, size, bold) <= width)
      lines[lines.length - 1] = longer;
    else lines.push(word);
  }
  return lines;
}

const PIXEL_ATTRIBUTES = ["d", "transform", "x", "y", "x1", "x2", "y1", "y2", "cx", "cy", "r"];

/** The chart as a standalone file, the same to the byte on every run. */
export function serialise(svg: Element, serializer: XMLSerializer): string {
  // Plot numbers its ids across all the charts that a process has drawn.
  const ids = new Map(Array.from(svg.querySelectorAll("[id]"), ({ id }, at) => [id, `id${at}`]));
  for (const node of svg.querySelectorAll("*")) {
    if (node.id) node.id = ids.get(node.id)!;
    for (const attribute of node.attributes) {
      const target = ids.get(/^url\(#(.*)\)$/.exec(attribute.value)?.[1] ?? "");
      if (target) attribute.value = `url(#${target})`;
      if (PIXEL_ATTRIBUTES.includes(attribute.name)) attribute.value = shorten(attribute.value);
    }
  }
  // oxlint-disable-next-line no-control-regex -- XML has no way to write these characters.
  const forbidden = /[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff\p{Surrogate}]/gu;
  return `${serializer.serializeToString(svg).replace(forbidden, "\ufffd")}\n`;
}

function shorten(numbers: string): string {
  return numbers.replace(/\d+\.\d{6,}(e-\d+)?/g, (long) => String(Number(Number(long).toFixed(5))));
}
