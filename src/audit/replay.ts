// Asks a file about a generated test's examples, loaded and called as in its audit.
import { realpathSync } from "node:fs";
import type { Answer } from "../judge/answer.ts";
import { type Call, detectorOf } from "../judge/call.ts";
import { silenceConsole } from "../judge/detector-code.ts";
import { judge } from "../judge/judge.ts";
import { type Settings, settingsOf } from "../judge/settings.ts";
import { bundleDetector } from "../load/detector.ts";
import { runDetector } from "../load/run-detector.ts";
import { caseOf } from "../shapes/ask.ts";
import type { Example } from "../shapes/case.ts";
import { findingOf } from "./report/report.ts";
import { contrast } from "./report/wording.ts";

interface Question {
  /** The scripts to run first, and then the audited file. */
  files: string[];
  call: Call;
  examples: Example[];
  /** Those of the audit, with its reading. A test that gives none judges the answers itself. */
  settings?: Settings;
}

export async function replay({
  files,
  call,
  examples,
  settings,
}: Question): Promise<(Answer & { fault?: string })[]> {
  silenceConsole();
  const source = { file: realpathSync(files.at(-1)!), scriptsBefore: files.slice(0, -1) };
  const { scope } = await runDetector(await bundleDetector(source));
  const answers = examples.map(detectorOf(call, scope));
  if (!settings) return answers;
  const heldTo = { ...settingsOf({}), ...settings };
  return answers.map((given, at) => {
    const trial = judge(caseOf(examples[at]!), given, heldTo);
    if (trial.ruling.group !== "fault") return trial.answer;
    const finding = findingOf(trial, 1, heldTo);
    return { ...trial.answer, fault: `It ${finding.description}. ${contrast(finding)}` };
  });
}
