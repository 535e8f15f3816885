// Vector code does the same for x, y and z. So a slip tends to break that pattern, and a fix to restore it.
import type { Node } from "@babel/types";
import { walk } from "../../../load/syntax.mjs";
import { type Site, isGap, textOf, wordsIn } from "./sites.ts";

/** An expression with its axis taken out, as `b.# - a.#`, and the one axis that it had. */
export interface Pattern {
  text: string;
  /** 0 to 2; undefined if it has no axis, or several. */
  axis?: number;
}

const PARTS = /[\p{ID_Start}_$][\p{ID_Continue}$]*|\[[012]\]|\s+/gu;

/** A box's names for the two axes. */
const TWINS = "w h, W H, width height, Width Height, left top, Left Top, right bottom, Right Bottom"
  .split(", ")
  .map((twins) => twins.split(" ") as [string, string]);

/** The patterns of one function. */
export class Mirrors {
  readonly #words = new Map<string, Pattern>();
  readonly #axes = new Map<string, Set<number>>();

  constructor(sites: Site[]) {
    const { file, owner } = sites[0]!;
    const words = new Set(wordsIn(textOf(file, owner)));
    for (const axis of [0, 1, 2]) this.#words.set(`[${axis}]`, { text: "[#]", axis });
    for (const word of words) {
      for (const { index, 0: letter } of word.matchAll(/[xyz]/gi)) {
        const axes = (letter < "a" ? "XYZ" : "xyz").split("");
        const spelt = (axis: string): string => word.slice(0, index) + axis + word.slice(index + 1);
        if (!axes.some((other) => other !== letter && words.has(spelt(other)))) continue;
        axes.forEach((each, axis) => this.#words.set(spelt(each), { text: spelt("#"), axis }));
      }
    }
    for (const word of words) {
      for (const [ofX, ofY] of TWINS) {
        const at = word.lastIndexOf(ofX);
        const spelt = (part: string): string =>
          word.slice(0, at) + part + word.slice(at + ofX.length);
        if (at < 0 || !words.has(spelt(ofY))) continue;
        [ofX, ofY].forEach((part, axis) =>
          this.#words.set(spelt(part), { text: spelt(`#${ofX}`), axis }),
        );
      }
    }
    const note = (node: Node): void => {
      const { text, axis } = this.patternOf(textOf(file, node));
      if (axis !== undefined) this.#axes.set(text, new Set(this.#axes.get(text)).add(axis));
    };
    for (const site of sites) if (!isGap(site)) walk(site.node, note);
  }

  patternOf(code: string): Pattern {
    const axes = new Set<number | undefined>();
    const text = code.replace(PARTS, (part) => {
      const word = this.#words.get(part);
      if (word) axes.add(word.axis);
      return word?.text ?? part.trim();
    });
    return { text, axis: axes.size === 1 ? [...axes][0] : undefined };
  }

  /** Whether the function has the same expression for another axis. */
  isMirrored({ text, axis }: Pattern): boolean {
    return axis !== undefined && [...(this.#axes.get(text) ?? [])].some((other) => other !== axis);
  }
}
