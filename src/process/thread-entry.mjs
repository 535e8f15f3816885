// The entry point of a worker thread: see threadedSweep.
import { importOwn, importSource } from "../load/loader.mjs";

/**
 * @param {{ lab: string, runner: string, module: string, name: string, start: number, end: number }} task
 */
export default async function runTask({ lab, runner, module, name, start, end }) {
  // A spec imports the lab, which loads much sooner before the TypeScript loader is on.
  await importOwn(lab);
  const { runShare } = /** @type {typeof import("../sweep/run.ts")} */ (await importOwn(runner));
  const spec = /** @type {Parameters<typeof runShare>[0]} */ ((await importSource(module))[name]);
  return runShare(spec, start, end);
}
