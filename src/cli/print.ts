import { once } from "node:events";
import type { AuditReport } from "../audit/report/report.ts";

/** Writes to stdout no faster than its reader takes it, so that memory stays flat. */
export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

/** JSON has no Infinity or NaN, and null would read as "no hit". */
export function toJson(value: unknown, indent?: number): string {
  const spelt = (_: string, each: unknown): unknown =>
    typeof each === "number" && !Number.isFinite(each) ? String(each) : each;
  return JSON.stringify(value, spelt, indent);
}

/** A fault's map is for the page. */
export function withoutMaps(report: AuditReport): AuditReport {
  return { ...report, faults: report.faults.map((fault) => ({ ...fault, map: undefined })) };
}
