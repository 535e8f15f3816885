// The strips that `traceBorders` found, on a map. They are thinner than a pixel, so each gets a dot.
import * as Plot from "@observablehq/plot";
import { max } from "d3";
import type { Sliver } from "../sweep/borders.ts";
import { plural, rounded } from "../text/format.ts";
import type { LegendPart } from "./legend.ts";
import type { Panel, Slices } from "./slices.ts";
import { element } from "./svg.ts";

/** For several results, a list under the name of each that was traced. */
export type Slivers = readonly Sliver[] | Record<string, readonly Sliver[]>;

export interface Strip {
  panel: number;
  x: number;
  y: number;
  class: string;
  width: number;
}

const DOT_RADIUS = 2.4;

export function stripsOn({ x, y, panels }: Slices, slivers: Slivers): Strip[] {
  const lists = (Array.isArray(slivers) ? { "": slivers } : slivers) as Record<
    string,
    readonly Sliver[]
  >;
  const names = [...new Set(panels.map(({ gridName }) => gridName))];
  if (Array.isArray(slivers) && names.length === 1) lists[names[0]!] = slivers;
  else if (
    Object.entries(lists).some(([name, list]) => !names.includes(name) || !Array.isArray(list))
  ) {
    const form =
      names[0] === ""
        ? "slivers"
        : `{ ${names.map((name) => `${JSON.stringify(name)}: …`).join(", ")} }`;
    throw new TypeError(
      `\`slivers\` takes the list of that name that traceBorders gives, as in slivers: ${form}.`,
    );
  }
  if (slivers instanceof Promise)
    throw new TypeError("`slivers` is a promise. Put `await` before traceBorders.");
  const isOn = ({ fixed }: Panel, sliver: Sliver): boolean =>
    Object.entries(fixed).every(([name, value]) => Reflect.get(sliver, name) === value);
  return names.flatMap((name) =>
    (lists[name] ?? []).map((sliver): Strip => {
      const field = (key: string): unknown =>
        Reflect.get(sliver, `strip ${key}`) ?? Reflect.get(sliver, key);
      const panel = panels.findIndex((each) => each.gridName === name && isOn(each, sliver));
      if (panel < 0 || !(x.name in sliver && y.name in sliver))
        throw new RangeError(
          `These slivers do not lie on this map. Trace its own result, along ${x.name} or ${y.name}.`,
        );
      if (field("class") === undefined)
        throw new TypeError(
          "`slivers` takes the slivers that traceBorders gives, and not its borders.",
        );
      const [across, up] = [x, y].map((axis) => Reflect.get(sliver, axis.name) as number);
      return {
        panel,
        x: across!,
        y: up!,
        class: field("class") as string,
        width: field("width") as number,
      };
    }),
  );
}

/** `columns` is the number of panels in a row. */
export function stripMarks(
  strips: Strip[],
  colourOf: (name: string) => string,
  columns: number,
): Plot.Markish {
  return [...new Set(strips.map((strip) => strip.class))].map((name) => {
    const own = strips.flatMap((strip, number) =>
      strip.class === name ? { ...strip, number } : [],
    );
    return Plot.dot(own, {
      x: "x",
      y: "y",
      fx: ({ panel }: Strip) => panel % columns,
      fy: ({ panel }: Strip) => Math.floor(panel / columns),
      fill: colourOf(name),
      r: DOT_RADIUS,
      // A live page tells by this number which strip was clicked.
      render(indices, scales, values, size, context, next) {
        const dots = next!(indices, scales, values, size, context);
        dots
          ?.querySelectorAll("circle")
          .forEach((dot, at) => dot.setAttribute("data-strip", String(own[indices[at]!]!.number)));
        return dots;
      },
    });
  });
}

export function stripLegend(
  document: Document,
  strips: Strip[],
  colourOf: (name: string) => string,
): LegendPart[] {
  return [...new Set(strips.map((strip) => strip.class))].sort().map((name) => {
    const own = strips.filter((strip) => strip.class === name);
    const dot = element(document, "circle", {
      cx: 6,
      cy: 6,
      r: 1.5 * DOT_RADIUS,
      fill: colourOf(name),
    });
    return {
      label: `${plural(own.length, `${name} strip`)} between cells, up to ${rounded(max(own, ({ width }) => width)!)} wide`,
      icon: element(document, "svg", {}, dot),
    };
  });
}
