// What a live page, its worker and the bundler agree on.
import type { Place } from "../../charts/chart.ts";
import type { Links } from "../../document/prose.ts";

/** The worker has these, and a notebook's bundle leaves them out. */
export const SHARED_MODULES = [
  "sweptlab",
  "sweptlab/lab",
  "sweptlab/spheres",
  "@observablehq/plot",
  "assert",
  "assert/strict",
] as const;

/** The exports of "sweptlab/lab" that the worker has beside those of lab-anywhere.ts. */
export const HOSTED_NAMES = [
  "notebook",
  "toSvg",
  "sweep",
  "countOutcomes",
  "classify",
  "measure",
  "checkBySampling",
] as const;

/** Written into the page as JSON. */
export interface PageData {
  /** The first line of each cell. */
  lines: number[];
  /** Those of the run that wrote the page, as `--set` takes them. */
  params: Record<string, string>;
  links: Links;
  /** Scripts, gzipped, in base 64. */
  worker: string;
  notebook: string;
}

export interface Run extends Pick<PageData, "lines" | "params" | "links"> {
  kind: "run";
  /** The page shows these results already, so the run is only for looking into its maps. */
  isQuiet: boolean;
}

/** An output is known by its cell's first line, and its place there: among the charts, in a question. */
export interface Slot {
  line: number;
  index: number;
}

export interface Question extends Slot {
  kind: "point" | "choose";
  place: Place;
}

export type News =
  | { kind: "cell"; line: number }
  | (Slot & { kind: "output"; html: string })
  | { kind: "done" }
  | { kind: "failed"; line: number; message: string };

export type CellDetails =
  | (Slot & { kind: "pointed"; text: string })
  | (Slot & { kind: "chosen"; figure: string; truth: string; code: string; address?: string });
