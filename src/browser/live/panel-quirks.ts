// Finds which form of the 2004 test a panel shows, from its answers alone: a label could be wrong.
import type { ResultCell } from "../../charts/chart.ts";
import { QUIRKS, type Quirk, explain2004, withOnly } from "../../four-stage/original-2004.ts";
import { fourStage } from "../../four-stage/repaired.ts";
import type { Pair } from "../../geometry/ball.ts";
import { ball, polar } from "../../geometry/build.ts";
import { type Cells, isCellMap } from "../../sweep/cell-map.ts";
import { isMeasurement } from "../../sweep/measurement.ts";
import { OUTCOMES, type Outcome, type Verdicts, verdictsBehind } from "../../sweep/outcome.ts";
import { uniform } from "../../sweep/random.ts";

/** What a panel's function said of a pair: a detector's verdict, or a class of a user's own. */
interface Reply {
  pair: Pair;
  said: unknown;
}

/** A click must stay quick on the largest panel. */
const MOST_CELLS = 5000;
const PROBES = 600;
/** In degrees: about the error of 6.28 as a full turn. */
const AIM = 0.2;
const NO_QUIRKS = withOnly([]);
const QUIRK_SETS = QUIRKS.reduce<Quirk[][]>(
  (sets, quirk) => sets.flatMap((set) => [set, [...set, quirk]]),
  [[]],
);

/** The quirks with which the 2004 test answers as this cell's panel does, if there are any. */
export function quirksOf(cell: ResultCell): Quirk[] | undefined {
  const { result, index } = cell;
  const replyAt = (at: number): Reply => ({
    pair: result.pairAt(at) as Pair,
    said: saidAt(result, at),
  });
  const all = cell.panelIndices();
  const sample = all.filter((at) => uniform(0, at, 0) * all.length < MOST_CELLS).map(replyAt);
  const recorded = [replyAt(index), ...sample.filter(({ pair }) => !isTossUp(pair))].filter(
    ({ said }) => said !== undefined,
  );
  const fitting = QUIRK_SETS.filter((quirks) => fits(quirks, recorded));
  if (fitting.length === 0) return undefined;
  // Several tests may agree on one panel, so its function is also asked about pairs that tell them apart.
  try {
    const replies = [...recorded, ...probed(cell)];
    return fitting.find((quirks) => fits(quirks, replies));
  } catch {
    // A function that refuses ordinary balls is not the 2004 test.
    return undefined;
  }
}

/** Of a rate, the class of the pair that the cell shows. */
function classAt(result: Cells, index: number): string | undefined {
  if (isMeasurement(result)) return result.shares?.exampleClassAt(index);
  return isCellMap(result) ? result.classAt(index) : undefined;
}

function saidAt(result: Cells, index: number): unknown {
  return isSweep(result) ? verdictsAt({ result, index }).detector : classAt(result, index);
}

function isSweep({ source }: Cells): boolean {
  return "classes" in source && source.classes === OUTCOMES;
}

/** Each is undefined where the cell does not tell it. */
export function verdictsAt({
  result,
  index,
  stripClass,
}: Pick<ResultCell, "result" | "index" | "stripClass">): Verdicts {
  const outcome =
    isSweep(result) && ((stripClass ?? classAt(result, index)) as Outcome | undefined);
  return outcome ? verdictsBehind(outcome, result.source) : {};
}

/** At a tie, rounding may part the repaired test from the 2004 test without its quirks. */
function isTossUp(pair: Pair): boolean {
  return fourStage(...pair) !== explain2004(...pair, NO_QUIRKS).hit;
}

/** Verdicts must be the test's own. Classes must match its five ways out, one to one. */
function fits(quirks: Quirk[], replies: Reply[]): boolean {
  const switches = withOnly(quirks);
  const classByExit = new Map<number | "hit", unknown>();
  const isConsistent = replies.every(({ pair, said }) => {
    const { hit, stage } = explain2004(...pair, switches);
    if (typeof said === "boolean") return said === hit;
    const exit = hit ? "hit" : stage;
    if (!classByExit.has(exit)) classByExit.set(exit, said);
    return classByExit.get(exit) === said;
  });
  return isConsistent && new Set(classByExit.values()).size === classByExit.size;
}

/** The probes carry the chosen pair's other fields, from which a detector may take its quirks. */
function probed({ result, index }: ResultCell): Reply[] {
  const [a, b] = result.pairAt(index);
  return Array.from({ length: PROBES }, (_, at) => {
    const pair = probe(at);
    return { pair, said: result.source.subject({ ...a, ...pair[0] }, { ...b, ...pair[1] }, 1) };
  });
}

/**
 * By turns a near pair and a long shot, in which a rounded π decides. Some near pairs move straight
 * up or down, because the fold hides a reversed velocity in every other direction.
 */
function probe(at: number): Pair {
  const between = (slot: number, from: number, to: number): number =>
    from + (to - from) * uniform(0, at, slot);
  const multiple = (slot: number, degrees: number): number =>
    degrees * Math.floor(between(slot, 0, 360 / degrees));
  const nearAxis = multiple(0, 90) + between(1, -AIM, AIM);
  const [distance, bearing, heading] =
    at % 2 === 0
      ? [between(2, 1, 6), between(3, 0, 360), multiple(4, 45)]
      : [1000, nearAxis, nearAxis + multiple(2, 180) + between(3, -AIM, AIM)];
  const step = polar(distance * between(5, 0, 3), heading);
  return [ball({ vx: step.x, vy: step.y, r: 1 }), ball({ ...polar(distance, bearing), r: 1 })];
}
