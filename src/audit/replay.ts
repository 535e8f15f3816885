// Asks a file about a generated test's examples, loaded and called as in its audit.
import { realpathSync } from "node:fs";
import type { Answer } from "../judge/answer.ts";
import { type Call, detectorOf } from "../judge/call.ts";
import type { Example } from "../judge/case.ts";
import { silenceConsole } from "../judge/detector-code.ts";
import { bundleDetector } from "../load/detector.ts";
import { runDetector } from "../load/run-detector.ts";

interface Question {
  /** The scripts to run first, and then the audited file. */
  files: string[];
  call: Call;
  examples: Example[];
}

export async function replay({ files, call, examples }: Question): Promise<Answer[]> {
  silenceConsole();
  const source = { file: realpathSync(files.at(-1)!), scriptsBefore: files.slice(0, -1) };
  const { scope } = await runDetector(await bundleDetector(source));
  return examples.map(detectorOf(call, scope));
}
