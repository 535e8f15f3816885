// The files that an audit leaves: its report, its explorer, and its examples.
import { basename, join, resolve } from "node:path";
import type { AuditReport } from "../audit/report/report.ts";
import type { Audited } from "../audit/supervise.ts";
import { headerOf, rowOf } from "../cases/case-file.ts";
import { toCsv } from "../cases/write-csv.ts";
import { type Files, createFile, shown } from "../files/files.ts";
import { writeFolder } from "../files/owned-folder.ts";
import type { Call } from "../judge/call.ts";
import type { Example } from "../judge/case.ts";
import { EXPLORER } from "../site/explorer-page.ts";
import { messageOf } from "../text/format.ts";

interface Options {
  /** False for --no-test. */
  test?: string | false;
  out: string;
}

type File = NonNullable<Audited["file"]>;

const NOT_SHAREABLE =
  "It loads your code through this copy of sweptlab. For a test that runs on other machines, " +
  "install sweptlab in the project, and audit with that.";

export async function saveAudit(
  folder: string,
  title: string,
  { report, file }: Audited,
  { test, out }: Options,
): Promise<void> {
  const [{ auditHtml }, { exampleAddress }] = await Promise.all([
    import("../audit/report/page.ts"),
    import("../site/explorer.ts"),
  ]);
  const hasFaults = report.faults.length > 0;
  const explorer = hasFaults && file ? await explorerOf(report, title, file) : undefined;
  const linkTo = (example: Example): string | undefined =>
    explorer && exampleAddress(example)?.replace("#", `${EXPLORER}#`);
  const files: Files = {
    "report.html": auditHtml(report, title, linkTo),
    ...(explorer && { [EXPLORER]: explorer }),
  };
  const examples =
    hasFaults && test !== false ? await addExamples(files, folder, report, file, test) : "";
  const notes = writeFolder(folder, files, { out, source: file?.source.file });
  console.error(`Wrote ${shown(join(folder, "report.html"))}${examples}`);
  if (test && !hasFaults)
    console.error(`${test} was not written, since there is no fault to test.`);
  for (const note of notes.filter((each) => !each.startsWith("Removed"))) console.error(note);
}

/** The page to stand beside the report, with its faults as presets. It never fails an audit. */
async function explorerOf(
  { call, settings, faults }: AuditReport,
  title: string,
  { source, aliases }: File,
): Promise<string | undefined> {
  const { explorerHtml } = await import("../site/explorer.ts");
  const examples = Object.fromEntries(
    faults.map(({ description, example }, at) => [`Fault ${at + 1}: ${description}`, example]),
  );
  try {
    return await explorerHtml({ source, title, call: call as Call, aliases, settings, examples });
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
    const plan = test ? planAt(resolve(test)) : planIn(folder, file.source.file);
    const { text, isShareable } = await testFile(report, file, plan);
    if (test) createFile(plan.path, text);
    else files[basename(plan.path)] = text;
    return ` and ${shown(plan.path)}\n${plan.advice}${test && !isShareable ? `\n${NOT_SHAREABLE}` : ""}`;
  }
  const rows = report.faults.map(({ kind, example }) => rowOf(kind, example));
  files["examples.csv"] = toCsv([headerOf(report.faults[0]!.example.a.z !== undefined), ...rows]);
  const reason = `\n${test} was not written, since the function ended the process before the audit had read its call.`;
  return ` and ${shown(join(folder, "examples.csv"))}${test ? reason : ""}`;
}
