// Finds changes that leave the truth alone, and yet turn wrong answers into right ones.
import { polar } from "../../geometry/build.ts";
import type { Try } from "../../judge/judge.ts";
import { type Settings, isAskable } from "../../judge/settings.ts";
import { spread } from "../../judge/spread.ts";
import { outlinesOf, reachOf, relativeStep } from "../../shapes/ask.ts";
import type { Case } from "../../shapes/case.ts";
import { mirrored, scaled, translated, turned, withStep } from "../../shapes/moves.ts";
import { XY_PLANE } from "../../shapes/sphere/plane.ts";
import { tableFor } from "../kinds/tables.ts";
import type { Study } from "./study.ts";

export type Change = (typeof ORDER)[number];

export interface SymmetryFact {
  kind: "symmetry";
  change: Change;
  /** How many of the failures that were tried it cures. */
  cured: number;
  tried: number;
}

const SAMPLE_SIZE = 120;
/** Below this share of cures, rounding or the detector's own edges could be all there is to it. */
const NEEDED = 0.3;
const ZOOM = 2 ** 10;
const NUDGE = 1e-5;

/** Among equals, the earlier is the more telling. */
const ORDER = [
  "nudged",
  "flattened",
  "unit step",
  "carried",
  "moved",
  "turned",
  "mirrored",
  "swapped",
  "ends swapped",
  "enlarged",
  "shrunk",
] as const;

/** Each gives some versions of a case, whatever its kind. */
const COMMON: Partial<Record<Change, (pair: Case) => Case[]>> = {
  nudged: (pair) => [
    tableFor(pair).nudged(pair, NUDGE * Math.min(reachOf(pair), relativeStep(pair) || Infinity)),
  ],
  flattened: (pair) => (pair.plane ? [{ ...pair, plane: XY_PLANE }] : []),
  "unit step": (pair) => (pair.dt === 1 ? [] : [withStep(pair, 1)]),
  moved: (pair) =>
    outlinesOf(pair).map(({ points: [first] }) => translated(pair, -first!.x, -first!.y)),
  turned: (pair) => [90, 180, 270, 37].flatMap((degrees) => turned(pair, polar(1, degrees)) ?? []),
  mirrored: (pair) => [mirrored(pair)],
  enlarged: (pair) => [8, ZOOM].map((factor) => scaled(pair, factor)),
  shrunk: (pair) => [8, ZOOM].map((factor) => scaled(pair, 1 / factor)),
};

/** The two that cure most. */
export function brokenSymmetries(
  { failing, table }: Study,
  tryAll: Try,
  settings: Settings,
): SymmetryFact[] {
  const sample = spread(failing, SAMPLE_SIZE);
  const changes = { ...COMMON, ...table.symmetries };
  const versions = ORDER.flatMap((change) =>
    sample.flatMap((origin) =>
      (changes[change]?.(origin.pair) ?? [])
        .filter((pair) => isAskable(pair, settings))
        .map((pair) => ({ change, origin, pair })),
    ),
  );
  const trials = tryAll(versions.map(({ pair }) => pair));
  const facts = ORDER.map((change): SymmetryFact => {
    const cures = versions.filter((version, at) => {
      const trial = trials[at];
      return (
        version.change === change &&
        trial?.ruling.group === "right" &&
        (trial.truth === null) === (version.origin.truth === null)
      );
    });
    return {
      kind: "symmetry",
      change,
      cured: new Set(cures.map(({ origin }) => origin)).size,
      tried: sample.length,
    };
  });
  // Where a nudge cures, so does any change that happens to disturb a zero.
  const isNudged = !settings.float32 && facts[0]!.cured >= 0.9 * sample.length;
  const broken = (isNudged ? facts.slice(0, 1) : facts.slice(1)).filter(
    ({ cured, tried }) => cured >= Math.max(3, NEEDED * tried),
  );
  const tenths = ({ cured, tried }: SymmetryFact): number => Math.round((10 * cured) / tried);
  return broken.sort((first, second) => tenths(second) - tenths(first)).slice(0, 2);
}
