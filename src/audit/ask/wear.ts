// Code that lends its results from a pool stops working once an audit has emptied that. A game refills it,
// so this is no fault, and nothing that the code does afterwards can be trusted.
import { type Scope, compile } from "../../judge/call.ts";
import { type Settings, planeWithDepth } from "../../judge/settings.ts";
import { Guard } from "../../process/guard.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Example } from "../../shapes/case.ts";
import { inPlane } from "../find/fit.ts";
import { easyCases } from "../generate/easy-cases.ts";

export interface Wear {
  expression: string;
  /** How many hits a fresh load gives before it throws. */
  hits: number;
  /** The message of that error. */
  detail: string;
}

const MOST_HITS = 400_000;

/** `used` is the load that was audited. It has worn out if it throws on a plain hit that a fresh one answers. */
export async function wearOf(
  expression: string,
  settings: Settings,
  used: Scope,
  loadAfresh: () => Promise<Scope>,
): Promise<Wear | undefined> {
  const hit = inPlane(planeWithDepth(settings), easyCases(settings)).map(exampleOf)[0];
  if (!hit || !firstThrowOf(expression, used, hit, 1)) return undefined;
  const thrown = firstThrowOf(expression, await loadAfresh(), hit, MOST_HITS);
  return thrown && thrown.hits > 0 ? { expression, ...thrown } : undefined;
}

function firstThrowOf(
  expression: string,
  scope: Scope,
  example: Example,
  calls: number,
): Omit<Wear, "expression"> | undefined {
  let hits = 0;
  const [ending] = new Guard().map([example], () => {
    const run = compile(expression, scope, "result");
    for (; hits < calls; hits++) run(example);
  });
  return ending?.crash === "throws" ? { hits, detail: ending.detail } : undefined;
}
