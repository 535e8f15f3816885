import type { Explained } from "../explain/causes.ts";
import type { Finding, Findings } from "./report.ts";
import { pairLines } from "../../text/pair.ts";
import { figure, plural, rounded } from "../../text/format.ts";

type Shown = Finding & Explained & { where?: string };

/** More would not fit a screen. */
const MOST_FAULTS = 3;

export function summarise(findings: Findings<Shown>, cases: number): string[] {
  const { faults, conventions, precision } = findings;
  const shown = faults.slice(0, MOST_FAULTS);
  const lines = shown.flatMap((fault, index) => {
    const { example, advice, where = "", line } = fault;
    const isNew = shown.findIndex((other) => other.advice === advice) === index;
    return [
      `Fault ${index + 1}: it ${fault.description} (${plural(fault.count, "case")}): ${fault.cause}`,
      ...pairLines(example.a, example.b, example.dt).map((each) => `  ${each}`),
      `  ${line === undefined ? "" : `Line ${line}. `}${contrast(fault)}`,
      `  ${advice === "" ? where : isNew ? advice : ""}`,
    ].filter((each) => each.trim() !== "");
  });
  if (faults.length > shown.length)
    lines.push(`And ${figure(faults.length - shown.length)} more: see --json.`);
  if (conventions.length > 0) lines.push("Conventions, which are not faults:");
  lines.push(...conventions.map(({ description }) => `  ${description}`));

  const [close, extreme] = ["margin", "scale"].map((word) =>
    precision
      .filter((each) => each.description.endsWith(word))
      .reduce((sum, each) => sum + each.count, 0),
  ) as [number, number];
  if (precision.length > 0) {
    lines.push(
      `Precision: ${figure(close)} wrong inside the margin, and ${figure(extreme)} at extreme scales.`,
    );
  }
  return [...lines, verdictOn(findings, cases)];
}

export function verdictOn({ passed, faults }: Findings, cases: number): string {
  const found = faults.length > 0 ? plural(faults.length, "fault") : "no fault";
  const strictly = !passed && faults.length === 0 ? ", but --strict counts precision too" : "";
  return `${passed ? "Passed" : "Failed"}: ${found} in ${plural(cases, "case")}${strictly}.`;
}

export function contrast({ expected, got }: Finding): string {
  const digits = rounded(expected.time ?? 0, 6) === rounded(got.time ?? 1, 6) ? 15 : 6;
  const said = (hit: boolean, time?: number | null): string =>
    !hit ? "no hit" : time == null ? "a hit" : `a hit at t = ${rounded(time, digits)}`;
  const outcome = got.crash
    ? `it ${got.crash}: ${JSON.stringify(got.detail?.slice(0, 200))}`
    : `it says ${said(got.hit, got.time)}`;
  return `Expected ${said(expected.hit, expected.time)}, but ${outcome}.`;
}
