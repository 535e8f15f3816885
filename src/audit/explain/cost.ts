import { exampleOf, numbersOfExample } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";

export const MOST_DIGITS = 3;
export const UNROUND_COST = 1000;

/** How hard a case is to read. Zeros are best, then small whole numbers, then few digits. */
export function cost(pair: Case): number {
  const costs = [...numbersOfExample(exampleOf(pair)), pair.dt].map((value) => {
    if (value === 0 || value === Infinity) return 0;
    const digits = Math.max(1, Math.abs(value).toExponential().indexOf("e") - 1);
    const unround = digits > MOST_DIGITS ? UNROUND_COST : 0;
    const fraction = Number.isInteger(value) ? 0 : 3;
    return (
      unround + digits + fraction + Math.abs(Math.log10(Math.abs(value))) + (value < 0 ? 0.1 : 0)
    );
  });
  return costs.reduce((sum, each) => sum + each);
}

/** Those that cost less than `below`, the cheapest first. */
export function bySimplicity<Item>(
  items: Item[],
  pairOf: (item: Item) => Case,
  below: number = Infinity,
): Item[] {
  return items
    .map((item) => ({ item, cost: cost(pairOf(item)) }))
    .filter((each) => each.cost < below)
    .sort((first, second) => first.cost - second.cost)
    .map(({ item }) => item);
}
