import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { settingsOf } from "../../src/judge/settings.ts";

/** The whole pipeline, on a small batch. */
export function quickAudit(detect, options = {}, count = 3000) {
  const search = {
    scope: { detect },
    among: ["detect"],
    sourceOf: String,
    expression: options.call,
  };
  return investigate(functionSubject(search, settingsOf(options)), count);
}

export const load = async (file) => (await loadFile({ file })).search;

export const sentences = ({ faults }) =>
  faults.flatMap(({ evidence }) => evidence.map(({ text }) => text)).join("\n");
