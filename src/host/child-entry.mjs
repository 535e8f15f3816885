// The entry point of a child process: see runInChild.
import { once } from "node:events";
import { putOnLeash } from "./leash.mjs";

putOnLeash(process.argv.splice(2));
const [{ worker, job, preload }] = await once(process, "message");
const { importSource } = await import("./loader.mjs");
// Through the TypeScript loader, a large package would take twice as long.
for (const name of preload) await import(name);
const work = /** @type {(job: unknown) => unknown} */ ((await importSource(worker)).default);
const exit = process.exit.bind(process);
const result = await work(job);
process.stdout.write("", () => process.send?.({ result }, () => exit(0)));
