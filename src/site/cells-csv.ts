import { PAIR_FIELDS, pairNumbers } from "../geometry/ball.ts";
import { type Row, csvPieces } from "../cases/write-csv.ts";
import { type CellMap, isCellMap } from "../sweep/cell-map.ts";
import type { Measurement } from "../sweep/measurement.ts";

/** `sweptlab check` gives these a meaning, so an axis may not take their names. */
const RESERVED = [...PAIR_FIELDS, "dt", "outcome", "name", "hit", "time"];

/** A row for each cell: its values, its outcome or number, and its pair. It is a case file too. */
export function cellsCsv(map: CellMap | Measurement): Iterable<string> {
  return csvPieces(rowsOf(map));
}

function* rowsOf(map: CellMap | Measurement): Generator<Row> {
  const content = isCellMap(map) ? "outcome" : "value";
  const contentAt = (index: number): Row[number] =>
    isCellMap(map)
      ? map.classAt(index)
      : Number.isNaN(map.numbers[index])
        ? null
        : map.numberAt(index);
  const axes = Object.keys(map.valuesAt(0)).map((name) =>
    [...RESERVED, content].includes(name.toLowerCase()) ? `axis ${name}` : name,
  );
  yield [...axes, content, ...PAIR_FIELDS, "dt"];
  for (let index = 0; index < map.space.size; index++) {
    const fields = pairNumbers(...map.pairAt(index));
    yield [...Object.values(map.valuesAt(index)), contentAt(index), ...fields, map.dt];
  }
}
