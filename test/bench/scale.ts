import { execFileSync } from "node:child_process";
import { target } from "./timing.ts";

/** In a process of its own, so that its peak memory is its own. */
function measure(call, side) {
  const script = `
    import * as lab from "${new URL("../../dist/lab.js", import.meta.url).href}";
    import { original2004 } from "${new URL("../../dist/index.js", import.meta.url).href}";
    const start = performance.now();
    await lab.${call}({
      axes: { vx: lab.linear(-30, 30, ${side}), vy: lab.linear(-30, 30, 10000) },
      pair: ({ vx, vy }) => [lab.ball({ vx, vy, r: 5 }), lab.ball({ x: 6, y: 18, r: 5 })],
      detector: original2004,
    });
    console.log(JSON.stringify([performance.now() - start, process.resourceUsage().maxRSS * 1024]));`;
  return JSON.parse(execFileSync(process.execPath, ["--input-type=module", "-e", script]));
}

for (const [call, most] of Object.entries({ sweep: 1.2, countOutcomes: 0.1 })) {
  const [[smallTime, smallPeak], [largeTime, largePeak]] = [1000, 10_000].map((side) =>
    measure(call, side),
  );
  target(
    `${call}, 10⁸ cells (${(largeTime / 1000).toFixed(1)} s) over 10⁷`,
    largeTime / smallTime,
    "≤",
    11,
  );
  target(
    `${call}, memory for each further cell`,
    (largePeak - smallPeak) / 9e7,
    "≤",
    most,
    " bytes",
  );
}
