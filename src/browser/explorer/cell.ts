// What the explorer and the reports say of one cell. Nothing here draws, so it is cheap to import.
import type { MapCell } from "../../charts/chart.ts";
import type { Pair } from "../../geometry/ball.ts";
import { faithful } from "../../text/format.ts";
import { ballCode } from "../../text/pair.ts";

/** Enough to tell neighbouring cells apart. */
const DIGITS = 6;

export function describeCell({ content, values }: Omit<MapCell, "pair">): string {
  const named = Object.entries(values).map(
    ([name, value]) => `${name} = ${faithful(value, DIGITS)}`,
  );
  return `${content}, at ${named.join(", ")}`;
}

/** A program that asks when the pair touches. */
export function pairCode([a, b]: Pair, dt: number, alsoImported: string[] = []): string {
  return [
    `import { ${[...alsoImported, "timeOfImpact"].join(", ")} } from "sweptlab${"z" in a ? "/spheres" : ""}";`,
    "",
    `const a = ${ballCode(a)};`,
    `const b = ${ballCode(b)};`,
    `console.log(timeOfImpact(a, b${dt === 1 ? "" : `, ${dt}`}));`,
  ].join("\n");
}
