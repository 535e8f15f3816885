import { figureHtml } from "../host/to-svg.ts";
import { ball, endOfFrame, linear, outcomeMap, sweep } from "../lab.ts";
import { proseHtml } from "../report/prose.ts";
import { sharedScripts } from "./bundle.ts";

/** Loads and compiles what every notebook uses, by running a small one. */
export async function rehearse(): Promise<void> {
  const scripts = sharedScripts();
  await import("../index.ts");
  const result = await sweep({
    axes: { vx: linear(-9, 9, 9), vy: linear(-9, 9, 9) },
    pair: ({ vx, vy }) => [ball({ vx, vy, r: 1 }), ball({ x: 5, r: 1 })],
    detector: endOfFrame,
  });
  figureHtml(outcomeMap(result, { title: "A rehearsal" }));
  proseHtml("# A *rehearsal*");
  await scripts;
}
