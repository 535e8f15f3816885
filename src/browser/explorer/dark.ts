// Charts are drawn for white paper. A style sheet outranks their attributes, and so recolours them.
import {
  BALL_COLOURS,
  FAINT_INK,
  INK,
  OUTCOME_COLOURS,
  PAPER,
  RULE,
  SERIES_COLOURS,
} from "../../charts/palette.ts";

const DARK: Record<string, string> = {
  [PAPER]: "#0d1117",
  white: "#0d1117",
  [INK]: "#e6edf3",
  [FAINT_INK]: "#9198a1",
  [RULE]: "#4d555f",
  [BALL_COLOURS.a]: "#ff7b72",
  [BALL_COLOURS.b]: "#79c0ff",
  [OUTCOME_COLOURS.clear]: "#1c2129",
  [OUTCOME_COLOURS.hit]: "#35536e",
  [OUTCOME_COLOURS.missed]: "#f0802b",
  [OUTCOME_COLOURS.phantom]: "#b48ee8",
  [SERIES_COLOURS[0]!]: "#3ba3e0",
  [SERIES_COLOURS[3]!]: "#c4c9cf",
};

/** As a CSS colour that follows the page. */
export function themed(colour: string): string {
  return DARK[colour] ? `light-dark(${colour}, ${DARK[colour]})` : colour;
}

const RULES = Object.entries(DARK).flatMap(([light, dark]) =>
  ["fill", "stroke", "color"].map((paint) => `[${paint}="${light}"] { ${paint}: ${dark} }`),
);

export const DARK_CHARTS = `@media screen and (prefers-color-scheme: dark) {\n${RULES.join("\n")}\n}`;
