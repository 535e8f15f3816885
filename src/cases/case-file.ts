// Cases as the rows of a case file, and back.
import { type Answer, answerOf, withTouch } from "../judge/answer.ts";
import { type Example, shapesIn } from "../shapes/case.ts";
import { pairKindOf } from "../shapes/kinds.ts";
import { caseColumnsOf, caseFieldsOf } from "../shapes/printed.ts";
import type { CaseRow } from "./row.ts";
import type { Row } from "./write-csv.ts";

/** The header for cases like this one. */
export function headerOf(example: Example): Row {
  return ["name", ...caseColumnsOf(pairKindOf(...shapesIn(example))).flat(), "dt"];
}

export function rowOf(name: string, example: Example): Row {
  return [name, ...caseFieldsOf(...shapesIn(example)), example.dt];
}

export function exampleIn({ a, b, wall, dt, line }: CaseRow): Example & { line: number } {
  return wall ? { a, wall, dt, line } : { a, b, dt, line };
}

export function answerIn({ hit, time, dt, normal, point }: CaseRow): Answer | undefined {
  return hit === undefined && time === undefined
    ? undefined
    : withTouch(answerOf(hit, time, dt), normal, point);
}

/** The first of our cases says in its name how many there are. Any filter passes that on unharmed. */
export function firstName(name: string, count: number): string {
  return `${name} (1 of ${count})`;
}

export function countPromisedBy({ name }: CaseRow): number {
  return Number(/ \(1 of (\d+)\)$/.exec(name ?? "")?.[1] ?? 0);
}
