import { kindOfCase } from "../../shapes/ask.ts";
import { BALL_TABLE } from "../../shapes/ball/audit/table.ts";
import type { Case } from "../../shapes/case.ts";
import type { PairKind } from "../../shapes/kind.ts";
import { AUDITED, type AuditedShapes } from "../../shapes/kinds.ts";
import { WALL_TABLE } from "../../shapes/wall/audit/table.ts";
import type { AuditTable } from "./table.ts";

/** Each is only ever given cases of its own kind. */
const TABLES = { "ball,ball": BALL_TABLE, "ball,wall": WALL_TABLE } as Record<
  AuditedShapes,
  unknown
> as Record<AuditedShapes, AuditTable>;

export function tableOf({ shapes }: { shapes: AuditedShapes }): AuditTable {
  return TABLES[shapes];
}

const BY_KIND = new Map(
  Object.entries(AUDITED).map(([shapes, kind]) => [
    kind as PairKind,
    TABLES[shapes as AuditedShapes],
  ]),
);

export function tableFor(pair: Case): AuditTable {
  return BY_KIND.get(kindOfCase(pair))!;
}
