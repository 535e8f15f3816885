// Code that keeps state may fail in an audit, and yet answer its example rightly when a user tries it.
import type { Answer } from "../../judge/answer.ts";
import { judge } from "../../judge/judge.ts";
import { caseOf } from "../../shapes/ask.ts";
import type { Example } from "../../shapes/case.ts";
import type { AuditReport, Evidence, Fault } from "./report.ts";
import { UNKNOWN_CAUSE } from "./wording.ts";

/** Asks a fresh load of the code about one example. */
export type AskAlone = (example: Example) => Promise<Answer | undefined>;

/** The report, in which each fault whose example does not fail alone says so. */
export async function withExamplesTriedAlone(
  report: AuditReport,
  ask: AskAlone,
): Promise<AuditReport> {
  const faults: Fault[] = [];
  for (const fault of report.faults) {
    // Asking again would cost a wait, or the process.
    const isCostly = fault.kind === "hangs" || fault.kind === "exits";
    const answer = isCostly ? undefined : await ask(fault.example);
    faults.push(answer && isMended(fault, answer, report) ? afterEarlierCalls(fault) : fault);
  }
  return { ...report, faults };
}

export function dependsOnEarlierCalls({ kind, evidence }: Fault): boolean {
  return kind === "unsteady" || evidence.some((each) => each.kind === "after earlier calls");
}

function isMended(
  { example, evidence }: Fault,
  answer: Answer,
  { settings }: AuditReport,
): boolean {
  // Taken alone, a missed overlap is only a convention.
  if (evidence[0] && "example" in evidence[0] && evidence[0].kind !== "unsteady") return answer.hit;
  return judge(caseOf(example), answer, settings).ruling.group !== "fault";
}

function afterEarlierCalls(fault: Fault): Fault {
  const ending = fault.got.crash
    ? ". If it lends its results from a stock, hand each one back in --call"
    : ", or by chance";
  const text = `Alone, in a fresh load, this example is answered rightly. It fails only after earlier calls${ending}.`;
  const evidence: Evidence[] = [
    ...fault.evidence.filter(({ kind }) => kind === "unsteady"),
    { kind: "after earlier calls", text },
  ];
  // Whatever was learnt from the pairs alone would mislead.
  const unknown = {
    cause: UNKNOWN_CAUSE,
    advice: "",
    where: "",
    source: undefined,
    map: undefined,
    flag: undefined,
  };
  return { ...fault, ...unknown, evidence };
}
