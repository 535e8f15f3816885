import { kindOfCase } from "../../shapes/ask.ts";
import { BALL_TABLE } from "../../shapes/ball/audit/table.ts";
import { BALL_AND_BOX_TABLE, BOXES_TABLE, OTHER_TABLE } from "../../shapes/box/audit/table.ts";
import type { Case } from "../../shapes/case.ts";
import { type AUDITED, type PairName, nameOfKind } from "../../shapes/kinds.ts";
import { WALL_TABLE } from "../../shapes/wall/audit/table.ts";
import type { AuditTable } from "./table.ts";

/** Each is only ever given cases of its own kind. */
const TABLES: Record<string, object> = {
  "ball,ball": BALL_TABLE,
  "ball,wall": WALL_TABLE,
  "ball,box": BALL_AND_BOX_TABLE,
  "box,box": BOXES_TABLE,
} satisfies Record<(typeof AUDITED)[number], object>;

export function tableOf({ shapes }: { shapes: PairName }): AuditTable {
  return (TABLES[shapes] as AuditTable | undefined) ?? OTHER_TABLE;
}

export function tableFor(pair: Case): AuditTable {
  return tableOf({ shapes: nameOfKind(kindOfCase(pair)) });
}
