// Looks for up to three edits that pass: each alone, then in pairs, and then on top of the most promising.
import type { Ask } from "../../judge/answer.ts";
import type { Trial } from "../../judge/judge.ts";
import type { Settings } from "../../judge/settings.ts";
import { exampleOf } from "../../shapes/ask.ts";
import type { Example } from "../../shapes/case.ts";
import { NEEDS_NEW_CODE } from "../kinds/table.ts";
import { type Edit, clash } from "./edits/splice.ts";
import { type Findings, type Grade, NEW_PROBES, examFrom } from "./exam.ts";
import { leavesIdleTest } from "./idle-tests.ts";
import { justMetProbes } from "./just-met.ts";
import { makesOddValue } from "./odd-values.ts";
import { type Detect, counterexamplesIn, probesFrom } from "./probes.ts";
import { type Score, Scorer } from "./scoring.ts";
import { survey } from "./survey.ts";
import { type CodeUnderAudit, Switchboard, type Wiring } from "./switchboard.ts";

const MOST_EDITS = 3;
/** Besides the probes, this many cases show which of the code runs. */
const SURVEYED = 2500;
/** For the first round, and for each later one. The budgets of `heats` and `pairs` are in calls. */
const ROUNDS = {
  first: { edits: 8000, heats: 50_000, leaders: 10, pairs: 110_000 },
  later: { edits: 2000, heats: 12_000, leaders: 4, pairs: 25_000 },
};
const MOST_ROUNDS = 5;
const MOST_CALLS = 400_000;
/** All edits are scored on a few probes, and the best of them on all. */
const HEATS = { probes: 12, finalists: 80, budget: 10_000 };
/** In one go, this many candidates may take the exam. */
const MOST_EXAMS = 10;
/** Edits that are this unlikely together pass by chance more often than by mending the slip. */
const MOST_COST = 10;
/** A unit of an edit's cost weighs as much as this much merit. */
const MERIT_A_COST = 0.02;

type Graded = Grade & { leavesDeadCode: boolean };

const costOf = (edits: Edit[]): number => edits.reduce((sum, { cost }) => sum + cost, 0);

export class PatchSearch {
  /** Every candidate that was tried on all the probes. The first has no edit. */
  readonly #scores: Score[] = [];
  readonly #scorer: Scorer;
  readonly #exam: (detect: Detect) => Grade;
  readonly #mostEdits: number;
  readonly #surveyed: Example[];
  #wiring!: Wiring;

  /** `trials` and `findings` are those of the audit. */
  constructor(
    readonly code: CodeUnderAudit,
    findings: Findings,
    trials: Trial[],
    /** Asks the unchanged code. */
    ask: Ask,
    onProgress: (share: number) => void,
  ) {
    const causes = findings.faults.flatMap(({ evidence }) =>
      evidence.flatMap((fact) => fact.causes ?? []),
    );
    this.#mostEdits = causes.some((cause) => NEEDS_NEW_CODE.includes(cause)) ? 1 : MOST_EDITS;
    const tell = (spent: number): void => onProgress(Math.min(1, spent / MOST_CALLS));
    this.#scorer = new Scorer(probesFrom(trials, findings.settings), tell);
    const ordinary = trials.slice(0, SURVEYED).map(({ pair }) => exampleOf(pair));
    this.#surveyed = [...this.#scorer.probes.map(({ example }) => example), ...ordinary];
    this.#exam = examFrom(trials, findings, justMetProbes(trials, ask, findings.settings));
  }

  /** Sets of edits that pass the exam, the likeliest first. */
  async *passing(): AsyncGenerator<Edit[]> {
    this.#wiring = await survey(this.code, this.#surveyed);
    const bases: Edit[][] = [];
    for (let base: Edit[] | undefined = []; base; base = this.#nextBase(bases)) {
      bases.push(base);
      for await (const found of this.#round(base)) {
        const edits = await this.#withoutNeedless(found);
        if (costOf(edits) <= MOST_COST) yield edits;
      }
    }
  }

