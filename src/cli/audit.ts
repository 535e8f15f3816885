import { existsSync } from "node:fs";
import { basename, join, relative, resolve, sep } from "node:path";
import { headerOf, rowOf } from "../cases/case-file.ts";
import type { Audited, JobResult } from "../audit/job.ts";
import { supervise } from "../audit/supervise.ts";
import type { Compared } from "../audit/report/html.ts";
import type { AuditReport } from "../audit/report/report.ts";
import { summarise } from "../audit/report/terminal.ts";
import { defaultTestName, runnerFor, styleOf } from "../audit/report/test-runner.ts";
import { headline, verdictOn } from "../audit/report/wording.ts";
import { type AuditOptions, countOf, settingsOf } from "../judge/settings.ts";
import { toCsv } from "../cases/write-csv.ts";
import { type Files, createFile, nameOf, readText, shown } from "../files/files.ts";
import { clearFolder, scratchFolder, writeFolder } from "../files/owned-folder.ts";
import { messageOf, slug } from "../text/format.ts";
import { print, toJson, withoutMaps } from "./print.ts";

interface Options extends AuditOptions {
  exec?: string;
  export?: string;
  json?: boolean;
  conventions?: boolean;
  /** False for --no-test. */
  test?: string | false;
  out: string;
}

/** A file or a program, and the folder of its report. */
interface Target {
  label: string;
  file?: string;
  folder(this: void): string;
}

export default async function audit(paths: string[], options: Options): Promise<number> {
  checkUsage(paths, options);
  const { exec, out } = options;
  const targets: Target[] =
    exec === undefined
      ? paths.map((path) => ({
          label: path,
          file: resolve(path),
          folder: () => scratchFolder(out, "audits", nameOf(path), resolve(path)),
        }))
      : [
          {
            label: exec,
            folder: () => scratchFolder(out, "audits", slug(exec.slice(-60)) || "program"),
          },
        ];
  return targets.length === 1 ? auditOne(targets[0]!, options) : compare(targets, options);
}

function checkUsage(paths: string[], options: Options): void {
  const { exec, test } = options;
  settingsOf(options);
  countOf(options);
  if ((exec === undefined) === (paths.length === 0)) {
    throw new Error('Give either a file, or a program as in --exec "python3 detector.py".');
  }
  if (exec !== undefined && (options.call ?? options.export ?? (test || undefined)) !== undefined) {
    throw new Error("--call, --export and --test are for a JavaScript file, and not for --exec.");
  }
  const foreign = paths.find((path) => !/\.([cm]?[jt]s|[jt]sx)$/.test(path));
  if (foreign !== undefined) {
    throw new Error(
      `${foreign} is not a .ts, .js, .mjs or .cjs file. For other languages, give a command with --exec.`,
    );
  }
  if (test && paths.length > 1)
    throw new Error("--test names one file, so audit one file with it.");
  if (test && existsSync(test))
    throw new Error(`${test} exists already, and stays. Give --test a new name.`);
}

async function auditOne(target: Target, options: Options): Promise<number> {
  const result = await run(target, options);
  if ("error" in result) throw new Error(`${target.label}: ${result.error}`);
  const { report, name } = result;
  const short = target.file ? basename(target.file) : target.label;
  const subject = name && name !== "detect" ? `${name} in ${short}` : short;
  const lines = [`${short}: ${report.readAs}`, ...summarise(report, options.conventions)];
  await print(`${options.json ? toJson(withoutMaps(report), 2) : lines.join("\n")}\n`);
  await save(target, subject, result, options);
  return report.passed ? 0 : 1;
}

async function compare(targets: Target[], options: Options): Promise<number> {
  const folder = scratchFolder(options.out, "audits", "_compared");
  const all: Compared[] = [];
  for (const target of targets) {
    const [subject, result] = [target.label, await run(target, options)];
    if ("error" in result) console.error(`${subject}: ${result.error}`);
    else await save(target, subject, result, options);
    if (!options.json)
      await print(`${subject}: ${"error" in result ? "Not audited." : inBrief(result.report)}\n`);
    const link = (): string =>
      relative(folder, join(target.folder(), "report.html"))
        .split(sep)
        .map(encodeURIComponent)
        .join("/");
    all.push(
      "error" in result ? { subject, ...result } : { subject, report: result.report, link: link() },
    );
  }
  const entries = all.map((each) => ({
    file: each.subject,
    ...("error" in each ? { error: each.error } : withoutMaps(each.report)),
  }));
  if (options.json) await print(`${toJson(entries, 2)}\n`);
  const { comparisonHtml } = await import("../audit/report/html.ts");
  writeFolder(folder, { "report.html": comparisonHtml(all) });
  console.error(`Wrote ${shown(join(folder, "report.html"))}, which compares them.`);
  return Math.max(...all.map((each) => ("error" in each ? 2 : Number(!each.report.passed))));
}

function inBrief(report: AuditReport): string {
  const [first] = report.faults;
  return `${verdictOn(report)}${first ? ` First, ${headline(first)}.` : ""}`;
}

/** If there is no result, there is no report either: the last one could say "Passed". */
async function run({ file, label, folder }: Target, options: Options): Promise<JobResult> {
  const settings = settingsOf(options);
  const attempt = async (): Promise<JobResult> => {
    if (file) readText(file);
    const job = file ? { file, name: options.export, call: options.call } : { command: label };
    return supervise({ ...job, settings, count: countOf(options) });
  };
  const result = await attempt().catch((error: unknown) => ({ error: messageOf(error) }));
  if ("error" in result && existsSync(join(options.out, "_audits"))) clearFolder(folder());
  return result;
}

async function save(
  target: Target,
  subject: string,
  { report, origins }: Audited,
  { test }: Options,
): Promise<void> {
  const { auditHtml } = await import("../audit/report/html.ts");
  const folder = target.folder();
  const explorer =
    report.faults.length > 0 && target.file && origins
      ? await (await import("./explore.ts")).explorerOfAudit(target.file, subject, report, origins)
      : undefined;
  const files: Files = {
    "report.html": auditHtml(report, subject, explorer?.linkTo),
    ...explorer?.files,
  };
  const wantsExamples = report.faults.length > 0 && test !== false;
  let note = "";
  // No runner can reach into a TypeScript file that exports nothing.
  const isSealed = Object.values(origins ?? {}).some(
    ({ as, from }) => as === "script" && /tsx?$/.test(from),
  );
  if (wantsExamples && target.file && origins && !isSealed) {
    const { testFile } = await import("../audit/report/test-file.ts");
    const runner = runnerFor(resolve(test ? join(test, "..") : "."));
    const path = resolve(test || join(folder, defaultTestName(runner, target.file)));
    const text = testFile(report, origins, path, styleOf(path, runner));
    if (test) createFile(path, text);
    else files[basename(path)] = text;
    note = ` and ${shown(path)}\n${runner} will find that file, and fail until the fault is mended or the file deleted.`;
  } else if (wantsExamples) {
    const rows = report.faults.map(({ kind, example }) => rowOf(kind, example));
    files["examples.csv"] = toCsv([headerOf(report.faults[0]!.example.a.z !== undefined), ...rows]);
    note = ` and ${shown(join(folder, "examples.csv"))}`;
  }
  writeFolder(folder, files, undefined, target.file);
  console.error(`Wrote ${shown(join(folder, "report.html"))}${note}`);
}
