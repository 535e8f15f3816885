// What a live page, its worker and the bundler agree on.
import type { Place } from "../../charts/chart.ts";
import type { Links } from "../../document/prose.ts";
import type { Input } from "../../report/inputs.ts";

/** The worker has these, and the bundle of a notebook's imports leaves them out. */
export const SHARED_MODULES = [
  "sweptlab",
  "sweptlab/lab",
  "sweptlab/shapes",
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
  "traceBorders",
] as const;

/** Parameters by name, as `--set` takes them. */
export type Values = Record<string, string>;

/** A code cell as its author wrote it. */
export interface WrittenCell {
  /** Its first line in the file as written. That stays its identity, however edits move it. */
  id: number;
  title: string;
  /** Where its code lies in the file, in bytes. */
  from: number;
  to: number;
  /** False if a marker at either end of it stands inside a statement, as in a template string. */
  isWhole: boolean;
}

/** A notebook, and all that a page needs to run it. */
export interface Packed {
  fileName: string;
  /** A hash of the file. */
  version: string;
  /** The file, in base 85. */
  source: string;
  cells: WrittenCell[];
  /** The project's tsconfig.json has class fields assigned in the constructor, after the parameter properties. */
  assignsFields: boolean;
  /**
   * Scripts, gzipped, in base 85. `imports` is a module that exports `Imports`. It is left out if it
   * holds a file of the user's, and then comes from `ownCode`.
   */
  imports?: string;
  worker: string;
  editor: string;
}

/** The notebook's own imports, by specifier: as namespaces, and as `require` gives them. */
export type Imports = Record<"imported" | "required", Record<string, object>>;

/** Written into the page as JSON. */
export interface PageData extends Packed {
  inputs: Input[];
  /** What `--set` gave to the run that wrote the page. */
  set: Values;
  /** The name of the folder that it was written to. */
  folder: string;
  links: Links;
}

/** A code cell as it is now. */
export interface CurrentCell extends WrittenCell {
  written: string;
  text: string;
  /** Where its code starts in the edited file, counting from 1. */
  firstLine: number;
}

/** What every run of a page has in common. */
export type Fixed = Pick<PageData, "fileName" | "links" | "assignsFields">;

export interface Run extends Fixed {
  kind: "run";
  /** The whole file, with the edits. */
  source: string;
  cells: CurrentCell[];
  imports: string;
  overrides: Values;
  /** The inputs before an edit. A default that the edit changed beats an override. */
  formerInputs: Input[];
  /** The page shows these results already, so the run is only for looking into its maps. */
  isQuiet: boolean;
}

/** An output is known by its cell's id, here `line`, and its place there: among the charts, in a question. */
export interface Slot {
  line: number;
  index: number;
}

export interface Question extends Slot {
  kind: "point" | "choose";
  place: Place;
}

export interface Failure {
  kind: "failed";
  /** The id of the cell that holds the line, or else of the one that was running. */
  cell: number;
  /** In the edited file. A thrown value that is no Error has none. */
  line?: { number: number; text: string };
  message: string;
}

/** The notebook has declared its parameters. `overrides` are those that it took. */
export interface Opened {
  kind: "opened";
  inputs: Input[];
  overrides: Values;
  warnings: string[];
}

export type News =
  | { kind: "cell"; id: number }
  | (Slot & { kind: "output"; html: string })
  | { kind: "done" }
  | Opened
  | Failure;

export type CellDetails =
  | (Slot & { kind: "pointed"; text: string })
  | (Slot & { kind: "chosen"; figure: string; truth: string; code: string; address?: string });
