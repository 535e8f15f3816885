import { existsSync, realpathSync } from "node:fs";
import { basename, delimiter, isAbsolute, join, relative, resolve, sep } from "node:path";
import type { Compared } from "../audit/report/comparison.ts";
import { patchLines } from "../audit/report/patch.ts";
import type { AuditReport } from "../audit/report/report.ts";
import { summarise } from "../audit/report/terminal.ts";
import {
  EXIT_STATUS,
  evidenceOn,
  explanationOf,
  headline,
  verdictOn,
} from "../audit/report/wording.ts";
import { type JobResult, supervise } from "../audit/supervise.ts";
import { link } from "../document/link.ts";
import { nameOf, shown } from "../files/files.ts";
import { readManifest } from "../files/manifest.ts";
import { clearFolder, scratchFolder, writeFolder } from "../files/owned-folder.ts";
import { portable } from "../files/paths.ts";
import type { AuditOptions } from "../judge/options.ts";
import { countOf, settingsOf } from "../judge/settings.ts";
import { isSource } from "../load/bundle.ts";
import { inertLine } from "../text/escape.ts";
import { messageOf, slug } from "../text/format.ts";
import { applying, saveAudit } from "./audit-files.ts";
import { sourceAt, titleOf } from "./detector-file.ts";
import { print, toJson, withoutMaps } from "./print.ts";

interface Options extends AuditOptions {
  exec?: string;
  export?: string[];
  with?: string[];
  json?: boolean;
  conventions?: boolean;
  /** False for --no-test. */
  test?: string | false;
  /** False for --no-patch. */
  patch?: boolean;
  embed?: boolean;
  out: string;
}

/** A file or a program, and the folder of its report. */
interface Target {
  label: string;
  file?: string;
  /** The function that --export names. */
  name?: string;
  folder(this: void): string;
}

const COMPARED = "_compared";

export default async function audit(given: string[], options: Options): Promise<number> {
  // --export takes every word after it, and so the files too if they come last.
  const isFile = (word: string): boolean => isSource(word) && existsSync(word);
  const paths = [...given, ...(options.export?.filter(isFile) ?? [])];
  const names = [...new Set(options.export?.filter((word) => !isFile(word)))];
  checkUsage(paths, names, options);
  const { exec, out } = options;
  const targets: Target[] =
    exec === undefined
      ? paths.flatMap((path) => targetsIn(path, names, out))
      : [
          {
            label: programName(exec),
            folder: () => scratchFolder(out, "audits", slug(programName(exec).slice(-60))),
          },
        ];
  return targets.length === 1 ? auditOne(targets[0]!, options) : compare(targets, options);
}

function targetsIn(path: string, names: string[], out: string): Target[] {
  const file = resolve(path);
  const target = (label: string, folder: string, name?: string): Target => ({
    label,
    file,
    name,
    folder: () => scratchFolder(out, "audits", folder, file),
  });
  return names.length > 1
    ? names.map((name) =>
        target(
          `${name} in ${path}`,
          `${nameOf(path)}.${name.replace(/[^\p{ID_Continue}$.]/gu, "_")}`,
          name,
        ),
      )
    : [target(path, nameOf(path), names[0])];
}

