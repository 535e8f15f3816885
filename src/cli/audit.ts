import { existsSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { AuditReport } from "../audit/report/report.ts";
import { type AuditOptions, settingsOf } from "../audit/settings.ts";
import { ShapeError } from "../audit/ask/shapes.ts";
import { nameOf, readText, replaceFiles, shown } from "../host/files.ts";
import { scratchFolder, writeFolder } from "../host/owned-folder.ts";
import { supervise } from "../audit/ask/supervise.ts";
import { importLine, testFile } from "../audit/report/test-file.ts";
import { print, toJson } from "./print.ts";
import { summarise } from "../audit/report/terminal.ts";

interface Options extends AuditOptions {
  export?: string;
  json?: boolean;
  test?: string;
  out: string;
}

export default async function audit(path: string, options: Options): Promise<number> {
  const file = resolve(path);
  if (!/\.([cm]?[jt]s|[jt]sx)$/.test(file)) {
    throw new Error(
      `${path} is not a .ts, .js, .mjs or .cjs file. For other languages, see: sweptlab cases --help`,
    );
  }
  readText(file);
  if (options.test !== undefined && existsSync(options.test)) {
    throw new Error(`${options.test} exists already, and stays. Give --test a new name.`);
  }
  const [outcome, { auditHtml }] = await Promise.all([
    supervise({ file, name: options.export, options: settingsOf(options) }),
    import("../audit/report/html.ts"),
  ]);
  if ("error" in outcome) {
    const imports = importLine(file, outcome.name ?? "default", resolve("wrapper.ts"));
    throw new Error(`${path}: ${outcome.error.replace(ShapeError.IMPORT, () => imports)}`);
  }

  const { report, name } = outcome;
  const subject = name === "default" ? basename(file) : `${name} in ${basename(file)}`;
  const lines = [`${subject}: ${report.readAs}`, ...summarise(report, report.cases)];
  await print(`${options.json ? toJson(withoutRegions(report), 2) : lines.join("\n")}\n`);

  const folder = scratchFolder(options.out, "audits", nameOf(file));
  const files: Record<string, string> = { "report.html": auditHtml(report, subject) };
  const testPath = resolve(options.test ?? join(folder, "examples.test.ts"));
  const tests = report.faults.length > 0 && testFile(report, importLine(file, name, testPath));
  if (tests && options.test === undefined) files[basename(testPath)] = tests;
  else if (tests) replaceFiles(dirname(testPath), { [basename(testPath)]: tests });
  writeFolder(folder, files);
  console.error(
    `Wrote ${shown(join(folder, "report.html"))}${tests ? ` and ${shown(testPath)}` : ""}`,
  );
  if (tests)
    console.error(
      "vitest will find that file, and fail until the fault is mended or the file deleted.",
    );
  return report.passed ? 0 : 1;
}

function withoutRegions(report: AuditReport): AuditReport {
  return { ...report, faults: report.faults.map((fault) => ({ ...fault, region: undefined })) };
}