  /** Learns from the audit of a candidate that passed the exam, but not that audit. */
  learnFrom(trials: Trial[], settings: Settings): void {
    // The unchanged code was not asked these cases, so they hold no answer to keep.
    const unasked = (trial: Trial): Trial => ({
      ...trial,
      answer: { hit: false, usesStandIn: true },
    });
    this.#scorer.probes.push(...counterexamplesIn(trials, settings, NEW_PROBES, unasked));
  }

  /** The best of the candidates that mend a whole fault, and make no answer worse. */
  async bestPartial(): Promise<Edit[] | undefined> {
    const before = this.#scores[0]?.symptoms ?? [];
    const isPartial = ({ symptoms }: Score): boolean =>
      before.every((symptom, at) => !symptoms[at] || symptoms[at] === symptom) &&
      before.some((symptom) => symptom && !symptoms.includes(symptom));
    const partial = this.#scores.filter(isPartial);
    const fewest = Math.min(...partial.map(({ edits }) => edits.length));
    const best = byPromise(partial.filter(({ edits }) => edits.length === fewest));
    for (const { edits } of best.slice(0, MOST_EXAMS)) {
      const board = await Switchboard.of(this.code, { ...this.#wiring, base: edits, edits: [] });
      const grade = await this.#runExam(board, []);
      if (grade && (await this.#isMergeable(edits, grade))) return edits;
    }
    return undefined;
  }

  /** Tries one more edit on top of the base, and then two. */
  async *#round(base: Edit[]): AsyncGenerator<Edit[]> {
    const [scorer, round] = [this.#scorer, ROUNDS[base.length === 0 ? "first" : "later"]];
    const edits = this.#wiring.edits
      .slice(0, round.edits)
      .filter((edit) => !base.some((each) => clash(each, edit)));
    const compiled = Switchboard.of(this.code, { ...this.#wiring, base, edits });
    // Edits that are valid alone may not be so on top of others.
    const board = await (base.length === 0 ? compiled : compiled.catch(() => undefined));
    if (!board) return;
    const finals = (candidates: Edit[][]): Promise<Score[]> => {
      const sound = candidates.filter(([first, second]) => !second || !clash(first!, second));
      return scorer.score(board, sound.slice(0, HEATS.finalists), HEATS.budget);
    };
    if (base.length === 0) this.#note(base, await finals([[]]));

    const singles = edits.map((edit) => [edit]);
    const sifted = await finals(await scorer.sift(board, singles, round.heats));
    yield* this.#examined(board, sifted);
    if (base.length + 2 > this.#mostEdits) return;

    const heats = byPromise(await scorer.score(board, singles, round.heats, HEATS.probes));
    const finalists = await finals(heats.map((each) => each.edits));
    this.#note(base, finalists);
    const best = unlike(byPromise([...sifted, ...finalists]));
    const leaders = best.slice(0, round.leaders).map((each) => each.edits[0]!);
    yield* this.#examined(
      board,
      await finals(await scorer.sift(board, pairsOf(leaders, edits), round.pairs)),
    );
  }

  /** Of the candidates that were right on every probe, those that pass the exam too. */
  async *#examined(board: Switchboard, scores: Score[]): AsyncGenerator<Edit[]> {
    const passed: { edits: Edit[]; cost: number }[] = [];
    let exams = 0;
    const flawless = byPromise(scores.filter(({ merit }) => merit === 1));
    for (const { edits } of flawless.slice(0, 3 * MOST_EXAMS)) {
      if (exams === MOST_EXAMS || passed.some(({ cost }) => cost <= costOf(edits))) break;
      const grade = await this.#grade(board, edits);
      if (grade?.counterexamples.length) exams++;
      const all = [...board.wiring.base, ...edits];
      if (grade?.counterexamples.length === 0 && (await this.#isMergeable(all, grade)))
        passed.push({ edits, cost: costOf(edits) + grade.surcharge });
    }
    for (const { edits } of passed.sort((first, second) => first.cost - second.cost))
      if (await this.#isRight(board, edits)) yield [...board.wiring.base, ...edits];

    // The exams have added probes, which tell apart the candidates that were right on all.
    const again = await this.#scorer.score(
      board,
      flawless.map(({ edits }) => edits),
      HEATS.budget,
    );
    this.#note(board.wiring.base, [...again, ...scores.filter(({ merit }) => merit < 1)]);
  }

  #note(base: Edit[], scores: Score[]): void {
    this.#scores.push(...scores.map((each) => ({ ...each, edits: [...base, ...each.edits] })));
  }

  async #isRight(board: Switchboard, edits: Edit[]): Promise<boolean> {
    const [score] = await this.#scorer.score(board, [edits], Infinity);
    return !!score?.symptoms.every((symptom) => !symptom);
  }

  /** Undefined if it fails on a probe, of which there may be new ones. */
  async #grade(board: Switchboard, edits: Edit[]): Promise<Graded | undefined> {
    if (!(await this.#isRight(board, edits))) return undefined;
    return this.#runExam(board, edits);
  }

  /** Passing is not enough: see docs/patches.md. */
  async #isMergeable(edits: Edit[], { changesMeaning, leavesDeadCode }: Graded): Promise<boolean> {
    return (
      !changesMeaning &&
      !leavesDeadCode &&
      !(await leavesIdleTest(this.code, edits, this.#surveyed)) &&
      !(await makesOddValue(this.code, edits, this.#surveyed))
    );
  }

  async #runExam(board: Switchboard, edits: Edit[]): Promise<Graded | undefined> {
    const [grade] = await this.#scorer.each(board, [edits], Infinity, (detect) => {
      board.reached.fill(0);
      return { ...this.#exam(detect), leavesDeadCode: board.leavesDeadCode(edits) };
    });
    this.#scorer.probes.push(...(grade?.counterexamples ?? []));
    return grade;
  }

  /** The most promising candidate that has room for another edit, and does not act like an earlier base. */
  #nextBase(bases: Edit[][]): Edit[] | undefined {
    if (bases.length === MOST_ROUNDS || this.#scorer.spent > MOST_CALLS) return undefined;
    const isNew = ({ edits }: Score): boolean =>
      !bases.some(
        (base) => base.length === edits.length && base.every((each) => edits.includes(each)),
      );
    const open = this.#scores.filter(({ edits }) => edits.length < this.#mostEdits);
    return unlike(byPromise(open)).find(isNew)?.edits;
  }

  /** Takes away any edit that the others pass without. */
  async #withoutNeedless(edits: Edit[]): Promise<Edit[]> {
    for (const edit of edits.length > 1 ? edits : []) {
      const base = edits.filter((each) => each !== edit);
      const board = await Switchboard.of(this.code, { ...this.#wiring, base, edits: [] });
      const grade = await this.#grade(board, []);
      if (grade?.counterexamples.length === 0 && (await this.#isMergeable(base, grade)))
        return this.#withoutNeedless(base);
    }
    return edits;
  }
}

function byPromise(scores: Score[]): Score[] {
  const promise = ({ merit, edits }: Score): number => merit - MERIT_A_COST * costOf(edits);
  return scores.toSorted((first, second) => promise(second) - promise(first));
}

/** The first of each set of candidates that are wrong in just the same way. */
function unlike(scores: Score[]): Score[] {
  const seen = new Set<string>();
  return scores.filter(({ symptoms }) => seen.size < seen.add(symptoms.join()).size);
}

/**
 * Each leader with every edit, in turn with all pairs of the likeliest edits. The second kind finds two
 * slips that hide each other, where either edit alone makes things worse.
 */
function* pairsOf(leaders: Edit[], edits: Edit[]): Generator<Edit[]> {
  const stride = 12;
  for (const [at, edit] of edits.entries()) {
    for (const leader of leaders)
      for (const other of edits.slice(at * stride, (at + 1) * stride)) yield [leader, other];
    for (let before = 0; before < at; before++) yield [edits[before]!, edit];
  }
}
