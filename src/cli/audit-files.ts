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
import type { Example } from "../judge/case.ts";
import { EXPLORER } from "../site/explorer-page.ts";
import { messageOf } from "../text/format.ts";
import { annotate } from "./annotations.ts";

interface Options {
  /** False for --no-test. */
  test?: string | false;
  out: string;
  json?: boolean;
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
  { test, out, json }: Options,
): Promise<void> {
  annotate(report, file?.source.file, json ? console.error : console.log);
  const [{ auditHtml }, { exampleAddress }] = await Promise.all([
    import("../audit/report/page.ts"),
    import("../site/explorer.ts"),
  ]);
  const hasFaults = report.faults.length > 0;
  // The explorer has no walls, and no endless step.
  const hasPairs = report.faults.some(({ example }) => example.b && example.dt < Infinity);
  const explorer = hasPairs && file ? await explorerOf(report, title, file) : undefined;
  const linkTo = (example: Example): string | undefined =>
    explorer && exampleAddress(example)?.replace("#", `${EXPLORER}#`);
  const files: Files = {
    [REPORT]: auditHtml(report, title, { linkTo, applying: fix && applying(folder, fix) }),
    ...(explorer && { [EXPLORER]: explorer }),
    ...(fix && { "fix.patch": fix.bytes }),
  };
  const examples =
    hasFaults && test !== false ? await addExamples(files, folder, report, file, test) : "";
  const notes = writeFolder(folder, files, { out, source: file?.source.file });
  console.error(`Wrote ${shown(join(folder, REPORT))}${examples}`);
  if (explorer)
    console.error(
      `Wrote ${shown(join(folder, EXPLORER))}, which holds your code and the data that it imports.`,
    );
  if (test && !hasFaults)
    console.error(`${test} was not written, since there is no fault to test.`);
  for (const note of notes.filter((each) => !each.startsWith("Removed"))) console.error(note);
}

/** The command that applies the patch, from the working folder. */
export function applying(folder: string, fix: NonNullable<Audited["fix"]>): string {
  const git = fix.folder === process.cwd() ? "git" : `git -C ${typed(fix.folder)}`;
  return `${git} apply ${typed(join(folder, "fix.patch"), fix.folder)}`;
}

/** The page to stand beside the report, with its faults as presets. It never fails an audit. */
async function explorerOf(
  { call, settings, faults }: AuditReport,
  title: string,
  { source, aliases }: File,
): Promise<string | undefined> {
  const { explorerHtml } = await import("../site/explorer.ts");
  const found = faults.map((fault, at) => ({
    label: `Fault ${at + 1}: ${fault.description}`,
    title: `Fault ${at + 1}: ${headline(fault)}`,
    evidence: fault.evidence.map(({ text }) => text),
    isOfOverlaps: fault.evidence.some(({ kind }) => kind === "lopsided" || kind === "motion"),
    example: fault.example,
  }));
  const known = { source, title, call: call as Call, aliases, settings };
  try {
    return await explorerHtml({ ...known, audit: { page: REPORT, faults: found } });
  } catch (error) {
    console.error(`${basename(source.file)}: ${messageOf(error)}. So the report has no explorer.`);
    return undefined;
  }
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
