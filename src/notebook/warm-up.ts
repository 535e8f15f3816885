import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { withTemporaryFolder } from "../process/leftovers.ts";
import { importSource } from "../load/loader.mjs";
import { figureHtml } from "../render/to-svg.ts";
import { ball, endOfFrame, linear, outcomeMap, sweep } from "../lab.ts";
import { proseHtml } from "../document/prose.ts";
import { sharedScripts } from "../load/notebook-bundle.ts";

/** Loads and compiles what every notebook uses, by running a small one. */
export async function rehearse(): Promise<void> {
  const scripts = sharedScripts();
  await withTemporaryFolder((folder) => {
    // Being new each time, it is in no cache, and so starts the TypeScript compiler.
    const file = join(folder, "rehearsal.mts");
    writeFileSync(
      file,
      `import "sweptlab"; import "sweptlab/lab"; export default ${Date.now()} as number;`,
    );
    return importSource(pathToFileURL(file).href);
  });
  const result = await sweep({
    axes: { vx: linear(-9, 9, 9), vy: linear(-9, 9, 9) },
    pair: ({ vx, vy }) => [ball({ vx, vy, r: 1 }), ball({ x: 5, r: 1 })],
    detector: endOfFrame,
  });
  figureHtml(outcomeMap(result, { title: "A rehearsal" }));
  proseHtml("# A *rehearsal*");
  await scripts;
}
