import { pairNumbers } from "../../geometry/ball.ts";
import { roundTo } from "../../text/format.ts";
import {
  type Case,
  approachOf,
  mapBalls,
  mapNumbers,
  scaled,
  shifted,
  spread,
  tidied,
  turned,
} from "../case.ts";
import { MOST_DIGITS, UNROUND_COST, cost } from "./cost.ts";
import type { Diagnosis } from "./diagnose.ts";
import { Dice } from "../generate/dice.ts";
import { isFair } from "../generate/hard-cases.ts";
import type { Subject, Trial } from "../ask/subject.ts";

const POOL_SIZE = 4000;
const STARTS = 4;
const MOST_ROUNDS = 60;
const ROUND_NEIGHBOURS = 10_000;

/** The simplest case found that still fails in the same way, for the same cause. */
export function shrink(diagnosis: Diagnosis, subject: Subject): Trial {
  const kindOf = ({ ruling }: Trial): string => JSON.stringify(ruling);
  const kind = kindOf(diagnosis.trials[0]!);
  const firstFailing = (cases: Case[]): Trial | undefined => {
    const fair = cases.filter((pair) => isFair(pair, subject.settings));
    return subject.tryAll(fair).find((trial) => kindOf(trial) === kind && diagnosis.shows(trial));
  };
  const descend = (start: Trial): Trial => {
    let best = start;
    for (let round = 0; round < MOST_ROUNDS; round++) {
      const limit = cost(best.pair);
      const simpler = firstFailing(bySimplicity(neighbours(best.pair), (pair) => pair, limit));
      if (!simpler) break;
      best = simpler;
    }
    return best;
  };

  const pool = bySimplicity(spread(diagnosis.trials, POOL_SIZE), ({ pair }) => pair);
  const starts: Trial[] = [];
  for (const trial of pool)
    if (starts.length < STARTS && diagnosis.shows(trial)) starts.push(trial);
  const [best = pool[0]!] = bySimplicity(starts.map(descend), ({ pair }) => pair);
  if (cost(best.pair) < UNROUND_COST) return best;
  const round = firstFailing(roundNeighbours([best, ...pool].map(({ pair }) => pair)));
  return round ? descend(round) : best;
}

function bySimplicity<Item>(items: Item[], pairOf: (item: Item) => Case, below = Infinity): Item[] {
  return items
    .map((item) => ({ item, cost: cost(pairOf(item)) }))
    .filter((each) => each.cost < below)
    .sort((first, second) => first.cost - second.cost)
    .map(({ item }) => item);
}

function neighbours(pair: Case): Case[] {
  const { a, b, dt } = pair;
  const { velocity } = approachOf(pair);
  const speed = Math.hypot(velocity.x, velocity.y) || 1;
  const reframed = [
    pair,
    ...[a, b].flatMap((still) => [
      shifted(pair, -still.x, -still.y),
      mapBalls(pair, (ball) => ({ ...ball, vx: ball.vx - still.vx, vy: ball.vy - still.vy })),
    ]),
    { ...mapBalls(pair, (ball) => ({ ...ball, vx: ball.vx * dt, vy: ball.vy * dt })), dt: 1 },
    turned(pair, { x: velocity.x / speed, y: -velocity.y / speed }),
    ...[0.1, 0.5, 2, 10].map((factor) => scaled(pair, factor)),
  ];
  const rounder = reframed.flatMap((each) => [
    each,
    mapNumbers(each, Math.round),
    ...[1, 2, 3].flatMap((digits) => [
      tidied(each, digits),
      mapNumbers(each, (value) => roundTo(value, digits)),
    ]),
  ]);
  const oneField = pairNumbers(a, b).flatMap((value, changed) => {
    const whole = Math.round(value);
    const choices = [
      0,
      1,
      -value,
      whole,
      whole - 1,
      whole + 1,
      Math.trunc(value / 2),
      roundTo(value, 1),
      roundTo(value, 2),
    ];
    return choices.map((choice) =>
      mapNumbers(pair, (old, field) => (field === changed ? choice : old)),
    );
  });
  return [...rounder, ...oneField];
}

/** Where no step-by-step rounding keeps the fault: round cases scattered about the failing ones. */
function roundNeighbours(failing: Case[]): Case[] {
  return Array.from({ length: ROUND_NEIGHBOURS }, (_, index) => {
    const dice = new Dice(0, index);
    const pair = dice.pick(failing[0]!, failing[index % failing.length]!);
    if (dice.sign() > 0) return tidied(scaled(pair, dice.between(0.8, 1.2)), MOST_DIGITS);
    const jitter = dice.magnitude([0.001, 0.1]);
    const near = mapNumbers(pair, (value) =>
      roundTo(value * dice.between(1 - jitter, 1 + jitter), MOST_DIGITS),
    );
    return { ...near, dt: roundTo(pair.dt, MOST_DIGITS) };
  });
}
