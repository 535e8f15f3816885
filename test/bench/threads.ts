import assert from "node:assert/strict";
import { sweep, threadedSweep } from "../../dist/lab.js";
import { sampled } from "./specs.ts";
import { interleaved, target } from "./timing.ts";

const module = new URL("specs.ts", import.meta.url);
const results = [];
const times = await interleaved(
  {
    inline: async () => results.push(await sweep(sampled)),
    threads: async () =>
      results.push(await threadedSweep({ module, export: "sampled", workers: 2 })),
  },
  3,
);
assert.deepEqual(results[1].cells, results[0].cells);
const what = `two workers on a sampled sweep of ${(times.inline / 1000).toFixed(1)} s, with the same cells`;
target(what, times.inline / times.threads, "≥", 1.7);
