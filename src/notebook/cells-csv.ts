import { PAIR_FIELDS, pairNumbers } from "../geometry/ball.ts";
import { type Row, csvPieces } from "../host/csv.ts";
import type { CellMap } from "../sweep/cell-map.ts";

/** `sweptlab check` gives these a meaning, so an axis may not take their names. */
const RESERVED = [...PAIR_FIELDS, "dt", "outcome", "name", "hit", "time"];

/** A row for each cell: its values, its outcome and its pair. It is a case file too. */
export function cellsCsv(map: CellMap): Iterable<string> {
  return csvPieces(rowsOf(map));
}

function* rowsOf(map: CellMap): Generator<Row> {
  const axes = Object.keys(map.valuesAt(0)).map((name) =>
    RESERVED.includes(name.toLowerCase()) ? `axis ${name}` : name,
  );
  yield [...axes, "outcome", ...PAIR_FIELDS, "dt"];
  for (let index = 0; index < map.cells.length; index++) {
    const fields = pairNumbers(...map.pairAt(index));
    yield [...Object.values(map.valuesAt(index)), map.classAt(index), ...fields, map.dt];
  }
}
