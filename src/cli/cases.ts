import { hardCases } from "../audit/generate/hard-cases.ts";
import { type AuditOptions, settingsOf } from "../audit/settings.ts";
import { PAIR_FIELDS, pairNumbers } from "../geometry/ball.ts";
import { type Row, csvPieces } from "../host/csv.ts";
import { figure } from "../text/format.ts";
import { print } from "./print.ts";

interface Options extends AuditOptions {
  format: "csv" | "json";
  json?: boolean;
  count?: number;
}

/** A JSON file of more would be too large for `check` to read back. */
const MOST_CASES = { csv: 10_000_000, json: 100_000 };

export default async function cases({ count = 5000, json, ...options }: Options): Promise<number> {
  const format = json ? "json" : options.format;
  if (!Number.isInteger(count) || count < 1 || count > MOST_CASES[format]) {
    const most = figure(MOST_CASES[format]);
    throw new RangeError(
      `For ${format}, --count must be a whole number from 1 to ${most}, not ${count}.`,
    );
  }
  const made = hardCases(count, settingsOf(options));
  function* rows(): Generator<Row> {
    yield ["name", ...PAIR_FIELDS, "dt"];
    for (const { name, a, b, dt } of made) yield [name, ...pairNumbers(a, b), dt];
  }

  if (format === "csv") for (const piece of csvPieces(rows())) await print(piece);
  else
    await print(
      `{"cases": [\n${Array.from(made, (each) => JSON.stringify(each)).join(",\n")}\n]}\n`,
    );
  return 0;
}
