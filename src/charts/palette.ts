import type { Outcome } from "../sweep/outcome.ts";

export const INK = "#1f2328";
export const FAINT_INK = "#59636e";
export const RULE = "#afb8c1";
export const PAPER = "#ffffff";
/** Apart from every shade of the default scheme. */
export const NO_VALUE_COLOUR = "#c9c1bb";
export const BALL_COLOURS = { a: "#b2182b", b: "#2166ac" } as const;

/** Agreement is pale and errors are strong. The hues stay apart for colour-blind readers. */
export const OUTCOME_COLOURS: Record<Outcome, string> = {
  clear: "#f1f3f5",
  hit: "#b9d3e6",
  missed: "#d55e00",
  phantom: "#6a3d9a",
  convention: "#009e73",
  undecided: "#e6c700",
};

/** For series and classes that are not outcomes. */
export const SERIES_COLOURS = [
  "#0072b2",
  "#e69f00",
  "#cc79a7",
  "#444444",
  "#56b4e9",
  "#999933",
  "#882255",
  "#999999",
];

/** Both right, only the first wrong, only the second wrong, both wrong, and undecided. */
export const COMPARISON_COLOURS = [
  OUTCOME_COLOURS.clear,
  "#cc79a7",
  "#0072b2",
  "#444444",
  OUTCOME_COLOURS.undecided,
];

function isOutcome(name: string): name is Outcome {
  return Object.hasOwn(OUTCOME_COLOURS, name);
}

/** An outcome's own colour, or else the next in the series. */
export function colourOf(name: string, position: number): string {
  return isOutcome(name)
    ? OUTCOME_COLOURS[name]
    : SERIES_COLOURS[position % SERIES_COLOURS.length]!;
}
