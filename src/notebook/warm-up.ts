import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deleteIfEnded } from "../process/leash.mjs";
import { importSource } from "../load/loader.mjs";
import { figureHtml } from "../render/to-svg.ts";
import { outcomeMap } from "../charts/outcome-map.ts";
import { endOfFrame } from "../shapes/end-of-frame.ts";
import { linear } from "../sweep/axes.ts";
import { ball } from "../sweep/builders.ts";
import { runSweep } from "../sweep/run.ts";
import { proseHtml } from "../document/prose.ts";
import { ownScript } from "../load/own-scripts.ts";

/** Loads and compiles what every notebook uses, by running a small one. */
export async function rehearse(): Promise<void> {
  const scripts = Promise.all([ownScript("live/page"), ownScript("live/worker")]);
  const folder = mkdtempSync(join(tmpdir(), "sweptlab-"));
  // Being new each time, it is in no cache, and so starts the TypeScript compiler.
  const file = join(folder, "rehearsal.mts");
  deleteIfEnded(folder);
  writeFileSync(file, `import "sweptlab/lab"; export default ${Date.now()} as number;`);
  await importSource(pathToFileURL(file).href).finally(() => rmSync(folder, { recursive: true }));
  const result = runSweep({
    axes: { vx: linear(-9, 9, 9), vy: linear(-9, 9, 9) },
    pair: ({ vx, vy }) => [ball({ vx, vy, r: 1 }), ball({ x: 5, r: 1 })],
    detector: endOfFrame,
  });
  figureHtml(outcomeMap(result, { title: "A rehearsal" }));
  proseHtml("# A *rehearsal*");
  await scripts;
}
