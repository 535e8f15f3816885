import { createReadStream, existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { conclude } from "../audit/audit.ts";
import { Tally } from "../audit/explain/tally.ts";
import { EXTREME } from "../audit/generate/hard-cases.ts";
import type { AuditReport } from "../audit/report/report.ts";
import { summarise } from "../audit/report/terminal.ts";
import { EXIT_STATUS } from "../audit/report/wording.ts";
import { answerIn, countPromisedBy, exampleIn, headerOf, rowOf } from "../cases/case-file.ts";
import { type CaseFile, readCases } from "../cases/read.ts";
import { type CaseRow, quoted } from "../cases/row.ts";
import { toCsv } from "../cases/write-csv.ts";
import { nameOf, shown, unreadable } from "../files/files.ts";
import { clearFolder, scratchFolder, writeFolder } from "../files/owned-folder.ts";
import { type Trial, judge } from "../judge/judge.ts";
import { isRobust } from "../judge/margins.ts";
import type { AuditOptions } from "../judge/options.ts";
import { type Settings, settingsOf } from "../judge/settings.ts";
import { readingFrom } from "../judge/settle-reading.ts";
import { caseOf, kindOfCase, truthOf } from "../shapes/ask.ts";
import type { Example } from "../shapes/case.ts";
import { nameOfKind, pairKindNamed } from "../shapes/kinds.ts";
import { inertLine } from "../text/escape.ts";
import { figure, listedBriefly, messageOf, plural } from "../text/format.ts";
import { annotate } from "./annotations.ts";
import { print, toJson, withoutMaps } from "./print.ts";

interface Options extends AuditOptions {
  json?: boolean;
  conventions?: boolean;
  out: string;
}

interface Answered {
  name?: string;
  pair: Example & { line?: number };
  time: number | null;
  trial?: Trial;
}

/**
 * Rows are judged and printed in batches. So the reading is settled by many rows, and an error
 * in a short file comes before any output.
 */
const BATCH_SIZE = 8192;

export default async function check(file: string, options: Options): Promise<number> {
  if (file === "-" && process.stdin.isTTY)
    throw new Error("Pipe a case file in, or give its path.");
  // A log has no unit of length, so none of its balls is small.
  const tally = new Tally({ ...settingsOf(options), smallBelow: 0 });
  const [label, source] = file === "-" ? ["Standard input"] : [file, resolve(file)];
  const folder = (): string =>
    scratchFolder(options.out, "audits", source ? nameOf(file) : "stdin", source);
  /** The last report could say "Passed". */
  const clearReport = (): void => {
    if (existsSync(join(options.out, "_audits")))
      warnIfFails(() => clearFolder(folder(), options.out));
  };
  let count: number, unread: string[], hasAnswers: boolean;
  try {
    ({ count, unread, hasAnswers } = await answerAll(file, tally, options));
  } catch (cause) {
    clearReport();
    const error = unreadable(file, cause);
    throw error === cause ? new Error(`${label}: ${messageOf(cause)}`, { cause }) : error;
  }

  const report = conclude(tally, { kind: "log", settings: tally.settings, unread });
  const { verdict, passed, plainlyRight, reading, notJudged, faults, conventions, precision } =
    withoutMaps(report);
  const findings = { passed, plainlyRight, reading, notJudged, faults, conventions, precision };
  // A file of bare pairs is only answered, and gets no verdict.
  const isBare = !hasAnswers && unread.length === 0;
  if (options.json)
    await print(`\n],${toJson({ ...(!isBare && { verdict }), ...findings }, 1).slice(1)}\n`);
  if (!hasAnswers) {
    clearReport();
    const names = listedBriefly(unread.map(quoted));
    console.error(
      isBare
        ? `Answered ${plural(count, "case")}. Nothing was judged, since no column is named hit or time.`
        : `Inconclusive: nothing was judged. If your answer is in ${names}, name that column hit or time.`,
    );
    return isBare ? 0 : EXIT_STATUS.inconclusive;
  }
  if (!options.json) console.error(summaryOf(report, options).join("\n"));
  annotate(report, source, console.error);
  const { auditHtml } = await import("../audit/report/page.ts");
  warnIfFails(() => {
    const files = { "report.html": auditHtml(report, label) };
    for (const note of writeFolder(folder(), files, { out: options.out, source }))
      console.error(note);
    console.error(`Wrote ${shown(join(folder(), "report.html"))}`);
  });
  return EXIT_STATUS[verdict];
}

/** Prints the exact answer to each row, and adds the file's own to the tally. */
async function answerAll(
  file: string,
  tally: Tally,
  { json, spheres, step }: Options,
): Promise<{ count: number; unread: string[]; hasAnswers: boolean }> {
  const input = file === "-" ? process.stdin : createReadStream(file);
  const rows = await readCases(input, {
    spheres,
    step,
    kind: tally.settings.areShapesGiven ? pairKindNamed(tally.settings.shapes) : undefined,
  });
  const format = json ? jsonOf : csvOf;
  const hasAnswers = rows.answers.length > 0;
  let [count, promised] = [0, 0];
  let batch: CaseRow[] = [];
  for await (const row of rows) {
    if (batch.length === BATCH_SIZE) {
      await print(format(judged(batch, tally), count === BATCH_SIZE));
      batch = [];
    }
    if (hasAnswers && !answerIn(row))
      throw new Error(
        `case ${row.line} has no answer. Give it ${rows.answers.join(" or ")}, as the others have.`,
      );
    if (count++ === 0) promised = countPromisedBy(row);
    batch.push(row);
  }
  if (count === 0) throw new Error("it holds no cases. Add a row for each pair.");
  const last = judged(batch, tally);
  for (const line of [...rows.notes, ...warningsOn(rows)]) console.error(line);
  if (count < promised && tally.count > 0) {
    throw new Error(
      `it has only ${figure(count)} of the ${figure(promised)} cases that \`sweptlab cases\` wrote, so your program may have died. ` +
        "`sweptlab audit --exec` finds the pair that does it. To judge a part on purpose, rename the first row.",
    );
  }
  await print(format(last, count <= BATCH_SIZE));
  return { count, unread: rows.unread.map(({ name }) => name), hasAnswers };
}

/** Adds the rows' own answers to the tally. */
function judged(rows: CaseRow[], tally: Tally): Answered[] {
  const all = rows.map((row) => ({
    // Only our own cases at extreme scales are rows that no game has played.
    pair: caseOf({ ...exampleIn(row), isPlayed: row.name !== EXTREME }),
    answer: answerIn(row),
  }));
  const kind = { spheres: !!all[0]!.pair.plane, shapes: nameOfKind(kindOfCase(all[0]!.pair)) };
  const answered = all.flatMap(({ pair, answer }) => (answer ? { pair, answer } : []));
  tally.settings = withReading(answered, { ...tally.settings, ...kind });
  return all.map(({ pair, answer }, at) => {
    const trial = answer && judge(pair, answer, tally.settings);
    if (trial) tally.add(trial);
    return {
      name: rows[at]!.name && inertLine(rows[at]!.name),
      pair: pair.row!,
      time: trial ? trial.truth : truthOf(pair),
      trial,
    };
  });
}

/** A later batch may settle what a hit gives, or how it says no, only if no earlier batch had such a row. */
function withReading(answered: Parameters<typeof readingFrom>[0], settings: Settings): Settings {
  const known = settings.reading;
  if (known.gives.length > 0 && known.saysNo.length > 0) return settings;
  const shown = readingFrom(answered, settings);
  const gives = known.gives.length > 0 ? known.gives : shown.gives;
  const saysNo = known.saysNo.length > 0 ? known.saysNo : shown.saysNo;
  return { ...settings, reading: { ...shown, ...known, space: shown.space, gives, saysNo } };
}

function warningsOn({ unread, answers }: CaseFile): string[] {
  return unread.flatMap(({ name, holds }) => {
    const advice = {
      verdicts: !answers.includes("hit") && "If it is your verdict, name it hit.",
      times:
        answers.every((each) => each === "hit") && "If it is your time of impact, name it time.",
      clock:
        answers.length === 0 &&
        "It looks like a clock. If it is your time of impact, name it time.",
      depth: "Spheres need all of az, avz, bz and bvz.",
      step: "If it is the length of the step, name it dt, in the velocities' unit of time.",
      other: false,
    }[holds];
    return advice ? [`Warning: the column ${quoted(name)} was not read. ${advice}`] : [];
  });
}

function summaryOf(report: AuditReport, { conventions }: Options): string[] {
  const lines = summarise(report, conventions);
  if (report.faults.some(mayBeRounding))
    lines.splice(-2, 0, "If the file's numbers were rounded, save every digit, or widen --margin.");
  return lines;
}

/** No rounding of a log changes sizes or times by this share. */
const BEYOND_ROUNDING = { radii: 0.1, step: 0.1 };

function mayBeRounding({ evidence, kind, example }: AuditReport["faults"][number]): boolean {
  const isVerdict = kind === "missed" || kind === "phantom";
  return evidence.length === 0 && !(isVerdict && isRobust(caseOf(example), BEYOND_ROUNDING));
}

/** The judgement has been printed, and stands even where no page can be written. */
function warnIfFails(work: () => void): void {
  try {
    work();
  } catch (error) {
    console.error(`Warning: ${messageOf(error)}`);
  }
}

function judgement({ ruling }: Trial): string {
  return "symptom" in ruling ? `${ruling.group}: ${ruling.symptom}` : ruling.group;
}

function csvOf(batch: Answered[], isFirst: boolean): string {
  const rows = batch.map(({ name = "", pair, time, trial }) => [
    ...rowOf(name, pair),
    time !== null,
    time,
    trial ? judgement(trial) : "",
  ]);
  const header = [...headerOf(batch[0]!.pair), "hit", "time", "yours"];
  return toCsv(isFirst ? [header, ...rows] : rows);
}

function jsonOf(batch: Answered[], isFirst: boolean): string {
  const lines = batch.map(({ name, pair: { line, a, b, wall, dt }, time, trial }) => {
    const entry = {
      name,
      line,
      a,
      b,
      wall,
      dt,
      hit: time !== null,
      time,
      yours: trial && judgement(trial),
    };
    return Number.isFinite(dt) ? JSON.stringify(entry) : toJson(entry);
  });
  return `${isFirst ? '{"cases": [' : ","}\n${lines.join(",\n")}`;
}
