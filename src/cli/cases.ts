import { hardCases } from "../audit/generate/hard-cases.ts";
import { firstName, headerOf, rowOf } from "../cases/case-file.ts";
import { type Row, csvPieces } from "../cases/write-csv.ts";
import type { AuditOptions } from "../judge/options.ts";
import { settingsOf } from "../judge/settings.ts";
import { exampleOf } from "../shapes/ask.ts";
import type { Example } from "../shapes/case.ts";
import { figure } from "../text/format.ts";
import { print, toJson } from "./print.ts";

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
  const settings = settingsOf(options);
  function* named(): Generator<Example & { name: string }> {
    let made = 0;
    for (const pair of hardCases(count, settings)) {
      yield { name: made++ === 0 ? firstName(pair.name, count) : pair.name, ...exampleOf(pair) };
    }
  }
  function* rows(): Generator<Row> {
    let isFirst = true;
    for (const each of named()) {
      if (isFirst) yield headerOf(each);
      isFirst = false;
      yield rowOf(each.name, each);
    }
  }

  if (format === "csv") for (const piece of csvPieces(rows())) await print(piece);
  else await print(`{"cases": [\n${Array.from(named(), (each) => toJson(each)).join(",\n")}\n]}\n`);
  return 0;
}
