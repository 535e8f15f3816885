import { expect, test } from "vitest";
import { sweep, threadedSweep } from "sweptlab/lab";
import spec, { mixed } from "../fixtures/threaded.ts";

const module = new URL("../fixtures/threaded.ts", import.meta.url);

test.each([
  [1, "default", spec],
  [3, "mixed", mixed],
])("%d workers give the cells of an inline sweep", async (workers, name, same) => {
  const threaded = await threadedSweep({ module, workers, export: name });
  const inline = await sweep(same);
  expect(inline.tally.phantom).toBeGreaterThan(0);
  expect(threaded.cells).toEqual(inline.cells);
  expect(threaded.counts).toEqual(inline.counts);
  expect(threaded.pairAt(100)).toEqual(inline.pairAt(100));
});

test.each([
  [{ export: "broken" }, "at vx = 7, vy = -3: a.r must be 0 or more"],
  [{ export: "absent" }, 'no export "absent"'],
  [{ module: "absent.ts" }, "There is no file absent.ts"],
  [{ workers: 0 }, "workers must be"],
])("an error reaches the caller: %j", async (change, message) => {
  await expect(threadedSweep({ module, workers: 1, ...change })).rejects.toThrow(message);
});
