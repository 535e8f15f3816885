import { rounded } from "../text/format.ts";

/** The part of the 2004 test's explanation that is put into words. */
interface Values {
  hit: boolean;
  stage: number;
  R: number;
  C: number;
  s: number;
  D?: number;
  F?: number;
  T?: number;
}

export interface StageLine {
  name: string;
  /** When the stage answers "no". */
  rule: string;
  /** The same comparison, with its numbers. */
  numbers: string;
  verdict: "no" | "go on" | "hit" | "not reached";
}

export function describeStages({ hit, stage, R, C, s, D, F, T }: Values): StageLine[] {
  const n = (value: number | undefined): string => rounded(value ?? NaN, 6);
  const stages = [
    ["1 reach", "s < C − R", `${n(s)} < ${n(C)} − ${n(R)}`],
    ["2 direction", "D ≤ 0", `${n(D)} ≤ 0`],
    ["3 aim", "F ≥ R", `${n(F)} ≥ ${n(R)}`],
    ["4 distance", "s < D − T", `${n(s)} < ${n(D)} − ${n(T)}`],
  ] as const;
  return stages.map(([name, rule, numbers], index) => {
    if (index >= stage) return { name, rule, numbers: "", verdict: "not reached" };
    return { name, rule, numbers, verdict: index + 1 < stage ? "go on" : hit ? "hit" : "no" };
  });
}
