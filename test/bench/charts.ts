import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import explore from "../../dist/cli/explore.js";
import { outcomeMap, sweep, toSvg } from "../../dist/lab.js";
import { browserPath, centreOf, launch } from "../support/browser.ts";
import { velocities } from "./specs.ts";
import { interleaved, median, target } from "./timing.ts";

const result = await sweep(velocities(512));
const draw = () => toSvg(outcomeMap(result, { title: "A map" }));
target("a 512 × 512 map, size", Buffer.byteLength(draw()) / 1000, "≤", 200, " kB");
target("a 512 × 512 map, time", (await interleaved({ draw }, 5)).draw, "≤", 500, " ms");

/** In the page: from each pointer move until the frame that shows it has been painted. */
function recordDelays() {
  window.delays = [];
  addEventListener(
    "pointermove",
    () => {
      const start = performance.now();
      requestAnimationFrame(() => setTimeout(() => window.delays.push(performance.now() - start)));
    },
    { capture: true },
  );
}

async function timeDrags(page) {
  await page.evaluate(recordDelays);
  for (const plane of ["angles", "velocities", "radii"]) {
    await page.getByLabel(plane, { exact: true }).check();
    const [x, y] = await centreOf(page.getByLabel("position of b"));
    await page.mouse.move(x, y);
    await page.mouse.down();
    await page.evaluate(() => (window.delays = []));
    for (let step = 1; step <= 60; step++) {
      await page.mouse.move(x + step, y + step / 2);
      await page.waitForFunction((count) => window.delays.length >= count, step);
    }
    await page.mouse.up();
    const delays = await page.evaluate(() => window.delays);
    const what = `the explorer's 256 × 256 map of ${plane} follows a drag (slowest ${Math.round(Math.max(...delays))} ms)`;
    target(what, median(delays), "≤", 50, " ms");
  }
}

if (browserPath) {
  const out = mkdtempSync(join(tmpdir(), "sweptlab-bench-"));
  await explore(undefined, { out });
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(pathToFileURL(join(out, "explorer.html")).href);
  await timeDrags(page);
  await browser.close();
  rmSync(out, { recursive: true });
} else {
  console.log("Skipped the explorer: there is no chromium.");
}
