// The entry point of a child process: see runInChild.
import { on } from "node:events";
import { putOnLeash } from "./leash.mjs";
import { importSource } from "./loader.mjs";

putOnLeash(process.argv.splice(2));
const messages = on(process, "message");
const [{ worker, preload, isEarly }] = (await messages.next()).value;
// Through the TypeScript loader, a large package would take twice as long.
for (const name of preload) await import(name);
const { default: work, warmUp } =
  /** @type {{ default: (job: unknown) => unknown, warmUp?: () => unknown }} */ (
    await (worker.endsWith(".js") ? import(worker) : importSource(worker))
  );
if (isEarly) await warmUp?.();
const [{ job }] = (await messages.next()).value;
// A listener would keep the process from ever running out of work.
await messages.return?.();
const exit = process.exit.bind(process);
const result = await work(job);
process.stdout.write("", () => process.send?.({ result }, () => exit(0)));
