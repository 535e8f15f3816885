// Asks a program that reads a case file, and prints it back with its answers.
import { runCommand } from "../../process/leash.mjs";
import { answerIn, headerOf, rowOf } from "../../cases/case-file.ts";
import { readCasesSync } from "../../cases/read.ts";
import { toCsv } from "../../cases/write-csv.ts";
import type { Answer, Ask } from "../../judge/answer.ts";
import { type Settings, planesOf } from "../../judge/settings.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { messageOf, plural } from "../../text/format.ts";
import { easyCases } from "../generate/easy-cases.ts";
import type { Subject } from "./subject.ts";

/** The answers up to the first that is missing, and why that one is. */
interface Run {
  answers: Answer[];
  crash?: Answer;
}

/** The first run may have to compile. Later ones get some multiple of what such a run has taken. */
const PATIENCE = { first: 60_000, least: 1500, times: 4 };
/** Batches grow no faster than this, so that the time for one is known well enough to tell a hang. */
const GROWTH = 8;
/** Each crash costs some runs to place, and a hang some waits. */
const MOST_CRASHES = { inABatch: 2, inAll: 10 };
const HANG_COST = 5;
const STDERR = { lines: 8, characters: 1000 };

export function programSubject(command: string, given: Settings): Subject & { ask: Ask } {
  // A program is flat unless it is said to be for spheres.
  const settings = { ...given, flat: false };
  let pace = { cases: 0, milliseconds: 0 };
  let crashes = 0;
  let unread: string[] = [];

  function run(cases: readonly Case[]): Run {
    const rows = cases.map((pair, at) => rowOf(`case ${at + 1}`, exampleOf(pair)));
    const expected = pace.milliseconds * Math.max(1, cases.length / pace.cases);
    const timeout = pace.cases === 0 ? PATIENCE.first : PATIENCE.least + PATIENCE.times * expected;
    const ending = runCommand({
      command,
      input: toCsv([headerOf(exampleOf(cases[0]!)), ...rows]),
      timeout,
    });
    const stdout = Buffer.from(ending.stdout);
    // The last line of a program that died may be cut short.
    const whole = ending.failure ? stdout.subarray(0, stdout.lastIndexOf("\n") + 1) : stdout;
    const { answers, problem, ...file } = answersIn(whole);
    unread = file.unread ?? unread;
    if (answers.length === cases.length && !ending.timedOut) {
      if (cases.length >= pace.cases)
        pace = { cases: cases.length, milliseconds: ending.milliseconds };
      return { answers };
    }
    const stderr = ending.stderr
      .trim()
      .split("\n")
      .slice(-STDERR.lines)
      .join("\n")
      .slice(-STDERR.characters);
    const detail = [
      `it ${ending.failure ?? problem ?? `printed ${plural(answers.length, "row")} for ${plural(cases.length, "case")}`}`,
      stderr,
    ];
    const crash = {
      hit: false,
      crash: ending.timedOut ? "hangs" : "exits",
      detail: detail.filter(Boolean).join("\n"),
    } as const;
    return { answers: answers.slice(0, cases.length - 1), crash };
  }

  /** The answers up to and with the first crash. Rows may have been lost in a buffer, so it searches. */
  function untilCrash(cases: readonly Case[]): Answer[] {
    const { answers, crash } = run(cases);
    if (!crash) return answers;
    const rest = cases.slice(answers.length);
    if (cases.length === 1) return [crash];
    const middle = Math.ceil(rest.length / 2);
    let found = answers;
    for (const part of [rest.slice(0, 1), rest.slice(1, middle), rest.slice(middle)]) {
      if (part.length > 0) found = found.concat(untilCrash(part));
      if (found.at(-1)?.crash) return found;
    }
    return [
      ...answers,
      {
        ...crash,
        detail: `${crash.detail}\nIt stopped at row ${answers.length + 1}, but answers this pair in a shorter file.`,
      },
    ];
  }

  const ask: Ask = (cases) => {
    let answers: Answer[] = [];
    const limit = Math.min(crashes + MOST_CRASHES.inABatch, MOST_CRASHES.inAll);
    while (answers.length < cases.length && crashes < limit) {
      answers = answers.concat(
        untilCrash(cases.slice(answers.length, answers.length + GROWTH * pace.cases)),
      );
      const crash = answers.at(-1)!.crash;
      if (crash) crashes += crash === "hangs" ? HANG_COST : 1;
    }
    return answers;
  };

  const easy = easyCases(settings).slice(0, 32);
  const { answers, crash } = run(easy.map((pair) => ({ ...pair, plane: planesOf(settings)[0] })));
  if (crash && answers.length === 0) {
    throw new Error(
      `The program answered no case: ${crash.detail}\nIt must read a case file, and print each row back with a hit or time column added.`,
    );
  }
  if (crash) pace = { cases: easy.length, milliseconds: PATIENCE.least };
  return { kind: "program", settings, ask, unread };
}

function answersIn(output: Buffer): { answers: Answer[]; problem?: string; unread?: string[] } {
  const answers: Answer[] = [];
  try {
    const file = readCasesSync(output, { isAnswer: true });
    for (const row of file) {
      const answer = answerIn(row);
      if (!answer) return { answers, problem: "printed no column named hit, time, t or toi" };
      if (row.name?.startsWith("case ") && row.name !== `case ${answers.length + 1}`)
        return { answers, problem: "left out a row, or changed their order" };
      answers.push(answer);
    }
    return { answers, unread: file.unread.map(({ name }) => name) };
  } catch (error) {
    return { answers, problem: `printed what is no answered case file: ${messageOf(error)}` };
  }
}