/** The words of a command that name a program or a file. Any other could be a password. */
function programName(command: string): string {
  const folders = [".", ...(process.env.PATH ?? "").split(delimiter)];
  const words = (command.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [])
    .map((word) => word.replace(/["']/g, ""))
    .filter(
      (word) => /\w/.test(word) && folders.some((folder) => existsSync(resolve(folder, word))),
    );
  return words.map((word) => (isAbsolute(word) ? basename(word) : word)).join(" ") || "program";
}

function checkUsage(paths: string[], names: string[], options: Options): void {
  const { exec, test } = options;
  settingsOf(options);
  countOf(options);
  if (options.with && exec === undefined && paths.length === 0)
    throw new Error("--with takes every file after it, so name the file to audit first.");
  if ((exec === undefined) === (paths.length === 0)) {
    throw new Error('Give either a file, or a program as in --exec "python3 detector.py".');
  }
  if (
    exec !== undefined &&
    (options.call ??
      options.hit ??
      options.export ??
      options.with ??
      options.embed ??
      (test || undefined)) !== undefined
  ) {
    throw new Error(
      "--call, --hit, --export, --with, --embed and --test are for a JavaScript file, and not for --exec.",
    );
  }
  const foreign = paths.find((path) => !isSource(path));
  if (options.dt && paths.some((path) => /^[\d./e-]+$/.test(path)))
    throw new Error(
      "--dt takes no number: it varies the step. For one length of step, write --step, as in --step 0.0167.",
    );
  if (foreign !== undefined) {
    throw new Error(
      `${foreign} is not a .ts, .js, .mjs or .cjs file. For other languages, give a command with --exec.`,
    );
  }
  if (test && Math.max(paths.length, names.length) > 1)
    throw new Error("--test names one file, so audit one function with it.");
  if (options.call !== undefined && names.length > 1)
    throw new Error("--call names one function, so it does not go with several for --export.");
  if (test && existsSync(test))
    throw new Error(`${test} exists already, and stays. Give --test a new name.`);
}

async function auditOne(target: Target, options: Options): Promise<number> {
  const result = await run(target, options);
  dropComparisonOf(target, options.out);
  if ("error" in result) throw new Error(`${target.label}: ${result.error}`);
  const { report, name } = result;
  const short = target.file ? basename(target.file) : target.label;
  const subject = target.file ? titleOf(target.file, name) : short;
  const lines = [
    `${short}: ${report.readAs}`,
    ...summarise(report, options.conventions),
    ...(target.file ? patchLines(report, portable(realpathSync(target.file))) : []),
  ];
  await print(`${options.json ? toJson(withoutMaps(report), 2) : lines.join("\n")}\n`);
  await saveAudit(target.folder(), subject, result, options);
  // Only now is the file that the command names sure to be this patch.
  if (result.fix && !options.json)
    await print(`To apply it: ${applying(target.folder(), result.fix)}\n`);
  return EXIT_STATUS[report.verdict];
}

/** It would tell of an audit that this one replaces. */
function dropComparisonOf({ folder }: Target, out: string): void {
  const compared = join(out, "_audits", COMPARED);
  if (readManifest<string[]>(compared).about?.includes(basename(folder())))
    clearFolder(compared, out);
}

async function compare(targets: Target[], options: Options): Promise<number> {
  const folder = scratchFolder(options.out, "audits", COMPARED);
  const all: Compared[] = [];
  for (const target of targets) {
    const [subject, result] = [target.label, await run(target, options)];
    if ("error" in result) console.error(`${subject}: ${result.error}`);
    else {
      const { report } = result;
      report.notAudited = report.notAudited.filter((name) => !options.export?.includes(name));
      await saveAudit(target.folder(), subject, result, options);
    }
    if (!options.json)
      await print(`${subject}: ${"error" in result ? "Not audited." : inBrief(result.report)}\n`);
    const page = (): string => link(...relative(folder, target.folder()).split(sep), "report.html");
    all.push(
      "error" in result ? { subject, ...result } : { subject, report: result.report, link: page() },
    );
  }
  const entries = all.map((each) => ({
    file: each.subject,
    ...("error" in each ? { error: each.error } : withoutMaps(each.report)),
  }));
  if (options.json) await print(`${toJson(entries, 2)}\n`);
  const { comparisonHtml } = await import("../audit/report/comparison.ts");
  const about = targets.map((target) => basename(target.folder()));
  const notes = writeFolder(
    folder,
    { "report.html": comparisonHtml(all) },
    { out: options.out, about },
  );
  for (const note of notes) console.error(note);
  console.error(`Wrote ${shown(join(folder, "report.html"))}, which compares them.`);
  return Math.max(...all.map((each) => ("error" in each ? 2 : EXIT_STATUS[each.report.verdict])));
}

function inBrief(report: AuditReport): string {
  const [first] = report.faults;
  const patch = report.patch ? " A small change passes: see its report." : "";
  return `${verdictOn(report)}${first ? ` First, ${headline(first)}. ${inertLine(explanationOf(first))}`.trimEnd() : ""}${patch}\n  ${inertLine(evidenceOn(report))}`;
}

/** Tells of the search for a patch: on a terminal as it goes, and elsewhere once. */
function searchProgress(): { show(this: void, share: number): void; clear(): void } {
  const { stderr } = process;
  let hasBegun = false;
  const rewrite = (text: string): boolean => stderr.write(`\r\x1b[K${text}`);
  return {
    show(share) {
      if (stderr.isTTY) rewrite(`Searching for a patch: ${Math.floor(100 * share)}%`);
      else if (!hasBegun) console.error("Searching for a patch (--no-patch skips this).");
      hasBegun = true;
    },
    clear: () => hasBegun && stderr.isTTY && rewrite(""),
  };
}

/** If there is no result, there is no report either: the last one could say "Passed". */
async function run({ file, name, folder }: Target, options: Options): Promise<JobResult> {
  const settings = settingsOf(options);
  const progress = searchProgress();
  const attempt = async (): Promise<JobResult> => {
    const job = file
      ? {
          source: sourceAt(file, options.with),
          name,
          hit: options.hit,
          call: options.call,
          patches: options.patch,
        }
      : { command: options.exec! };
    return supervise({ ...job, settings, count: countOf(options) }, progress.show);
  };
  const result = await attempt().catch((error: unknown) => ({ error: messageOf(error) }));
  progress.clear();
  if ("error" in result && existsSync(join(options.out, "_audits")))
    clearFolder(folder(), options.out);
  return result;
}
