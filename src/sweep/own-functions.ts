// Which pairs our own functions take. Given another, one might ignore a field, and answer wrongly.
import { original2004 } from "../four-stage/original-2004.ts";
import { fourStage } from "../four-stage/repaired.ts";
import { shapesCollide, shapesContact, shapesTimeOfImpact } from "../geometry/any-shapes.ts";
import { collides, spheresCollide } from "../geometry/collides.ts";
import { contact, spheresContact } from "../geometry/contact.ts";
import { spheresTimeOfImpact, timeOfImpact } from "../geometry/time-of-impact.ts";
import { wallContact } from "../geometry/wall.ts";
import { BALLS } from "../shapes/ball/ball.ts";
import { plainQuadratic } from "../shapes/ball/plain-quadratic.ts";
import type { PairKind } from "../shapes/kind.ts";
import { pairInWords } from "../shapes/kinds.ts";
import { SPHERES } from "../shapes/sphere/sphere.ts";
import { BALL_AND_WALL } from "../shapes/wall/wall.ts";

const TAKES: [functions: unknown[], what: string, takes: (kind: PairKind) => boolean][] = [
  [
    [collides, timeOfImpact, contact, fourStage, original2004],
    "two balls",
    (kind) => kind === BALLS,
  ],
  [
    [spheresCollide, spheresTimeOfImpact, spheresContact],
    "two spheres",
    (kind) => kind === SPHERES,
  ],
  [[shapesCollide, shapesTimeOfImpact, shapesContact], "flat shapes", (kind) => kind !== SPHERES],
  [[plainQuadratic], "two balls", (kind) => kind === BALLS || kind === SPHERES],
  [[wallContact], "a ball and a wall", (kind) => kind === BALL_AND_WALL],
];

/** `functions` are the options of a sweep, by name. */
export function checkTakes(kind: PairKind, functions: Record<string, unknown>): void {
  for (const [option, value] of Object.entries(functions)) {
    const [, what, takes] = TAKES.find(([ours]) => ours.includes(value)) ?? [];
    if (!takes || takes(kind)) continue;
    const name = option === "by" ? "timeOfImpact" : "collides";
    // A wall's own query gives a record, which neither a sweep nor a measurement takes.
    const entry = kind === BALL_AND_WALL ? "sweptlab/shapes" : kind.query.from;
    throw new TypeError(
      `\`${option}\` is a test of ${what}, but \`pair\` gives ${pairInWords(kind)}. ` +
        `For the exact answer, use ${name} from "${entry}".`,
    );
  }
}

/** As a reference, it asks for no more than a sweep does anyway. */
export function isExactQuery(reference: unknown): boolean {
  return [collides, shapesCollide, spheresCollide, wallContact].some(
    (query) => query === reference,
  );
}
