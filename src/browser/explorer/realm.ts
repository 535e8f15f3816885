// How a user's code runs in the explorer's worker.
import type { Realm } from "../../judge/detector-code.ts";
import { scriptUrl } from "../script-url.ts";

declare function importScripts(url: string): void;

Object.assign(self, { process: { env: {}, argv: [] } });

export const WORKER_REALM: Realm = {
  // Unlike eval, this keeps a script's `let` and `const` for those that follow.
  runScript: (code) => importScripts(scriptUrl(code)),
  // oxlint-disable-next-line no-eval -- Running the user's code is the job.
  evaluate: (code): unknown => (0, eval)(code),
  require: absentModule,
  metaOf: () => ({ url: "file:///", filename: "/", dirname: "/" }),
};

/** A file may import Node's modules for its tests or its tools. Only their use is an error. */
function absentModule(name: string): unknown {
  function absent(): never {
    throw new Error(`${name} is part of Node, or is not installed, and a page does not have it`);
  }
  return Object.setPrototypeOf(absent, new Proxy({}, { get: () => absent }));
}
