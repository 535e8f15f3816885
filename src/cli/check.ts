import { createReadStream } from "node:fs";
import { describeCauses } from "../audit/explain/causes.ts";
import { Tally } from "../audit/report/report.ts";
import { type Answer, answerFromTime, judge } from "../audit/judge/judge.ts";
import { SAMPLE_SIZE, bestModel } from "../audit/explain/models.ts";
import { type AuditOptions, type Settings, settingsOf } from "../audit/settings.ts";
import type { Trial } from "../audit/ask/subject.ts";
import { readCases } from "../cases/read.ts";
import type { CaseRow } from "../cases/row.ts";
import { PAIR_FIELDS, pairNumbers } from "../geometry/ball.ts";
import { timeOfImpact } from "../geometry/time-of-impact.ts";
import { toCsv } from "../host/csv.ts";
import { unreadable } from "../host/files.ts";
import { messageOf, plural } from "../text/format.ts";
import { print, toJson } from "./print.ts";
import { summarise } from "../audit/report/terminal.ts";

interface Answered {
  row: CaseRow;
  time: number | null;
  trial?: Trial;
}

/** Rows are printed in batches, so an error in a short file comes before any output. */
const BATCH_SIZE = 256;

export default async function check(
  file: string,
  options: AuditOptions & { json?: boolean },
): Promise<number> {
  const settings = settingsOf(options);
  const format = options.json ? jsonOf : csvOf;
  const tally = new Tally();
  const sample: Trial[] = [];
  let count = 0;
  for await (const batch of answer(file, settings)) {
    for (const { trial } of batch) {
      if (trial) tally.add(trial);
      if (trial && sample.length < SAMPLE_SIZE) sample.push(trial);
    }
    await print(format(batch, count === 0));
    count += batch.length;
  }

  const found = tally.findings(settings);
  const causes = describeCauses(
    (found.faults.length > 0 && bestModel(sample, settings)?.causes) || [],
  );
  causes.advice ||= "If the file's numbers were rounded, save every digit, or widen --margin.";
  const findings = { ...found, faults: found.faults.map((fault) => ({ ...fault, ...causes })) };
  if (options.json) await print(`\n],${toJson(findings, 1).slice(1)}\n`);
  else if (sample.length > 0) console.error(summarise(findings, count).join("\n"));
  else
    console.error(
      `Answered ${plural(count, "case")}. Nothing was judged, since no column is named hit or time.`,
    );
  return findings.passed ? 0 : 1;
}

async function* answer(file: string, settings: Settings): AsyncGenerator<Answered[]> {
  if (file === "-" && process.stdin.isTTY)
    throw new Error("Pipe a case file in, or give its path.");
  let batch: Answered[] = [];
  try {
    for await (const row of await readCases(
      file === "-" ? process.stdin : createReadStream(file),
    )) {
      if (batch.length === BATCH_SIZE) {
        yield batch;
        batch = [];
      }
      const theirs = answerIn(row);
      const trial = theirs && { pair: row, answer: theirs, ruling: judge(row, theirs, settings) };
      batch.push({ row, time: timeOfImpact(row.a, row.b, row.dt), trial });
    }
    if (batch.length === 0) throw new Error("it holds no cases. Add a row for each pair.");
  } catch (cause) {
    const error = unreadable(file, cause);
    throw error === cause
      ? new Error(`${file === "-" ? "Standard input" : file}: ${messageOf(cause)}`, { cause })
      : error;
  }
  yield batch;
}

/** A verdict, where there is one, decides; a time beside a "no" is only a leftover. */
function answerIn({ hit, time, dt }: CaseRow): Answer | undefined {
  if (hit !== undefined) return hit ? { hit, time: time ?? undefined } : { hit };
  if (time === undefined) return undefined;
  return time === null ? { hit: false } : answerFromTime(time, dt);
}

function judgement({ ruling }: Trial): string {
  return "symptom" in ruling ? `${ruling.group}: ${ruling.symptom}` : ruling.group;
}

function csvOf(batch: Answered[], isFirst: boolean): string {
  const rows = batch.map(({ row: { name = "", a, b, dt }, time, trial }) => [
    name,
    ...pairNumbers(a, b),
    dt,
    time !== null,
    time,
    trial ? judgement(trial) : "",
  ]);
  return toCsv(isFirst ? [["name", ...PAIR_FIELDS, "dt", "hit", "time", "yours"], ...rows] : rows);
}

function jsonOf(batch: Answered[], isFirst: boolean): string {
  const lines = batch.map(({ row: { name, line, a, b, dt }, time, trial }) => {
    const entry = {
      name,
      line,
      a,
      b,
      dt,
      hit: time !== null,
      time,
      yours: trial && judgement(trial),
    };
    return Number.isFinite(dt) ? JSON.stringify(entry) : toJson(entry);
  });
  return `${isFirst ? '{"cases": [' : ","}\n${lines.join(",\n")}`;
}
