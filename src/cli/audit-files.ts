// The files that an audit leaves: its report, its explorer, and its examples.
import { basename, join, resolve } from "node:path";
import { dependsOnEarlierCalls } from "../audit/report/alone.ts";
import type { AuditReport } from "../audit/report/report.ts";
import { headline } from "../audit/report/wording.ts";
import type { Audited } from "../audit/supervise.ts";
import { headerOf, rowOf } from "../cases/case-file.ts";
import { toCsv } from "../cases/write-csv.ts";
import { type Files, createFile, shown } from "../files/files.ts";
import { writeFolder } from "../files/owned-folder.ts";
import { typed } from "../files/paths.ts";
import type { Call } from "../judge/call.ts";
import type { Example } from "../shapes/case.ts";
import { EXPLORER } from "../site/explorer-page.ts";
import type { Explored } from "../site/explorer.ts";
import { placeOwnCode } from "../site/own-code.ts";
import { messageOf } from "../text/format.ts";
import { annotate } from "./annotations.ts";

interface Options {
  /** False for --no-test. */
  test?: string | false;
  out: string;
  json?: boolean;
  embed?: boolean;
}

type File = NonNullable<Audited["file"]>;

const REPORT = "report.html";
const MAY_PASS =
  "But the fault depends on earlier calls. The test repeats one example, and so may pass even now.";
const NOT_SHAREABLE =
  "It loads your code through this copy of sweptlab. For a test that runs on other machines, " +
  "install sweptlab in the project, and audit with that.";

export async function saveAudit(
  folder: string,
  title: string,
  { report, file, fix }: Audited,
  { test, out, json, embed }: Options,
): Promise<void> {
  annotate(report, file?.source.file, json ? console.error : console.log);
  const [{ auditHtml }, { exampleAddress, explorerIn, isExplorable }] = await Promise.all([
    import("../audit/report/page.ts"),
    import("../site/explorer.ts"),
  ]);
  const hasFaults = report.faults.length > 0;
  const hasPairs = report.faults.some(({ example }) => isExplorable(example));
  const explored = hasPairs && file ? exploredOf(report, title, file) : undefined;
  // The explorer never fails an audit.
  const explorer =
    explored &&
    (await explorerIn(folder, explored, { out, embed }).catch((error: unknown): undefined => {
      console.error(`${title}: ${messageOf(error)}. So the report has no explorer.`);
    }));
  const linkTo = (example: Example): string | undefined =>
    explorer && exampleAddress(example)?.replace("#", `${EXPLORER}#`);
  const files: Files = {
    [REPORT]: auditHtml(report, title, { linkTo, applying: fix && applying(folder, fix) }),
    ...(explorer && { [EXPLORER]: explorer.html }),
    ...(fix && { "fix.patch": fix.bytes }),
  };
  const examples =
    hasFaults && test !== false ? await addExamples(files, folder, report, file, test) : "";
  const notes = writeFolder(folder, files, { out, source: file?.source.file });
  console.error(`Wrote ${shown(join(folder, REPORT))}${examples}`);
  if (explorer) console.error(`Wrote ${shown(join(folder, EXPLORER))}`);
  notes.push(...(explorer ?? placeOwnCode(undefined, folder, { out })).write());
  if (test && !hasFaults)
    console.error(`${test} was not written, since there is no fault to test.`);
  for (const note of notes.filter((each) => !each.startsWith("Removed"))) console.error(note);
}

/** The command that applies the patch, from the working folder. */
export function applying(folder: string, fix: NonNullable<Audited["fix"]>): string {
  const git = fix.folder === process.cwd() ? "git" : `git -C ${typed(fix.folder)}`;
  return `${git} apply ${typed(join(folder, "fix.patch"), fix.folder)}`;
}

/** For the explorer beside the report, with its faults as presets. */
function exploredOf(
  { call, settings, faults }: AuditReport,
  title: string,
  { source, aliases }: File,
): Explored {
  const found = faults.map((fault, at) => ({
    label: `Fault ${at + 1}: ${fault.description}`,
    title: `Fault ${at + 1}: ${headline(fault)}`,
    evidence: fault.evidence.map(({ text }) => text),
    isOfOverlaps: fault.evidence.some(({ kind }) => kind === "lopsided" || kind === "motion"),
    example: fault.example,
  }));
  const audit = { page: REPORT, faults: found };
  return { source, title, call: call as Call, aliases, settings, audit };
}

/** Adds a test file, or else a case file, and returns the words that tell of it. */
async function addExamples(
  files: Files,
  folder: string,
  report: AuditReport,
  file: File | undefined,
  test: string | undefined,
): Promise<string> {
  if (file) {
    const [{ testFile }, { planAt, planIn }] = await Promise.all([
      import("../audit/report/test-file.ts"),
      import("../audit/report/test-plan.ts"),
    ]);
    const plan = test ? planAt(resolve(test)) : planIn(folder);
    const { text, isShareable } = testFile(report, file.source, plan);
    if (test) createFile(plan.path, text);
    else files[basename(plan.path)] = text;
    const notes = [
      `It fails until the fault is mended. This runs it:\n  ${plan.command}`,
      report.faults.every(dependsOnEarlierCalls) && MAY_PASS,
      test && !isShareable && NOT_SHAREABLE,
    ];
    return [` and ${shown(plan.path)}`, ...notes.filter(Boolean)].join("\n");
  }
  const rows = report.faults.map(({ kind, example }) => rowOf(kind, example));
  files["examples.csv"] = toCsv([headerOf(report.faults[0]!.example), ...rows]);
  const reason = `\n${test} was not written, since the function ended the process before the audit had read its call.`;
  return ` and ${shown(join(folder, "examples.csv"))}${test ? reason : ""}`;
}
