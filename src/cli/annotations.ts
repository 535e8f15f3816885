// Under GitHub Actions, each fault becomes an annotation, which a pull request shows at its line.
import { exampleLines } from "../judge/wording.ts";
import { relative, resolve, sep } from "node:path";
import type { AuditReport } from "../audit/report/report.ts";
import { contrast, headline } from "../audit/report/wording.ts";
import { printable } from "../text/escape.ts";

/**
 * `file` is the detector or the log, if there is one. Actions reads both streams, so where standard
 * output holds JSON or CSV, `write` is to print to standard error.
 */
export function annotate(
  { faults }: AuditReport,
  file: string | undefined,
  write: (line: string) => void,
): void {
  const { GITHUB_ACTIONS, GITHUB_WORKSPACE = "." } = process.env;
  if (GITHUB_ACTIONS !== "true") return;
  for (const [index, fault] of faults.entries()) {
    const path = fault.source?.file ?? file;
    const properties = Object.entries({
      file: path && relative(GITHUB_WORKSPACE, resolve(path)).replaceAll(sep, "/"),
      line: fault.source?.line ?? fault.line,
      title: `Fault ${index + 1}: ${headline(fault)}`,
    }).flatMap(([name, value]) => (value ? `${name}=${escaped(`${value}`, /[%\r\n:,]/g)}` : []));
    const lines = [contrast(fault), ...exampleLines(fault.example), fault.advice].filter(Boolean);
    write(`::error ${properties.join()}::${escaped(lines.join("\n"), /[%\r\n]/g)}`);
  }
}

function escaped(text: string, special: RegExp): string {
  return printable(text).replace(special, encodeURIComponent);
}
