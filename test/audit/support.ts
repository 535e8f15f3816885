import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { answerOf, withTouch } from "../../src/judge/answer.ts";
import { exampleOf } from "../../src/judge/obstacle.ts";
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

/** The pipeline without the search for a call. `answer` gets an example, and gives a verdict, a time or a contact. */
export function auditAnswers(answer, options = {}, count = 3000) {
  const ask = (cases) =>
    cases.map((pair) => {
      const given = answer(exampleOf(pair));
      const [normal, point] = [given?.normal, given?.point].map(
        (each) => each && Object.values(each),
      );
      return withTouch(answerOf(given, given?.time ?? given, pair.dt), normal, point);
    });
  return investigate({ kind: "program", settings: settingsOf(options), ask }, count);
}
