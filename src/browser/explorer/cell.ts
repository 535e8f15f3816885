// What the explorer and the reports say of one cell. Nothing here draws, so it is cheap to import.
import type { MapCell } from "../../charts/chart.ts";
import { faithful } from "../../text/format.ts";

/** Enough to tell neighbouring cells apart. */
const DIGITS = 6;

export function describeCell({ content, values }: Omit<MapCell, "pair">): string {
  const named = Object.entries(values).map(
    ([name, value]) => `${name} = ${faithful(value, DIGITS)}`,
  );
  return `${content}, at ${named.join(", ")}`;
}
