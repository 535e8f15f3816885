import { pairNumbers } from "../../geometry/ball.ts";
import type { Case } from "../case.ts";

export const MOST_DIGITS = 3;
export const UNROUND_COST = 1000;

/** How hard a case is to read. Zeros are best, then small whole numbers, then few digits. */
export function cost({ a, b, dt }: Case): number {
  const costs = [...pairNumbers(a, b), dt].map((value) => {
    if (value === 0) return 0;
    const digits = Math.abs(value)
      .toExponential()
      .replace(/\.|e.*/g, "").length;
    const unround = digits > MOST_DIGITS ? UNROUND_COST : 0;
    const fraction = Number.isInteger(value) ? 0 : 3;
    return (
      unround + digits + fraction + Math.abs(Math.log10(Math.abs(value))) + (value < 0 ? 0.1 : 0)
    );
  });
  return costs.reduce((sum, each) => sum + each);
}
