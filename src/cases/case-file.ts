// Cases as the rows of a case file, and back.
import { PAIR_FIELDS } from "../geometry/ball.ts";
import { type Answer, answerOf, withTouch } from "../judge/answer.ts";
import type { Example } from "../judge/case.ts";
import { numbersOf } from "../judge/obstacle.ts";
import { type CaseRow, WALL_COLUMNS } from "./row.ts";
import type { Row } from "./write-csv.ts";

const SPHERE_FIELDS = ["a", "b"].flatMap((ball) =>
  ["x", "y", "z", "vx", "vy", "vz", "r"].map((field) => ball + field),
);

/** The header for cases like this one. */
export function headerOf({ a, wall }: Example): Row {
  return ["name", ...(wall ? WALL_COLUMNS : a.z === undefined ? PAIR_FIELDS : SPHERE_FIELDS), "dt"];
}

export function rowOf(name: string, example: Example): Row {
  return [name, ...numbersOf(example), example.dt];
}

export function exampleIn({ a, b, wall, dt, line, depth }: CaseRow): Example & { line: number } {
  if (!b) return { a, wall: wall!, dt, line };
  if (!depth) return { a, b, dt, line };
  return {
    a: { ...a, z: depth.az, vz: depth.avz },
    b: { ...b, z: depth.bz, vz: depth.bvz },
    dt,
    line,
  };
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
