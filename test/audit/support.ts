import { realpathSync } from "node:fs";
import { applyPatch } from "diff";
import work from "../../src/audit/job.ts";
import searchForPatch from "../../src/audit/patch-job.ts";
import { functionSubject } from "../../src/audit/ask/function.ts";
import { investigate } from "../../src/audit/audit.ts";
import { loadFile } from "../../src/audit/find/load.ts";
import { patchLines } from "../../src/audit/report/patch.ts";
import { answerOf, withTouch } from "../../src/judge/answer.ts";
import { settingsOf } from "../../src/judge/settings.ts";
import { exampleOf } from "../../src/shapes/ask.ts";
import { project } from "../support/project.ts";

/** The whole pipeline, on a small batch. */
export function quickAudit(detect, options = {}, count = 3000) {
  const search = {
    scope: { detect },
    among: ["detect"],
    sourceOf: String,
    expression: options.call,
    hit: options.hit,
  };
  return investigate(functionSubject(search, settingsOf(options)), count);
}

/** The test of a caller who takes a bare root for a hit only within the step. */
export const IN_STEP = "result >= 0 && result <= dt";

export const load = async (file) => (await loadFile({ file })).search;

/** The whole audit of a file, as its child process would do it. */
export async function auditInProcess(file, { name, call, hit, count = 3000, ...options } = {}) {
  const job = {
    source: { file: realpathSync(file) },
    settings: settingsOf(options),
    count,
    name,
    call,
    hit,
  };
  const loggers = { ...console };
  const result = await work(job, () => {}).finally(() => Object.assign(console, loggers));
  return { ...result, job };
}

/** Audits the first of the files, searches for a patch, and gives the report with the patched text. */
export async function mended(files, options) {
  const user = project(files);
  const [name] = Object.keys(files);
  const { error, forPatch, job, report: audit } = await auditInProcess(user.path(name), options);
  if (error) throw new Error(error);
  const { fields } = await searchForPatch(
    { ...job, ...forPatch, report: audit, frozen: [] },
    () => {},
  );
  const report = { ...audit, ...fields };
  const text = report.patch && applyPatch(user.read(name), report.patch.diff);
  return { report, text, user, said: patchLines(report, "").join("\n") };
}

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
