// The entry point of a child process: see runInChild.
import { on } from "node:events";
import { setImmediate as nextTurn } from "node:timers/promises";
import { putOnLeash } from "./leash.mjs";
import { importOwn } from "../load/loader.mjs";

putOnLeash();
const messages = on(process, "message");
const [{ worker, preload }] = (await messages.next()).value;
for (const name of preload) await importOwn(name);
const { default: work, warmUp } =
  /** @type {{ default: (job: unknown) => unknown, warmUp?: () => unknown }} */ (
    await importOwn(worker)
  );
const given = messages.next();
// A job that has come meanwhile is heard within two turns of the event loop.
const isEarly = await Promise.race([
  given.then(() => false),
  nextTurn().then(() => nextTurn(true)),
]);
if (isEarly) await warmUp?.();
const [{ job }] = (await given).value;
// A listener would keep the process from ever running out of work.
await messages.return?.();
const exit = process.exit.bind(process);
const result = await work(job);
process.stdout.write("", () => process.send?.({ result }, () => exit(0)));
