import { hasMeaning } from "../cases/columns.ts";
import { type Row, csvPieces } from "../cases/write-csv.ts";
import type { PinnedTable } from "../report/pin.ts";
import { caseColumnsOf, caseFieldsOf } from "../shapes/printed.ts";
import { type AnyCellMap, isCellMap } from "../sweep/cell-map.ts";
import { askDetector } from "../sweep/lend.ts";
import type { AnyMeasurement } from "../sweep/measurement.ts";
import { OUTCOMES, type Outcome, verdictsBehind } from "../sweep/outcome.ts";
import type { Plan } from "../sweep/plan.ts";

/** A row for each cell: its values, its outcome or number, its pair, and a detector's `hit`. It is a case file too. A table stays as it is. */
export function cellsCsv(pinned: AnyCellMap | AnyMeasurement | PinnedTable): Iterable<string> {
  return csvPieces(Array.isArray(pinned) ? tableRows(pinned) : rowsOf(pinned));
}

function tableRows(table: PinnedTable): Row[] {
  const columns = [...new Set(table.flatMap((row) => [...row.keys()]))];
  const fieldOf = (entry: Row[number] = null): Row[number] => (Number.isNaN(entry) ? null : entry);
  return [columns, ...table.map((row) => columns.map((name) => fieldOf(row.get(name))))];
}

function* rowsOf(map: AnyCellMap | AnyMeasurement): Generator<Row> {
  const { kind } = map.source;
  const columns = caseColumnsOf(kind).flat();
  const content = isCellMap(map) ? "outcome" : "value";
  const contentAt = (index: number): Row[number] =>
    isCellMap(map)
      ? map.classAt(index)
      : Number.isNaN(map.numbers[index])
        ? null
        : map.numberAt(index);
  const shares = isCellMap(map) ? undefined : map.shares;
  const ofRate = shares ? ["count", "total", ...(shares.isDrawn ? ["low", "high"] : [])] : [];
  const rateAt = (index: number): Row =>
    shares && !isCellMap(map)
      ? [shares.counts[index]!, shares.totals[index]!, ...(map.intervalAt(index) ?? [])]
      : [];
  const isTaken = (name: string): boolean =>
    hasMeaning(name) || [...columns, ...ofRate, content, "outcome"].includes(name);
  const axes = Object.keys(map.valuesAt(0)).map((name) =>
    isTaken(name.toLowerCase()) ? `axis ${name}` : name,
  );
  const isSweep = isCellMap(map) && map.classes === OUTCOMES;
  const hitAt = (index: number): boolean =>
    verdictsBehind(contentAt(index) as Outcome, map.source).detector ??
    askDetector(map.source as Plan, map.valuesAt(index));
  yield [...axes, content, ...columns, "dt", ...(isSweep ? ["hit"] : []), ...ofRate];
  for (let index = 0; index < map.space.size; index++) {
    const [a, b] = map.pairAt(index);
    yield [
      ...Object.values(map.valuesAt(index)),
      contentAt(index),
      ...caseFieldsOf(a, b),
      map.dtAt(index),
      ...(isSweep ? [hitAt(index)] : []),
      ...rateAt(index),
    ];
  }
}
