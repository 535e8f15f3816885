// Live pages, and the edit loop, in headless Chromium.
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import { browserPath, launch } from "../support/browser.ts";
import { interleaved, median, target } from "./timing.ts";

const main = fileURLToPath(new URL("../../dist/cli/main.js", import.meta.url));
const cwd = mkdtempSync(join(tmpdir(), "sweptlab-bench-"));
const sweptlab = (...words) => execFileSync(process.execPath, [main, ...words], { cwd });
const pathOf = (name) => join(cwd, "output", name, "index.html");
/** Time enough for a spare worker or process to load, as there is between a person's changes. */
const THINKING_MILLISECONDS = 4000;

/** In the page: from a change of the radius until the new map has been painted. */
async function changeRadius(value) {
  const input = document.querySelector("input[name=radius]");
  const start = performance.now();
  input.value = value;
  input.dispatchEvent(new Event("input", { bubbles: true }));
  while (document.querySelector("[data-map]").closest(".stale"))
    await new Promise(requestAnimationFrame);
  await new Promise((resolve) => window.setTimeout(resolve));
  return performance.now() - start;
}

async function timeChanges(page) {
  sweptlab("run", "angles");
  target("the live page of angles", statSync(pathOf("angles")).size / 1000, "≤", 1000, " kB");
  await page.goto(pathToFileURL(pathOf("angles")).href);
  const delays = [];
  for (const radius of [6, 7, 2, 4, 3]) {
    await page.waitForSelector("body[data-state=done]");
    await setTimeout(THINKING_MILLISECONDS / 4);
    delays.push(await page.evaluate(changeRadius, radius));
  }
  target(
    `its map follows a change (slowest ${Math.round(Math.max(...delays))} ms)`,
    median(delays),
    "≤",
    500,
    " ms",
  );
}

async function timeSaves(page) {
  await page.goto("about:blank");
  sweptlab("new", "mine");
  const { cold } = await interleaved({ cold: () => sweptlab("run", "mine") }, 5);
  const watcher = spawn(process.execPath, [main, "run", "mine", "--watch"], { cwd });
  await once(watcher.stderr, "data");
  await page.goto(pathToFileURL(pathOf("mine")).href);
  const notebook = join(cwd, "notebooks/mine.ts");
  const source = readFileSync(notebook, "utf8");
  const delays = [];
  for (let save = 1; save <= 5; save++) {
    await setTimeout(THINKING_MILLISECONDS);
    const start = performance.now();
    writeFileSync(notebook, source.replace("The detector misses", `Save ${save} misses`));
    await page.waitForFunction(
      `document.querySelector('svg[aria-label^="Save ${save} "]') !== null`,
    );
    delays.push(performance.now() - start);
  }
  watcher.kill();
  await once(watcher, "close");
  const what = `from a save to the new chart (${Math.round(median(delays))} ms), over a cold run (${Math.round(cold)} ms)`;
  target(what, median(delays) / cold, "≤", 0.333);
}

if (browserPath) {
  const browser = await launch();
  const page = await browser.newPage();
  await timeChanges(page);
  await timeSaves(page);
  await browser.close();
} else {
  console.log("Skipped the pages: there is no chromium.");
}
rmSync(cwd, { recursive: true });
