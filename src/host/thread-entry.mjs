// The entry point of a worker thread: see threadedSweep.
import { importSource } from "./loader.mjs";

/**
 * @param {{ runner: string, module: string, name: string, start: number, end: number }} task
 */
export default async function runTask({ runner, module, name, start, end }) {
  const { runShare } = /** @type {typeof import("../sweep/run.ts")} */ (await importSource(runner));
  const spec = /** @type {Parameters<typeof runShare>[0]} */ ((await importSource(module))[name]);
  return runShare(spec, start, end);
}
