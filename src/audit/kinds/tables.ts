import { kindOfCase } from "../../shapes/ask.ts";
import { BALL_TABLE } from "../../shapes/ball/audit/table.ts";
import type { Case } from "../../shapes/case.ts";
import { type PairName, nameOfKind } from "../../shapes/kinds.ts";
import { WALL_TABLE } from "../../shapes/wall/audit/table.ts";
import type { AuditTable } from "./table.ts";

/** Each is only ever given cases of its own kind. */
const TABLES = { "ball,ball": BALL_TABLE, "ball,wall": WALL_TABLE } as Record<
  PairName,
  unknown
> as Record<PairName, AuditTable>;

export function tableOf({ shapes }: { shapes: PairName }): AuditTable {
  return TABLES[shapes]!;
}

export function tableFor(pair: Case): AuditTable {
  return TABLES[nameOfKind(kindOfCase(pair))]!;
}
